// Shapes that all models share. Those with no texture of their own are left open to the model's.
#include "materials.inc"

// A part and its mirror image.
#macro Both(Part)
  #local Half = Part;
  union { object { Half } object { Half scale <-1, 1, 1> } }
#end

// A smooth mesh over a grid of points, [ring][position round the ring].
#macro Skin(Grid)
  #local Rings = dimension_size(Grid, 1);
  #local Round = dimension_size(Grid, 2);
  mesh2 {
    vertex_vectors { Rings * Round #for (I, 0, Rings - 1) #for (J, 0, Round - 1) , Grid[I][J] #end #end }
    normal_vectors {
      Rings * Round
      #for (I, 0, Rings - 1) #for (J, 0, Round - 1)
        #local Along = Grid[min(I + 1, Rings - 1)][J] - Grid[max(I - 1, 0)][J];
        #local Across = Grid[I][mod(J + 1, Round)] - Grid[I][mod(J + Round - 1, Round)];
        , vnormalize(vcross(Along, Across) + y * 1e-9)
      #end #end
    }
    face_indices {
      2 * (Rings - 1) * Round
      #for (I, 0, Rings - 2) #for (J, 0, Round - 1)
        #local Here = I * Round + J;
        #local Next = I * Round + mod(J + 1, Round);
        , <Here, Next, Next + Round>, <Here, Next + Round, Here + Round>
      #end #end
    }
  }
#end

// A fuselage on a Catmull-Rom spline through stations <z, half width, half height, centre y>.
// Section shapes it: 1 is round, .5 boxy, 1.4 chined, 2 a diamond.
#macro Loft(Stations, Section)
  #local Last = dimension_size(Stations, 1) - 1;
  #local Profile = array[24];
  #for (J, 0, 23)
    #local Circle = vrotate(x, z * J * 15);
    #local Profile[J] = <select(Circle.x, -1, 1) * pow(abs(Circle.x), Section),
                         select(Circle.y, -1, 1) * pow(abs(Circle.y), Section), 0>;
  #end
  #local Points = array[Last * 4 + 1][24];
  #for (I, 0, Last * 4)
    #local Span = min(div(I, 4), Last - 1);
    #local F = I / 4 - Span;
    #local A = Stations[max(Span - 1, 0)];
    #local B = Stations[Span];
    #local C = Stations[Span + 1];
    #local D = Stations[min(Span + 2, Last)];
    #local Ring = B + F / 2 * (C - A + F * (2 * A - 5 * B + 4 * C - D + F * (3 * (B - C) + D - A)));
    #for (J, 0, 23) #local Points[I][J] = Profile[J] * <Ring.y, Ring.z, 0> + <0, Ring.t, Ring.x>; #end
  #end
  Skin(Points)
#end

// An aerofoil through stations <x, leading z, trailing z, half thickness>.
// Exaggerate the thickness: it is what gives the shading.
#macro Wing(Stations)
  #local Last = dimension_size(Stations, 1) - 1;
  #local Points = array[Last * 3 + 3][20];
  #for (I, 0, Last * 3 + 2)
    // Three close rings at each station keep its crease sharp.
    #local Station = Stations[div(I, 3)];
    #local Neighbour = Stations[min(max(div(I, 3) + mod(I, 3) - 1, 0), Last)];
    #local Ring = Station + .03 * (Neighbour - Station);
    #local Thickness = Ring.t * (I = Last * 3 + 2 ? .01 : 1);
    #for (J, 0, 19)
      #local Chord = .5 - .5 * cos(J * pi / 10);
      #local Rise = Thickness * 2.6 * sqrt(Chord) * (1 - Chord) * (J < 10 ? 1 : -1);
      #local Points[I][J] = <Ring.x, Rise, Ring.y + (Ring.z - Ring.y) * Chord>;
    #end
  #end
  Skin(Points)
#end

// A chamfered armour block. Base is the middle of its underside; Size is <half width, height, half length>.
#macro Slab(Base, Size, Bevel, CornerCut)
  intersection {
    box { Size * <-1, 0, -1>, Size }
    #for (I, -1, 1, 2)
      plane { <I, 1, 0>, 0 translate <I * Size.x, Size.y - Bevel, 0> }
      plane { <0, 1, I>, 0 translate <0, Size.y - Bevel, I * Size.z> }
      #for (J, -1, 1, 2)
        #local Corner = <I * (Size.x - CornerCut), 0, J * Size.z>;
        plane { <I, 0, J>, 0 translate Corner }
        plane { <I, sqrt(2), J>, 0 translate Corner + y * (Size.y - Bevel) }
      #end
    #end
    bounded_by { box { Size * <-1, 0, -1>, Size } }
    translate Base
  }
#end

// A dark pit crossed by steel slats; At is the middle of its top.
#macro Vent(At, HalfWidth, HalfLength, Slats)
  union {
    box { <-HalfWidth, -2, -HalfLength>, <HalfWidth, 0, HalfLength> texture { Black } }
    #for (I, 0, Slats - 1)
      cylinder {
        -x * HalfWidth, x * HalfWidth, HalfLength / Slats / 2
        translate z * HalfLength * ((2 * I + 1) / Slats - 1)
        texture { Steel }
      }
    #end
    translate At
  }
#end

// A petalled exhaust that runs backwards from At.
#macro Nozzle(At, Radius, Length)
  union {
    cone { 0, Radius * .95, -z * Length, Radius * .68 texture { Black } }
    torus { Radius * .92, Radius * .14 rotate x * 90 texture { Gunmetal } }
    #for (I, 0, 11)
      cone { y * Radius * .82, Radius * .23, <0, Radius * .62, -Length>, Radius * .15 rotate z * I * 30 }
    #end
    texture { Steel }
    translate At
  }
#end

// A gun that runs forwards from At, with a jacket and a muzzle brake.
#macro Barrel(At, Radius, Length)
  union {
    cylinder { 0, z * Length, Radius texture { Steel } }
    cylinder { 0, z * Length * .38, Radius * 1.55 }
    cylinder { z * Length * .86, z * Length * 1.01, Radius * 1.4 }
    texture { Gunmetal }
    translate At
  }
#end

// A finned missile that runs forwards from At.
#macro Missile(At, Radius, Length, NoseColour)
  union {
    cylinder { 0, z * Length * .75, Radius }
    sphere { 0, 1 scale <Radius, Radius, Length / 4> translate z * Length * .75 Plain(NoseColour, Gloss) }
    prism { -.1, .1, 4, <-2.3 * Radius, 0>, <2.3 * Radius, 0>, <0, Length * .35>, <-2.3 * Radius, 0> }
    Plain(rgb .7, Gloss)
    translate At
  }
#end
