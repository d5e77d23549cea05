// The frame that both walkers are built on.
#include "garrison.inc"

#declare Cobalt = Rgb(24, 116, 244);
#declare Chalk = Rgb(232, 236, 240);
#declare Deck = 30;

// Two bones of equal length meet at a knee above the line from Hip to Foot.
#macro Knee(Hip, Foot)
  #local Span = Foot - Hip;
  #local Upward = vnormalize(vcross(vcross(Span, y), Span));
  (Hip + Span / 2 + Upward * sqrt(max(1, 42 * 42 - vdot(Span, Span) / 4)))
#end

// Lays something that runs along z between two points.
#macro Spanning(From, To)
  #local Run = To - From;
  rotate -x * degrees(asin(Run.y / vlength(Run))) rotate y * degrees(atan2(Run.x, Run.z)) translate From
#end

#declare Thigh = union {
  object { Slab(<0, -5, 21>, <6, 9, 21>, 2, 1) Enamel(Pitch) }
  object { Slab(<0, 2, 22>, <8.4, 5, 13>, 3, 3.4) Enamel(Slate * 1.3) }
  Vent(<0, 7.1, 19>, 3, 5, 4)
  box { <-3, 6, 27>, <3, 7.3, 29> Lamp(rgb EyeAmber) }
  Both(Ram(<9, 0, 4>, <8, 0, 40>, 2.2))
  cylinder { <-10, 0, 42>, <10, 0, 42>, 6.4 texture { Gunmetal } }
  Both(cylinder { <4, 0, 42>, <6.4, 0, 42>, 7 texture { Steel } })
}

// A shield that tapers to the ankle.
#declare Shin = union {
  cylinder { 0, z * 42, 4 texture { Steel } }
  intersection {
    Slab(<0, 1, 17>, <11, 8, 21>, 5, 5)
    #for (Side, -1, 1, 2) plane { <Side, .4, .24>, 0 translate <Side * 4, 5, 38> } #end
    Enamel(Chalk * .8)
  }
  object { Slab(<0, 6, 9>, <6.4, 4, 9>, 1.4, 2) Hazard(7) }
}

#declare Claws = union {
  cone { 0, 9, y * 6, 6 texture { Gunmetal } }
  #for (Toe, -50, 50, 50)
    union {
      object { Slab(z * 9, <3, 4.4, 5>, 1.4, 1) Enamel(Pitch) }
      cone { <0, 2, 13>, 2.4, <0, 0, 19>, .3 texture { Steel } }
      rotate y * Toe
    }
  #end
}

// The right leg at one End, 1 for the front. Through the first two thirds of its Stride the foot is down, and moves
// 24 units forward under a body that is backing away.
#macro Leg(End, Stride)
  #local Swing = max(0, Stride * 3 - 2);
  #local Reach = (Swing > 0 ? cos(Swing * pi) : Stride * 3 - 1);
  #local Hip = <33, Deck - 4, End * 22 - 6>;
  #local Foot = <70, 5 + 15 * sin(Swing * pi), End * 56 - 6 + Reach * 12>;
  #local Bend = Knee(Hip, Foot);
  union {
    union {
      cylinder { -y * 6, y * 6, 10 texture { Gunmetal } }
      torus { 8.4, 1.2 translate y * 6 texture { Steel } }
      Around(box { <-.8, 6, 3>, <.8, 7, 8> texture { Steel } }, 8, 0)
      Hatch(y * 7, 4)
      translate Hip
    }
    object { Thigh Spanning(Hip, Bend) }
    object { Shin Spanning(Bend, Foot) }
    object { Claws rotate y * (90 - End * 48) translate Foot - y * 5 }
  }
#end

// The engine room under a walker's armour.
#declare Chassis = union {
  object { Slab(<0, Deck - 12, -6>, <33, 12, 42>, 3, 12) Enamel(Pitch) }
  Both(union {
    #for (Pipe, 0, 2) cylinder { <24 + Pipe * 2.6, Deck, -30>, <24 + Pipe * 2.6, Deck, 20>, 1.1 texture { Steel } } #end
    Nozzle(<12, Deck, -50>, 7, 12)
  })
}

// The reactor on a walker's back. Its shutters draw back by Open, from 0 to 1.
#macro Reactor(At, Colour, Open)
  union {
    cylinder { -y * 6, y, 15 texture { Gunmetal } }
    torus { 14.6, 1.4 translate y texture { Steel } }
    #if (!WRECKED) Eye(y, <11.6, 4, 11.6>, Colour) #end
    Around(object { Slab(<0, 1, 9 + Open * 5.6>, <3.4, 5.4 - Open * 2, 4.6 - Open>, 1.4, 1.4) Enamel(Pitch) }, 8, 22.5)
    translate At
  }
#end
