/*SPRITES
size: [372, 800]
facing: 180
grime: 0.7
declare: {WRECKED: 0}
keys: {turns: false, altitude: 0, flame_direction: 0, flames: [[-15, -146, 20], [15, -146, 20]]}
sprites:
  ark: {declare: {DAMAGE: 0}}
  ark_damaged: {declare: {DAMAGE: 1}}
*/
// The Ark, a carrier with a flight deck on each prong. Its pivot is the well at the stern in which the Seraph sits.
#include "fleet.inc"
#declare Wounds = array[6] {
  <74, 56, 20, 22>, <-72, 74, 16, 14>, <-20, -84, 13, 17>, <70, -28, 14, 11>, <-70, 20, 13, 17>, <144, 84, 12, 18>
};
#include "damage.inc"

// The player dodges over the prongs of the damaged Ark. So its fires are astern, and the prongs are sooty and unlit.
#macro BowLight(From, To, Radius) #if (!DAMAGE) LightBar(From, To, Radius) #end #end

// Where the parts sit, on the right. A level's boss must use the same offsets.
#declare TurretsAt = array[2] { <142, 17, 268>, <146, 17, 160> };
#declare SiloAt = <128, 17, 26>;
#declare EngineAt = <72, 12, -92>;

#macro TurretRing(At)
  union {
    cone { -y * 14, 23, 0, 19 Plain(Pewter, Satin) }
    cylinder { 0, y * .2, 16 texture { Gunmetal } }
    Around(box { <-1, -4, 17>, <1, .8, 22> texture { Steel } }, 12, 15)
    translate At
  }
#end

// The dark frame that shows between the plates.
#declare Keel = Both(union {
  Plate(array[9] { <0, -132>, <104, -120>, <150, -10>, <160, 130>, <156, 290>, <124, 372>, <50, 330>, <46, 108>,
                   <0, 108> }, -8, 10, 2)
  box { <0, -6, 100>, <26, 3, 312> }
})

#declare FlightDecks = Both(Plate(array[6] { <54, 104>, <118, 104>, <118, 384>, <104, 372>, <66, 362>, <54, 338> },
                                  0, 8, 1.6))

#declare Armour = Both(union {
  // Scales run down the outside of each prong, each over the one before it.
  Plate(array[5] { <120, 286>, <160, 296>, <146, 340>, <122, 397>, <119, 360> }, 0, 14, 7)
  #for (Scale, 0, 3)
    object {
      Plate(array[6] { <120, 0>, <150, -8>, <174 - Scale * 2, -26>, <166 - Scale, 36>, <146, 62>, <120, 54> }, 0, 11, 6)
      rotate x * -4
      translate <0, 1, 76 + Scale * 53>
    }
  #end
  // The shoulders, and the haunches that curl round the well.
  Plate(array[6] { <96, -22>, <138, -34>, <170, 10>, <160, 56>, <118, 72>, <102, 50> }, 0, 15, 7)
  Plate(array[7] { <56, 8>, <90, -14>, <96, 54>, <110, 78>, <104, 98>, <44, 98>, <34, 54> }, 0, 20, 8)
  Plate(array[5] { <36, -50>, <50, -58>, <92, -44>, <90, -22>, <56, -2> }, 0, 18, 6)
})

// The spine is a row of arrowheads.
#declare Spine = union {
  #for (Joint, 0, 4)
    #local Half = 41 - Joint * 3.6;
    object {
      Plate(array[8] { <0, 8>, <Half * .6, 2>, <Half, -12>, <Half * .84, 34>, <0, 62>, <-Half * .84, 34>, <-Half, -12>,
                       <-Half * .6, 2> }, 0, 17, 9)
      rotate x * -7
      translate <0, 10 - Joint * 2, 64 + Joint * 44>
    }
  #end
  Plate(array[6] { <-26, -128>, <26, -128>, <40, -84>, <28, -54>, <-28, -54>, <-40, -84> }, 0, 22, 9)
}

#declare Radiators = Both(union {
  #for (Fin, 0, 2)
    union {
      object { Plate(array[5] { <0, -11>, <52, -12>, <78, -4>, <58, 11>, <0, 12> }, 0, 5, 2.6) Scarred(Pewter * .7) }
      box { <12, 5, -5>, <54, 5.1, 5> Glow(rgb <.8, .1, .004>) }
      #for (Slat, 12, 54, 3) box { <Slat - .9, 5, -5.6>, <Slat + .9, 6, 5.6> texture { Gunmetal } } #end
      rotate y * (22 + Fin * 17)
      translate <108 - Fin * 3, 3 - Fin, -42 - Fin * 22>
    }
  #end
})

#declare Well = union {
  cylinder { 0, y * 6, 54 texture { Gunmetal } }
  torus { 52, 4.4 translate y * 14 Plain(Pewter, Satin) }
  torus { 45, 1.1 translate y * 8 Glow(Cyan) }
  Around(box { <-.6, 6, 14>, <.6, 7.4, 46> texture { Steel } }, 24, 0)
  Around(object { Slab(<0, 8, 52>, <4.4, 14, 8>, 2.4, 2) texture { Foil } }, 12, 15)
}

#declare Bridge = union {
  object { Plate(array[5] { <-15, 70>, <15, 70>, <19, 96>, <0, 122>, <-19, 96> }, 26, 14, 5) Plain(Carbon, Gloss) }
  Both(LightBar(<1, 37, 116>, <15, 37, 97>, 1.3))
  object { Slab(<0, 40, 88>, <7, 4, 11>, 2, 3) texture { Foil } }
  Both(cylinder { <10, 40, 76>, <13, 44, 54>, .6 texture { Steel } })
}

#declare Fittings = Both(union {
  TurretRing(TurretsAt[0])
  TurretRing(TurretsAt[1])
  object { Slab(SiloAt - y * 8, <21, 8, 23>, 2, 7) texture { Gunmetal } }
  object { Slab(EngineAt - y * 12, <24, 8, 40>, 2, 8) Plain(Pewter * .5, Satin) }
  // Trusses and fuel tanks bridge the gap between the spine and a prong.
  #for (Truss, 140, 290, 50)
    cylinder { <20, 0, Truss - 14>, <54, 0, Truss>, 2.6 texture { Steel } }
    cylinder { <20, 0, Truss + 14>, <54, 0, Truss>, 1.6 texture { Steel } }
    #if (Truss < 290 & !DAMAGE) FoilTank(<44, 5, Truss + 25>, 5.6, 13) #end
  #end
  #for (Station, 168, 322, 22)
    BowLight(<58, 8, Station>, <58, 8, Station + 9>, .7)
    BowLight(<114, 8, Station>, <114, 8, Station + 9>, .7)
  #end
  #for (Rail, 84, 88, 4) cylinder { <Rail, 8, 150>, <Rail, 8, 362>, .7 texture { Steel } } #end
  #for (Joint, 1, 3) Vent(<13 - Joint, 31.6 - Joint * 2, 86 + Joint * 44>, 3.4, 6, 5) #end
  #for (Scale, 0, 3, 2) Greebles(<134, 13, 104 + Scale * 54>, <6, 0, 10>, 9) #end
  Greebles(<70, 20, 78>, <18, 0, 9>, 22)
  Greebles(<98, 4, 10>, <3, 0, 50>, 20)
  Greebles(<42, 4, -96>, <4, 0, 26>, 16)
  Greebles(<10, 22, -100>, <8, 0, 16>, 16)
  Greebles(<80, 4, 102>, <36, 0, 2>, 16)
  Vent(<74, 20.2, 26>, 6, 12, 8)
  Vent(<68, 18.2, -34>, 9, 5, 4)
  BowLight(<126, 14, 306>, <125, 14, 356>, 1)
  LightBar(<150, 15, 0>, <158, 15, 14>, 1.2)
  Barrel(<136, 4, 346>, 1.8, 34)
  Nozzle(<15, 8, -126>, 13, 20)
})

#declare Model = union {
  object { Keel Plain(Carbon, Matte) }
  Breached(object { FlightDecks Scarred(Rgb(50, 58, 76)) })
  Breached(object { Armour Scarred(Ceramic * .72) })
  Breached(object { Spine Scarred(Ceramic * .72) })
  BurningDecks(4)
  object { Radiators }
  object { Fittings }
  object { Well }
  object { Bridge }
  TurretRing(<0, 30, 228>)
}

/*PAINT
<g fill="none" stroke="#d89420">
  <path d="M62-158V-340M110-158V-366" stroke-width="1.2"/>
  <path d="M70-318 86-332 102-318M70-328 86-342 102-328M70-338 86-352 102-338" stroke-width="3"/>
  <path d="M56-160H116" stroke-width="5" stroke-dasharray="4"/>
  <path d="M72-196H100V-230H72ZM72-256H100V-290H72Z" stroke-width=".9" stroke-dasharray="6 3"/>
</g>
<path d="M82-156H90V-362H82Z" fill="#10131c" opacity=".7"/>
<path d="M68-166H76V-310H68ZM96-166H104V-310H96Z" fill="#000" opacity=".16"/>
<path d="M119-352 150-320V-328L119-364Z M119-370 140-346V-350L119-376Z M150 30 172-4V-16L144 26Z
         M0-290 26-262V-254L0-280Z M0-202 34-170V-164L0-195Z M0-158 38-126V-120L0-151Z M0 72 40 84V78L0 66Z
         M36-56 96-50V-56L38-62Z" fill="#e09a1c"/>
<path d="M157-50H176V-296H152L158-200Z M0-120H5V-302H0Z M100-54 164-42V-74H100Z M52-8 92 16V4L56-16Z
         M40 56 94 46V40L44 48Z" fill="#2c3244"/>
<path class="shade" d="M124-92H140V-120H124ZM140-196H152V-222H140ZM76-30H94V-48H76ZM122-296H134V-316H122Z"/>
<path class="seam" d="M54-180H118M54-206H118M54-232H118M54-258H118M54-284H118M54-310H118M120-104H168M120-212H168
                      M142-70V-130M138-190V-244M120-312H154M16-124V-290M60-20V-96M84-50V-96M100 10H160M0 96H36
                      M20 56V126"/>
<path class="rivets" d="M128-82V-350M152-70V-290M8-124V-290M48-66H98M104 16 136 26"/>
*/

/*DECALS
<linearGradient id="soot" gradientUnits="userSpaceOnUse" x2="0" y1="-50" y2="-170">
  <stop stop-color="#181a22" stop-opacity="0"/><stop offset="1" stop-color="#181a22" stop-opacity=".8"/>
</linearGradient>
<path d="M-186 0H186V-400H-186Z" fill="url(#soot)" opacity="$DAMAGE"/>
*/
