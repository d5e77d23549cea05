/*SPRITES
size: [216, 290]
facing: 180
grime: 0.8
declare: {WRECKED: 0}
keys: {turns: false, altitude: 60}
sprites:
  dirigible: {declare: {DAMAGE: 0}}
  dirigible_damaged: {declare: {DAMAGE: 1}}
*/
// An armoured airship of the stratosphere, with outriggers for four fans and sockets for two guns.
#include "fleet.inc"
#declare Wounds = array[4] { <-29, 40, 12, 18>, <29, -22, 13, 20>, <-24, -58, 10, 15>, <22, 76, 9, 12> };
#include "damage.inc"

// The envelope's radius, Along units ahead of its middle.
#macro Girth(Along) (50 * pow(max(1 - pow(abs(Along - 8) / 126, 2.3), 0), .62)) #end

// Flat panels between the ribs, each band lapping over the one behind it.
#declare Envelope = mesh {
  #for (Band, -116, 116, 18) #for (Gore, -90, 75, 15)
    #local Rear = <0, Girth(Band) + 1.1, Band>;
    #local Front = <0, Girth(Band + 18), Band + 18>;
    triangle { vrotate(Rear, z * Gore), vrotate(Front, z * Gore), vrotate(Front, z * (Gore + 15)) }
    triangle { vrotate(Rear, z * Gore), vrotate(Front, z * (Gore + 15)), vrotate(Rear, z * (Gore + 15)) }
  #end #end
  scale <1, .7, 1>
}

#declare Spine = union {
  Plate(array[6] { <-7, -98>, <7, -98>, <15, -40>, <15, 66>, <-15, 66>, <-15, -40> }, 22, 16, 4)
  #for (Socket, -52, 58, 110) cone { <0, 26, Socket>, 19, <0, 39, Socket>, 14 } #end
  Slab(<0, 30, 4>, <17, 13, 26>, 5, 9)
  Plain(Pewter * .6, Satin)
}

#declare Fittings = union {
  torus { 9.4, 1.8 translate <0, 43, 6> texture { Foil } }
  Eye(<0, 43, 6>, <8, 4, 8>, EyeCyan)
  Vent(<0, 43.2, -12>, 6, 3, 4)
  Vent(<0, 38.2, -78>, 3, 7, 6)
  object {
    Facets(array[4] { <0, 32, 84>, <15, 20, 108>, <0, 6, 143>, <-15, 20, 108> }, <0, 31, 110>)
    texture { Steel }
  }
  Both(union {
    LightBar(<14, 38, 26>, <14, 38, 42>, .9)
    LightBar(<13, 38, -36>, <13, 38, -22>, .9)
    LightBar(<6, 29, 92>, <20, 22, 86>, 1.2)
    FoilTank(<55, 4, 2>, 6, 17)
    Greebles(<5, 38, 36>, <4, 0, 4>, 5)
    Greebles(<5, 38, -30>, <4, 0, 4>, 5)
    Greebles(<52, 7, 47>, <6, 0, 9>, 9)
    Greebles(<56, 7, -41>, <10, 0, 8>, 12)
    // Each rib carries a clamp, and a gun blister looks out between each pair.
    #for (Rib, -62, 64, 18)
      union {
        torus { Girth(Rib) + .8, 1 rotate x * 90 texture { Steel } }
        object { Slab(y * Girth(Rib), <5, 3, 2.2>, 1, 1) rotate -z * 27 Plain(Carbon, Gloss) }
        union {
          Slab(<0, 0, 0>, <5, 5, 5.6>, 1.8, 1.8)
          Barrel(<0, 4, 0>, .8, 12)
          LightBar(<-2, 5, -2.4>, <2, 5, -2.4>, .7)
          Plain(Pewter, Satin)
          rotate y * 40 translate <0, Girth(Rib + 9), 9> rotate -z * 52
        }
        scale <1, .7, 1> translate z * Rib
      }
    #end
    Barrel(<23, 4, 100>, 2, 30)
    Barrel(<32, 2, 88>, 1.7, 26)
  })
}

#declare Outriggers = Both(union {
  Plate(array[5] { <36, 26>, <76, 36>, <84, 46>, <76, 56>, <34, 70> }, 0, 7, 3)
  Plate(array[5] { <36, -62>, <86, -48>, <94, -40>, <86, -30>, <40, -20> }, 0, 7, 3)
  Wing(array[3] { <10, -72, -118, 5>, <44, -100, -130, 3.4>, <62, -122, -140, 1.4> })
  object { Wing(array[2] { <0, -88, -122, 3>, <30, -116, -138, 1> }) rotate z * 66 translate <5, 12, 0> }
  Scarred(Pewter * .5)
})

#declare Model = union {
  Breached(object { Envelope Scarred(Ceramic) })
  BurningDecks(16)
  object { Spine }
  object { Fittings }
  object { Outriggers }
}

/*PAINT
<path d="M0-134H40V-70L22-80 0-66Z M0 84 34 70V118H0Z" fill="#48526a"/>
<path d="M0-62 22-76 44-64V-58L22-70 0-56Z M0 76 40 60V65L0 81Z M46 100H53V136H46Z M56 110H59V140H56Z
         M54-62H59V-30H54Z M60 24H65V56H60Z" fill="#f0a81c"/>
<path d="M37-44H52V44H37L33 30V-30Z" fill="#8c98ac"/>
<path d="M34 92H43V130H34Z M62-60H64V-32H62Z M68 26H70V54H68Z" fill="#e2e6e8"/>
<path class="seam" d="M0-100H34M0-82H42M0-64H46M0-46H50M0-28H52M0-10H52M0 8H52M0 26H50M0 44H46M0 62H42M0 80H34
                      M17-82 22-46 25-10 24 26 20 62 15 80"/>
<path class="rivets" d="M16-43H50M16-25H52M16-7H52M16 11H52M16 29H50M16 47H46M14-12V84"/>
*/
