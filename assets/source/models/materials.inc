// Finishes and textures that all models share.

// A colour as a paint program gives it, 0 to 255.
#macro Rgb(Red, Green, Blue) srgb <Red, Green, Blue> / 255 #end

#declare Gloss = finish {
  diffuse .86 brilliance 2.2 specular .55 roughness .01
  reflection { .1 * Lit, .3 * Lit falloff 3 metallic .85 }
}
#declare Satin = finish {
  diffuse .85 brilliance 2.1 specular .42 roughness .03 metallic .6
  reflection { .08 * Lit, .2 * Lit falloff 3 metallic }
}
#declare Matte = finish { diffuse .85 brilliance 1.4 specular .06 roughness .1 }
#declare Polished = finish {
  diffuse .45 brilliance 2 specular .8 roughness .025 metallic
  reflection { .35 * Lit metallic }
}

#macro Plain(Colour, Finish) texture { pigment { Colour } finish { Finish } } #end

// Colour under the model's paint sheet. The sheet moves with the object, so put parts in place first.
#macro Painted(Colour, Finish)
  Plain(Colour, Finish)
  texture {
    pigment {
      image_map { png "paint.png" interpolate 2 once }
      translate <-.5, -.5, 0>
      rotate x * 90
      scale <CELL_WIDTH, 1, CELL_HEIGHT> / ZOOM
    }
    finish { Finish reflection 0 specular 0 }
  }
#end

#declare Steel = Plain(rgb <.34, .35, .38>, Polished)
#declare Gunmetal = texture {
  pigment { rgb <.045, .048, .058> }
  finish { diffuse .8 specular .45 roughness .015 reflection .015 * Lit }
}
#declare Black = texture { pigment { rgb .008 } }

#macro Glass(Colour)
  texture {
    pigment { Colour }
    finish {
      diffuse .5 emission .1 * Lit brilliance 3 specular 1.3 roughness .006
      reflection { .12 * Lit, .7 * Lit }
    }
  }
#end

// A lamp, which blooms on to what surrounds it. Takes a colour or a pigment.
#macro Glow(Colour)
  texture {
    #if (RELIEF) pigment { rgb <0, 1, 0> } #else pigment { Colour } #end
    finish { emission 1.1 diffuse .1 specular .5 roughness .01 }
  }
#end
