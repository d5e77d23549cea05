/*SPRITES
size: [52, 54]
shear: 0.3
grime: 0.7
keys: {turns: false}
sprites:
  fuel_tank: {declare: {WRECKED: 0}, keys: {altitude: 4}}
  fuel_tank_wreck: {declare: {WRECKED: 1}, keys: {altitude: 2}}
*/
// A domed fuel store on a plinth, painted to warn that it explodes.
#include "army.inc"

#declare Radius = 16.4;
#declare Height = 9;

#declare Plinth = union {
  Slab(<0, 0, 0>, <20, 1.4, 20>, .7, 6)
  // The pump's manifold and its hand wheel.
  sphere_sweep { linear_spline 3, <9, 4, -11>, 1.3, <15.4, 4, -16>, 1.3, <15.4, 0, -16>, 1.3 texture { Steel } }
  torus { 1.9, .5 translate <15.4, 6, -16> Enamel(Red) }
  Drum(<-16.6, 1.4, -13>, 1.9, Red)
  Drum(<-13.4, 1.4, -16.4>, 1.9, Red)
  Livery(Rgb(128, 124, 116))
}

#if (WRECKED)
  #declare Ruin = union {
    object { Plinth }
    cylinder { 0, y * 1.7, Radius texture { Gunmetal } }
    // The wall has split into staves, which the blast has bent outwards.
    #for (Stave, 0, 17)
      prism {
        -.5, .5, 6, <-3, 0>, <3, 0>, <2.8, Between(2, 7)>, <Between(-2, 2), Between(4, 10)>, <-2.8, 3>, <-3, 0>
        rotate x * Between(-100, -45) translate <0, 1, Radius - 1> rotate y * Stave * 20
      }
    #end
    // What is left of the roof has fallen in.
    intersection {
      sphere { 0, 13 scale <1, .3, 1> }
      Gash(<-4, 0, 3>, <10, 0, 8>)
      rotate z * -12 translate y * 2
    }
    Scrap(y * 2.4, <9, 0, 9>, 7, 4.6)
    texture { Charred }
  }
  #declare Model = Smouldering(Ruin, <3, 0, -3>, 11, 16)
#else
  #declare Model = union {
    object { Plinth }
    cylinder { 0, y * Height, Radius }
    cylinder { y * 4, y * 7.4, Radius + .1 Enamel(Red) }
    sphere { 0, Radius scale <1, .62, 1> translate y * Height }
    torus { Radius, .6 translate y * Height texture { Steel } }
    // Stays tie the shell down to the plinth.
    Around(object { Slab(<0, 0, Radius>, <1, Height + 2.4, 1.8>, .7, .3) Plain(Slate, Satin) }, 8, 22.5)
    // A ladder climbs the south wall.
    #for (Rung, 2, Height, 2.2) box { <-1.6, Rung, -Radius - .7>, <1.6, Rung + .8, -Radius> texture { Gunmetal } } #end
    Painted(Rgb(232, 228, 214), Gloss)
  }
#end

/*PAINT
<circle r="10.6" fill="none" stroke="#ffc010" stroke-width="4"/>
<path class="seam" d="M0-12.6A12.6 12.6 0 0 1 0 12.6M0-16.4V-12.6M8.9-8.9 11.6-11.6M12.6 0H16.4M8.9 8.9 11.6 11.6"/>
*/
/*DECALS
<g fill="none" stroke="#16120e" stroke-width="1">
  <circle r="9.1" stroke-dasharray="2.382"/>
  <circle r="10.1" stroke-dasharray="2.644" transform="rotate(5)"/>
  <circle r="11.1" stroke-dasharray="2.906" transform="rotate(10)"/>
  <circle r="12.1" stroke-dasharray="3.168" transform="rotate(15)"/>
</g>
<path d="M.4-6.4C1-3 4-2 3.8 1.6 3.6 4 2 5.2 0 5.2-2.4 5.2-4 3.6-3.8 1.2-3.7 0-3-1.2-2.2-2-2-1-1.6-.4-1-.2-1.6-2.6-1-4.8
         .4-6.4Z" fill="#d8280e"/>
<path d="M0 .8C2 2.6 1.8 4.8 0 4.8-1.8 4.8-1.8 2.6 0 .8Z" fill="#ffc010"/>
*/
