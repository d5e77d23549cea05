// What pickups share: the bevelled badge, its letters, and the glint that marks a thing as a prize.
#include "parts.inc"

#declare Chrome = texture { pigment { rgb <.85, .88, .95> } finish { Gloss emission .12 * Lit } }
#declare Gold = texture { pigment { Rgb(255, 202, 64) } finish { Gloss specular 1 metallic .5 emission .24 * Lit } }

// Paint that keeps its colour in shade.
#macro Enamel(Colour) texture { pigment { Colour } finish { Gloss emission .25 * Lit } } #end

// The closed list of points that a prism takes.
#macro PrismPoints(Outline)
  #local Corners = dimension_size(Outline, 1);
  Corners + 1 #for (I, 0, Corners) , Outline[mod(I, Corners)] #end
#end

// A star's outline; equal radii give a regular polygon.
#macro Star(Points, Outer, Inner)
  #local Outline = array[Points * 2];
  #for (I, 0, Points * 2 - 1)
    #local Outline[I] = <sin(I * pi / Points), cos(I * pi / Points)> * (mod(I, 2) ? Inner : Outer);
  #end
  Outline
#end

// A solid that stands on y = 0 and narrows to TopScale of its outline.
#macro Tapered(Outline, Height, TopScale)
  prism {
    conic_sweep TopScale, 1, PrismPoints(Outline)
    translate -y
    scale <1, -Height / (1 - TopScale), 1>
  }
#end

// A lit face in a metal rim. A band of light crosses the face once a loop.
#macro Badge(Outline, Colour, Rim)
  #local Tint = Colour;
  union {
    object { Tapered(Outline, 2, .88) texture { Rim } }
    prism { 0, 2.05, PrismPoints(Outline) scale <.82, 1, .82> texture { Black } }
    object {
      prism { 0, 2.1, PrismPoints(Outline) scale <.77, 1, .77> }
      texture {
        pigment { spherical scale 17 translate <-2, 2, 3> color_map { [.1 Tint * .3] [.55 Tint] } }
        finish { emission 1.05 * Lit diffuse .1 }
      }
      texture {
        pigment {
          planar rotate z * 90 scale 3.6 translate x * (PHASE * 44 - 16) rotate y * 35
          color_map { [0 rgbt <1, 1, 1, 1>] [.7 rgbt <1, 1, 1, .35>] }
        }
        finish { emission Lit diffuse 0 }
      }
    }
  }
#end

// Letters are 8 by 10, as lists of closed contours.
#declare LetterV = prism {
  0, 1, 8, <-4.6, 5>, <-1.8, 5>, <0, -1.4>, <1.8, 5>, <4.6, 5>, <1.5, -5>, <-1.5, -5>, <-4.6, 5>
}
#declare LetterL = prism { 0, 1, 7, <-3, 5>, <-.2, 5>, <-.2, -2.5>, <4, -2.5>, <4, -5>, <-3, -5>, <-3, 5> }
#declare LetterB = prism {
  0, 1, 20, <-3.8, 5>, <2.4, 5>, <3.8, 3.6>, <3.8, 1.2>, <2.8, .1>, <4.2, -1.1>, <4.2, -3.6>, <2.8, -5>, <-3.8, -5>,
  <-3.8, 5>,
  <-1.2, 3>, <1.3, 3>, <1.3, 1.1>, <-1.2, 1.1>, <-1.2, 3>,
  <-1.2, -.9>, <1.6, -.9>, <1.6, -3>, <-1.2, -3>, <-1.2, -.9>
}
#declare LetterM = prism {
  0, 1, 13, <-5, 5>, <-2.3, 5>, <0, 1>, <2.3, 5>, <5, 5>, <5, -5>, <2.6, -5>, <2.6, .9>, <0, -3.2>, <-2.6, .9>,
  <-2.6, -5>, <-5, -5>, <-5, 5>
}
#declare LetterH = union { Both(box { <1.5, 0, -5>, <4.1, 1, 5> }) box { <-2, 0, -1.2>, <2, 1, 1.2> } }
#declare LetterP = prism {
  0, 1, 15, <-3.6, 5>, <2.6, 5>, <4.2, 3.4>, <4.2, 0>, <2.6, -1.6>, <-1, -1.6>, <-1, -5>, <-3.6, -5>, <-3.6, 0>,
  <-3.6, 5>,
  <-1, 2.8>, <1.6, 2.8>, <1.6, .6>, <-1, .6>, <-1, 2.8>
}
#declare LetterU = prism {
  0, 1, 11, <-4, 5>, <-1.3, 5>, <-1.3, -2.6>, <1.3, -2.6>, <1.3, 5>, <4, 5>, <4, -3.4>, <2.4, -5>, <-2.4, -5>,
  <-4, -3.4>, <-4, 5>
}
#declare DigitOne = prism { 0, 1, 8, <-3, 2>, <-3, 3.6>, <-.8, 5>, <1.6, 5>, <1.6, -5>, <-1.2, -5>, <-1.2, 2>, <-3, 2> }

// White lettering with a dark edge, to lie on a badge.
#macro Legend(Letters)
  union {
    object { Letters translate y * 2.4 pigment { rgb 1 } finish { emission .8 * Lit diffuse .3 } }
    #for (I, 0, 7) object { Letters translate vrotate(<.75, 1.8, 0>, y * I * 45) texture { Black } } #end
    no_shadow
  }
#end

// A four-pointed spark that comes and goes around the moment Peak of the loop.
#macro Glint(At, Peak)
  #local Size = 1 - abs(mod(PHASE - Peak + 1.5, 1) - .5) * 4;
  #if (Size > 0)
    prism { 14, 14.1, PrismPoints(Star(4, 4.6, .9)) scale <Size, 1, Size> translate At Glow(rgb 1) no_shadow }
  #end
#end

// Tips a pickup round in a small circle, so that light plays over its bevels.
#macro Wobble() rotate <12 * cos(2 * pi * PHASE), 0, 16 * sin(2 * pi * PHASE)> #end
