/*SPRITES
size: [66, 48]
facing: 180
keys: {turns: false, altitude: 30}
sprites:
  bat_asleep: {frames: 8, declare: {WAKING: 0, FLYING: 0}, keys: {fps: 5}}
  bat_waking: {frames: 12, declare: {WAKING: 1, FLYING: 0}, keys: {fps: 15, loop: false}}
  bat_flying: {frames: 10, declare: {WAKING: 0, FLYING: 1}, keys: {fps: 22}}
*/
// A drone that sleeps wrapped in its wings. Waking runs from the first frame of sleep to the first of flight.
#include "airframe.inc"

#macro Ease(From, To, Value)
  #local Along = min(max((Value - From) / (To - From), 0), 1);
  (Along * Along * (3 - 2 * Along))
#end

#declare Progress = FLYING + WAKING * FRAME / (FRAMES - 1);
#declare Spread = Ease(.25, 1, Progress);
#declare Awake = Ease(0, .2, Progress);
#declare Flare = Awake * (1 - Ease(.35, .9, Progress));
#declare Breath = (1 - WAKING - FLYING) * (1 - cos(2 * pi * PHASE)) / 2;
#declare Beat = FLYING * sin(2 * pi * PHASE);
#declare Reach = FLYING * (1 - cos(2 * pi * PHASE)) / 2;

#declare Bone = Plain(rgb <.44, .45, .52>, Satin);

// Where a joint of the right wing is now, given where it is folded and spread. The beat bends the tips most.
#macro Joint(Folded, Open)
  #local Flapped = vrotate(Open, <0, -Beat * 13, Beat * 14 + Reach * 36> * (.5 + Open.x / 36));
  (Folded * <1 + Breath * .2, 1, 1> * (1 - Spread) + Flapped * Spread + x * sin(pi * Spread) * Open.x * .12)
#end

// Skin between two fingers: it billows, has a scalloped edge, and is brighter towards that edge.
#macro Membrane(Root, TipA, TipB)
  #local Patch = array[5][9];
  #for (I, 0, 4) #for (J, 0, 8)
    #local Sag = sin(pi * J / 8);
    #local Edge = TipA + (TipB - TipA) * J / 8;
    #local Patch[I][J] = Root + (Edge - Root) * I / 4 * (1 - .2 * Sag * (.3 + .7 * Spread)) + y * Sag * I * .35;
  #end #end
  mesh {
    #for (I, 0, 3) #for (J, 0, 7)
      #if (I > 0) triangle { Patch[I][J], Patch[I + 1][J + 1], Patch[I][J + 1] } #end
      triangle { Patch[I][J], Patch[I + 1][J], Patch[I + 1][J + 1] }
    #end #end
    pigment {
      spherical scale 22 translate Root
      color_map { [.1 Rgb(255, 120, 30)] [.45 Rgb(214, 40, 18)] [.9 Rgb(70, 14, 14)] }
    }
    finish { Satin reflection 0 diffuse .5 + .37 * Awake emission .1 * Awake * Lit }
  }
#end

#declare Shoulder = <3, 1, 4>;
#declare Wrist = Joint(<8.4, 5, 6>, <13, 3, 11>);
#declare Tips = array[5];
#declare Tips[0] = Joint(<10.4, 2, -6>, <28.5, 0, 2>);
#declare Tips[1] = Joint(<6, 5, -14>, <22, 0, -8>);
#declare Tips[2] = Joint(<.6, 7, -17>, <13, 0, -11>);
#declare Tips[3] = Joint(<0, 8.5, -6>, <3, 0, -11>);
#declare Tips[4] = Joint(<0, 8, 2>, Shoulder);

#declare BatWing = union {
  #for (I, 0, 3)
    Membrane(Wrist, Tips[I], Tips[I + 1])
    cone { Wrist + y * .5, (I = 0 ? 1.15 : .62), Tips[I] + (Tips[I] - Wrist) * .06 + y * .5, .25 }
  #end
  cone { Shoulder, 2, Wrist, 1.3 }
  sphere { Wrist, 1.9 texture { Graphite } }
  // The thumb claw.
  cone { Wrist, 1.1, Wrist + <-.6, 1, 5.4>, .05 }
  texture { Bone }
}

#declare EyeColour = EyeAmber * Awake * (1 + Flare * 2) + <0, .12, 0> * Awake;

#declare Model = union {
  Both(union {
    object { BatWing }
    // Ear, fang, eye and foot.
    object { Facets(array[4] { <1.6, 3, 12>, <6.8, 3, 20>, <6.4, 2, 11>, <4, 2, 7> }, <4.8, 5, 11.5>) texture { Bone } }
    cone { <1.3, 1, 13>, .9, <1, 1, 18>, .05 texture { Bone } }
    object {
      #if (Awake > 0)
        Eye(0, <1.15 * Awake + Flare * .8, 1, 2.3 + Flare * .9>, EyeColour)
      #else
        sphere { 0, 1 scale <.5, .6, 2.2> texture { Black } }
      #end
      rotate -y * 48
      translate <2.3, 5.4 + Flare * 2, 10.4>
    }
    cone { <2, 0, -8>, 1.2, <3.4, 0, -15>, .1 texture { Steel } }
  })
  object {
    Loft(array[4] { <15.5, .8, .8, 2>, <12.5, 3.6, 2.8, 2>, <9, 4.8, 3.6, 2>, <5, 3, 2.6, 2> }, 1.1)
    Plain(Rgb(104, 110, 128), Satin)
  }
  Loft(array[5] { <7, 3, 3, 0>, <3, 5, 3.6, 0>, <-4, 4, 3, 0>, <-11, 1.8, 1.8, 0>, <-18, .1, .1, 0> }, 1.2)
  // Scales down the back.
  #for (I, 0, 3)
    object {
      Facets(array[4] { <0, .6, 2.6>, <4, -1, 1.6>, <0, .4, -3.6>, <-4, -1, 1.6> }, <0, 2, 0>)
      scale 1 - I * .15
      translate <0, 3.6 - I * .55, 3 - I * 4>
      Plain(Rgb(150, 156, 172), Satin)
    }
  #end
  texture { Graphite }
}
