/*SPRITES
size: [48, 48]
headings: 16
grime: 0.3
keys: {altitude: 30, flames: [[0, 15, 4]]}
*/
// A drone that is one staring eye inside a pair of pincers.
#include "airframe.inc"

// Part of the crescent, between two angles from straight ahead. It is thickest at the back.
#macro Crescent(From, To, Breadth, Height)
  #local Stations = array[9];
  #for (I, 0, 8)
    #local Angle = From + (To - From) * I / 8;
    #local Taper = pow(sin(radians(min((Angle - 15.9) * .8, 90))), .8);
    #local Middle = vrotate(z * (11 + (180 - Angle) * .045), y * Angle);
    #local Stations[I] = <Middle.x, Middle.z, Breadth * Taper, Height * Taper>;
  #end
  Blade(Stations)
#end

#declare Model = union {
  Both(union {
    object { Crescent(16, 180, 4.6, 2) Plain(rgb <.8, .82, .88>, Satin) }
    #for (I, 0, 2)
      object { Crescent(64 + I * 39, 100 + I * 39, 4.3, 4.6) translate y * .9 Plain(Rgb(216, 22, 20), Bright) }
      // A barb outside each plate.
      object {
        Blade(array[3] { <0, 17 - I * 1.6, 2, 1.8>, <1.2, 19.6 - I * 1.4, 1.2, 1.2>, <4.4, 21.5 - I, .05, .1> })
        rotate y * (92 + I * 26)
        Plain(rgb .7, Satin)
      }
      cylinder { 0, z * 12, 1.1 rotate y * (85 + I * 38) texture { Steel } }
    #end
    Barrel(<2.2, 0, 3>, .55, 7.5)
  })
  cylinder { -y, y * 2, 6.6 }
  torus { 5.5, 1 translate y * 2.4 texture { Gunmetal } }
  Eye(<0, 2.4, 0>, <4.8, 3, 4.8>, <.5, 1, .02>)
  sphere { 0, 1 scale <.9, 1, 3.4> translate <0, 5.4, .3> pigment { rgb 0 } }
  Nozzle(<0, 1.6, -11>, 2.4, 4.6)
  texture { Graphite }
  translate -z * .5
}
