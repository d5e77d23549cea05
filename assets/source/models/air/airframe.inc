// Angular shapes and fittings for aircraft.
#include "parts.inc"

#declare Graphite = Plain(Rgb(74, 79, 94), Satin)

// For hulls: a little light of their own keeps the shaded side brighter than the ground.
#declare Bright = finish { Satin diffuse .95 emission .1 * Lit }

// A faceted armour plate: triangles rise from each edge of the outline to the ridge point.
#macro Facets(Outline, Ridge)
  #local Corners = dimension_size(Outline, 1);
  mesh { #for (I, 0, Corners - 1) triangle { Outline[I], Outline[mod(I + 1, Corners)], Ridge } #end }
#end

// A curved blade with a sharp spine, through stations <x, z, half width, height>.
#macro Blade(Stations)
  #local Last = dimension_size(Stations, 1) - 1;
  #local Points = array[Last + 1][6];
  #for (I, 0, Last)
    #local Run = Stations[min(I + 1, Last)] - Stations[max(I - 1, 0)];
    #local Side = vnormalize(<Run.y, 0, -Run.x>) * Stations[I].z;
    #local Middle = <Stations[I].x, 0, Stations[I].y>;
    // Each corner is doubled, so that the normals do not round it off.
    #for (J, 0, 1)
      #local Points[I][J] = Middle + Side;
      #local Points[I][J + 2] = Middle + y * Stations[I].t;
      #local Points[I][J + 4] = Middle - Side;
    #end
  #end
  Skin(Points)
#end

// A glowing lens, hottest in the middle.
#macro Eye(At, Radii, Colour)
  sphere {
    0, 1
    Glow(pigment {
      cylindrical
      color_map { [0 rgb Colour * .25] [.4 rgb Colour] [.65 rgb Colour + .08] [.95 rgb Colour * 2 + .7] }
    })
    scale Radii
    translate At
  }
#end

// A bubble of glass with a dark frame across it.
#macro Canopy(At, Radii, Colour)
  union {
    sphere { 0, 1 Glass(Colour) }
    torus { .96, .09 rotate x * 90 scale <1, 1, .6> translate -z * .2 texture { Gunmetal } }
    torus { 1, .14 translate y * .15 texture { Gunmetal } }
    scale Radii
    translate At
  }
#end

// A round-ended housing, open to the model's texture, that runs from z = Front to z = Back.
#macro Pod(At, Radius, Front, Back)
  #local Length = Front - Back;
  object {
    Loft(array[5] { <Front, Radius * .7, Radius * .7, 0>, <Front - Length * .12, Radius * .95, Radius * .95, 0>,
                    <Front - Length * .4, Radius, Radius, 0>, <Back + Length * .2, Radius * .95, Radius * .95, 0>,
                    <Back, Radius * .78, Radius * .78, 0> }, .85)
    translate At
  }
#end

// The steel lip and spike of a jet engine's mouth.
#macro Intake(At, Radius)
  union {
    torus { Radius * .8, Radius * .2 rotate x * 90 texture { Steel } }
    cone { 0, Radius * .6, z * Radius * 1.4, 0 texture { Gunmetal } }
    translate At
  }
#end

#declare EyeRed = <1, .04, .01>;
#declare EyeAmber = <1, .36, .01>;
#declare EyeCyan = <.02, .75, 1>;
