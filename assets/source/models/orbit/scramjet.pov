/*SPRITES
size: [62, 62]
headings: 8
grime: 0.5
declare: {WRECKED: 0}
keys: {altitude: 30, flames: [[-4.4, 23, 6], [4.4, 23, 6]]}
*/
// A waverider: a black chisel whose edges glow with the heat of its speed.
#include "fleet.inc"

#declare Model = union {
  union {
    Loft(array[5] { <26, 3.4, .3, 0>, <15, 5.6, 2.6, 0>, <2, 7.6, 4.8, 0>, <-12, 8.6, 5, 0>, <-20, 8, 2.6, 0> }, 1.5)
    Both(Facets(array[5] { <3.4, 0, 26>, <10.6, 0, 0>, <19.6, -1, -14>, <19.6, -1, -22>, <6, 0, -18> }, <8, 2.6, -9>))
    Painted(Carbon, Bright)
  }
  Both(union {
    sphere_sweep { linear_spline 4, <0, 0, 26>, .7, <3.4, 0, 26>, .7, <10.6, 0, 0>, .6, <19, -.8, -13>, .4
                   Glow(rgb <1, .2, .01>) }
    object { Facets(array[3] { <7, 3, -8>, <13.4, 8, -25>, <6, 3, -20> }, <8, 7, -17>) Plain(Ceramic, Bright) }
    object { Slab(<4.4, 1, -12>, <2.4, 4.4, 7>, 1.2, 1.4) texture { Foil } }
    Nozzle(<4.4, 1.6, -19>, 3, 4.4)
  })
  Eye(<0, 3.6, 8>, <1.5, 1.4, 5>, EyeCyan)
}

/*PAINT
<path d="M0-22H1.6L2.4-15H0Z M4.6-12 6.6-3 3 4 3.4-5Z M12 7 20 17V22L12 18Z" fill="#e6eaec"/>
<path d="M14.6 10.6 16.6 13V20.4L14.6 19.4Z" fill="#f0a81c"/>
<path class="seam" d="M0-17H5M3-3H11M0 8H3M10 2V18"/>
*/
