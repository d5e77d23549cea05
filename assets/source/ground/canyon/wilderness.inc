// Palms, bones and stone arches.
#include "functions.inc"

#declare Fronds = mesh {
  #for (Frond, 0, 14)
    #local Outward = vrotate(x, y * (Frond * 137.5));
    #local Aside = vcross(Outward, y);
    #local Lift = 0.2 + Frond * 0.06;
    #for (Leaflet, 0, 6)
      #local Root = Outward * Leaflet * 1.35 + y * (Leaflet * Lift - Leaflet * Leaflet * 0.13);
      #for (Side, -1, 1, 2)
        triangle { Root, Root + Outward * 1.9, Root + Outward * 2 + Aside * Side * (2 - Leaflet * 0.17) - y * 0.7 }
      #end
    #end
  #end
}

#macro Grove(Count, Radius)
  #local Growing = seed(Count * 31 + Radius);
  union {
    #for (Palm, 1, Count)
      #local Foot = vrotate(x * Radius * sqrt(Palm / Count), y * Palm * 137.5) + Jitter(Growing) * <3, 0, 3>;
      #local Crown = Foot + y * 17 + Jitter(Growing) * <4, 5, 4>;
      cylinder { Foot, Crown, 0.8 texture { Timber } }
      object {
        Fronds scale 0.9 + rand(Growing) * 0.4 rotate y * rand(Growing) * 360 translate Crown
        Plain(<62, 100, 46> + rand(Growing) * <44, 26, 8>)
      }
    #end
  }
#end

// Some great beast of the old sea, with its skull towards +z.
#macro Skeleton()
  union {
    #for (Joint, -22, 9)
      #local Spine = <14 * sin(Joint * 0.14), 17 * exp(-Joint * Joint / 150) + 1, Joint * 6>;
      #local Girth = 3.4 - abs(Joint) * 0.1;
      sphere { 0, Girth scale <1.2, 1, 0.8> translate Spine }
      cone { Spine, Girth * 0.5, Spine + <0, Girth * 2, -2>, 0.3 }
      #for (Side, -1, 1, 2)
        #if (abs(Joint) < 8 & mod(Joint * 3 + Side + 40, 11))
          #local Span = 30 * cos(Joint * 0.13);
          #local Last = Spine;
          #for (Bend, 18, 108, 18)
            #local Next = Spine * <1, cos(radians(Bend * 0.8)), 1> + <Side * Span * sin(radians(Bend)), 0, -Bend / 12>;
            cone { Last, 1.7 - Bend / 140, Next, 1.6 - Bend / 140 }
            #local Last = Next;
          #end
        #else
          cone { Spine, Girth * 0.5, Spine + <Side * Girth * 2.6, -1, -2>, 0.3 }
        #end
      #end
    #end
    object {
      Mirrored(union {
        sphere { 0, 1 scale <9, 8, 13> translate x * 4 }
        sphere { 0, 1 scale <4.4, 5, 27> rotate -y * 7 translate <4.4, 0, 22> }
        sphere { 0, 1 scale <3.2, 3, 4.6> translate <7, 5.4, 3> texture { Black } }
        #for (Tooth, 12, 42, 5) cone { <10 - Tooth / 8, 1, Tooth>, 1.5, <17 - Tooth / 6, 0, Tooth - 2>, 0.2 } #end
      })
      rotate y * 14 translate <15, 3, 68>
    }
    Worn(<200, 186, 156>)
  }
#end

#declare Sandstone = texture {
  pigment {
    gradient y turbulence <0, 0.12, 0> scale <60, 17, 60>
    color_map {
      [0 srgb <140, 82, 56> / 255] [0.25 srgb <164, 108, 72> / 255] [0.32 srgb <116, 64, 46> / 255]
      [0.55 srgb <156, 98, 66> / 255] [0.7 srgb <174, 132, 94> / 255] [0.8 srgb <148, 90, 60> / 255]
      [1 srgb <140, 82, 56> / 255]
    }
  }
  normal { granite 0.7 scale <22, 7, 22> }
}

// It springs from x = -HalfSpan to x = HalfSpan, and is worn into beds that stand out from one another.
#macro Arch(HalfSpan, Rise)
  #local Points = array[141][36];
  #for (Along, 0, 140)
    #local Turn = Along * 180 / 140;
    #local Middle = vrotate(x, z * Turn) * <HalfSpan, Rise, 0> + z * 9 * sin(radians(Turn * 2));
    #local Girth = 16 + 17 * pow(abs(Turn - 96) / 90, 2.4);
    #for (Round, 0, 35)
      #local Outward = vrotate(vrotate(x, y * Round * 10), z * Turn);
      #local Spot = Middle + Outward * Girth * <0.95, 0.7, 1.35>;
      #local Wear = 15 * f_noise3d(Spot.x / 21, Spot.y / 15, Spot.z / 15)
                    + 9 * f_noise3d(Spot.x / 9, Spot.y / 3, Spot.z / 7)
                    + 3 * f_noise3d(Spot.x / 2.5, Spot.y / 2, Spot.z / 2.5);
      #local Points[Along][Round] = Spot + Outward * (Wear - 13.5);
    #end
  #end
  object { Facets(Points) texture { Sandstone } }
#end
