/*SPRITES
size: [196, 196]
declare: {WRECKED: 0, OPEN: 1, DAMAGE: 0}
keys: {turns: false, altitude: 22}
sprites:
  idol_shut: {declare: {OPEN: 0}, keys: {altitude: 8}}
  idol_opening: {frames: 6, keys: {fps: 7, loop: false}}
  idol_open: {}
  idol_cracked: {declare: {DAMAGE: 1}}
  idol_unmasked: {declare: {DAMAGE: 2}}
*/
// A stone temple whose quarters slide apart to bare a golden face. The face is upright on the screen, chin to -z.
#include "relic.inc"

#declare Opening = (FRAMES = 1 ? OPEN : (FRAME + 1) / FRAMES);
#declare Slide = 35 * Share(0, .85, Opening);

#macro Cracked(Material, Width)
  texture {
    #if (DAMAGE)
      crackle scale 26 - DAMAGE * 5 turbulence .25
      texture_map { [Width * .5 Amber] [Width Charred] [Width + .07 * DAMAGE Material] }
    #else
      Material
    #end
  }
#end
#declare Gilt = Cracked(Gold, .02 * DAMAGE)
#declare Flame = Glow(pigment { cylindrical scale 96 color_map { [0 rgb <.6, .03, 0>] [.3 rgb <1, .45, .03>] } })

// The quarter that lies towards +x and +z, with half a stair on each of its inner edges.
#declare Quarter = union {
  #for (Tier, 0, 4)
    #declare Reach = 56 - Tier * 9;
    Stone(<Reach / 2, Tier * 5, Reach / 2>, <Reach / 2, 5, Reach / 2>, Limestone)
    #for (Along, 15, Reach - 4, 7)
      #declare Inlay = texture { #if (mod(Tier, 2)) Obsidian #else Turquoise #end }
      box { <Along - 2.4, 0, Reach - 6>, <Along + 2.4, Tier * 5 + 5.6, Reach - 3> texture { Inlay } }
      box { <Reach - 6, 0, Along - 2.4>, <Reach - 3, Tier * 5 + 5.6, Along + 2.4> texture { Inlay } }
    #end
  #end
  #for (Step, 0, 12)
    box { <0, 0, 57 - Step * 3>, <8, 3 + Step * 2, 59.4 - Step * 3> }
    box { <57 - Step * 3, 0, 0>, <59.4 - Step * 3, 3 + Step * 2, 8> }
  #end
  cylinder { <9, 4, 58>, <9, 28, 20>, 1.9 texture { Gold } }
  cylinder { <58, 4, 9>, <20, 28, 9>, 1.9 texture { Gold } }
  #for (Ray, 15, 75, 30) Plume(y * 26, Ray, 21, 4, Gold, Bronze) #end
  texture { Limestone }
  translate <Slide, 0, Slide>
}

#declare Halo = union {
  #for (Ray, 0, 23)
    #declare Vane = texture { #if (mod(Ray, 2)) Obsidian #else Coral #end }
    #declare Root = vrotate(z * 38, y * Ray * 15) - y * (4 + mod(Ray, 2) * 2);
    #declare Length = 54 - mod(Ray, 2) * 9;
    // Damage snaps the gilded rays, and bares the fire that they sheathed. The guards sit on every sixth.
    #if (mod(Ray, 6) != 3 & mod(Ray * 7, 10) < DAMAGE * DAMAGE * 2.5)
      Plume(Root, Ray * 15 + Between(-5, 5), Length * Between(.5, .7), 8, Charred, Obsidian)
      Plume(Root - y * 4, Ray * 15, Length * Between(.85, 1.05), 4.6, Flame, Flame)
    #else
      Plume(Root, Ray * 15, Length, 8, Gilt, Vane)
    #end
  #end
  cylinder { -y * 4, y * 2, 54 texture { Obsidian } }
  Hoop(y * 2, 55, 2.8, Gold)
  object { Around(Slab(<0, 2, 48>, <3.6, 3, 3.8>, 1, .5), 32, 0) texture { Turquoise } }
  Hoop(y * 3, 42.6, 1.2, Amber)
}

#declare Crest = texture { #if (DAMAGE = 2) Charred #else Lapis #end }
#declare Face = union {
  superellipsoid { <.8, .8> scale <33, 11, 38> translate y * 6 texture { #if (DAMAGE = 2) Obsidian #else Gilt #end } }
  // The diadem, the nose, and the jaws round the furnace.
  #for (Quill, -3, 3) Plume(<Quill * 7, 15 - abs(Quill), 21>, Quill * 13, 36 - abs(Quill) * 4, 5.4, Gilt, Crest) #end
  Stone(<0, 10, 23>, <28, 6, 3>, Turquoise)
  Ember(<0, 20, 23>, 5)
  Plume(<0, 19, 17>, 180, 30, 6.4, Gilt, Gilt)
  Stone(<0, 10, -23>, <19, 7.4, 10.6>, Coral)
  Stone(<0, 10, -23>, <15.6, 8, 7.6>, Obsidian)
  Oval(<0, 18, -23>, <8, 1.4, 4.4> * (1 + DAMAGE * .2), Amber)
  Oval(<0, 19, -23>, <4, 1.4, 2.2> * (1 + DAMAGE * .3), WhiteHeat)
  Plume(<0, 12, -32>, 180, 24, 7, Gilt, Turquoise)
  Both(union {
    union {
      Oval(0, <13, 2.6, 7.6>, Obsidian)
      Oval(y * 1.4, <9.6, 2.4, 4>, Amber)
      Oval(y * 2.8, <3.4, 1.6, 2.8> * (1 + DAMAGE * .3), WhiteHeat)
      Plume(<-12, 4, 5.6>, 90, 34, 4, Gold, Obsidian)
      rotate -y * 20 translate <16, 16, 5>
    }
    #for (Stripe, 0, 2)
      Plume(<12 + Stripe * 2, 17 - Stripe, -4 - Stripe * 4>, 98 + Stripe * 12, 21, 2.6, Gilt, Turquoise)
    #end
    #for (Tooth, 0, 1)
      Spike(<2.6 + Tooth * 5, 20, -15>, <2.6 + Tooth * 5, 21, -22>, 2.3, Ivory)
      Spike(<2.6 + Tooth * 5, 19, -31>, <2.6 + Tooth * 5, 21, -25>, 2.1, Ivory)
    #end
    Spike(<13.6, 20, -14>, <12, 22, -40>, 3.6, Ivory)
    Jewel(<35, 11, -6>, 5, Coral)
    #if (DAMAGE = 2) #for (Rib, 0, 4) Oval(<26 - Rib * Rib * .4, 13, -6 - Rib * 6>, <6, 2, 1.2>, Amber) #end #end
  })
}

#declare Model = union {
  // The face lies deep, so that the shut temple covers it, and grows as it rises.
  #if (Opening > 0)
    union {
      object { Halo }
      object { Face scale 1.2 }
      scale Mix(.5, 1, Opening) translate y * Mix(-16, 34, pow(Opening, 3))
    }
  #end
  // The first damage shakes the stone off.
  #if (!DAMAGE)
    Stone(-y * 24, <54, 2, 54>, Obsidian)
    Around(Quarter, 4, 0)
  #end
}
