/*SPRITES
size: [368, 232]
facing: 180
grime: 0.9
keys: {turns: false, altitude: 66, flame_direction: 0, flames: [[-44, -56, 13], [44, -56, 13], [0, -104, 9]]}
sprites:
  condor: {declare: {DAMAGE: 0, WRECKED: 0}}
  condor_damaged: {declare: {DAMAGE: 1, WRECKED: 0}}
  condor_wrecked: {declare: {DAMAGE: 2, WRECKED: 1}}
*/
// The hull of the Condor, a flying wing, with empty sockets for the parts that the game draws over it.
#include "condor.inc"
#include "damage.inc"

// Where the parts sit. A level's boss must use the same offsets.
#declare CannonAt = <0, 21, 46>;
#declare TurretAt = <69, 13, 4>;
#declare EngineAt = <103, 8, -14>;
#declare PodAt = <139, 5, -24>;

#declare Fuselage = Loft(array[8] { <106, .4, .4, 0>, <96, 7.4, 6, 0>, <72, 16, 13, 1>, <40, 22, 18, 2>,
                                    <0, 27, 20, 2>, <-40, 23, 17, 2>, <-72, 14, 11, 2>, <-96, 7, 6, 2> }, 1)
#declare MainWing = Both(Wing(array[5] { <10, 76, -56, 11>, <36, 44, -46, 11>, <90, 20, -38, 8>,
                                         <150, -10, -44, 4.8>, <173, -28, -50, 2.4> }))
#declare Tailplane = Both(object { Wing(array[2] { <8, -64, -92, 3.8>, <62, -88, -104, 1.8> }) translate y * 4 })
#declare FinsAndCanards = Both(union {
  object { Wing(array[2] { <0, -74, -102, 2.4>, <24, -96, -110, 1> }) rotate z * 64 translate <40, 4, 0> }
  Wing(array[2] { <10, 88, 68, 2.2>, <39, 68, 60, 1> })
})
#declare InnerEngineAt = <44, 8, 4>;
#declare InnerCowlings = Both(Cowling(InnerEngineAt, 11, 48))
#declare InnerFittings = Both(EngineFittings(InnerEngineAt, 11, 48))

// Armour that follows the surface of Shell, inside the outline of Stencil.
#macro Plating(Shell, Stencil)
  object { Shell translate y * 1.3 clipped_by { Stencil } }
#end

#declare Armour = union {
  // The wing's leading edge.
  Plating(MainWing, Both(prism {
    0, 40, 11, <14, 80>, <38, 46>, <92, 22>, <174, -20>, <174, -34>, <150, -18>, <90, 10>, <80, 20>, <36, 32>,
    <14, 56>, <14, 80>
  }))
  // The beak, and the shoulders beside the core.
  Plating(Fuselage, prism { 4, 40, 6, <0, 110>, <12, 100>, <12, 86>, <-12, 86>, <-12, 100>, <0, 110> })
  Plating(Fuselage, Both(prism { 4, 40, 6, <13, 70>, <24, 60>, <30, 24>, <19, 30>, <16, 52>, <13, 70> }))
}

// One blade of the trailing edge, rooted at At and swept outwards by Splay degrees.
#macro Feather(At, HalfWidth, Length, Splay)
  intersection {
    Slab(<0, -1, 3 - Length / 2>, <HalfWidth, 2.8, Length / 2 + 3>, 1.1, .5)
    plane { <-.9, .8, -1>, 0 translate <HalfWidth - 1, 0, -Length> }
    rotate z * 9
    rotate <0, -Splay, 0>
    translate At
  }
#end

#declare Feathers = Both(union {
  #for (I, 0, 3) Feather(<59 + I * 7, .6, -37>, 3.8, 22 - I * 2, 0) #end
  #for (I, 0, 5) Feather(<126 + I * 7.4, .2, -39 - I * 1.2>, 3.9, 15 + I * 2, 2 + I * 2) #end
})

#declare TipTanks = Both(union {
  Loft(array[4] { <-8, .2, .2, 0>, <-22, 3.6, 3.6, 0>, <-50, 3.8, 3.8, 0>, <-72, .4, .4, 0> }, 1)
  sphere { 0, 1 scale <1.4, 1.4, 3> translate <0, 3.2, -30> Lamp(rgb <1, .1, .04>) }
  translate x * 173
})

#macro Socket(At, Radius)
  union {
    cylinder { -y * 8, 0, Radius texture { Gunmetal } }
    torus { Radius, 1 }
    Around(box { <-.7, 0, Radius - 2.6>, <.7, .6, Radius> }, 16, 0)
    texture { Steel }
    translate At
  }
#end

// A flat bed with two rails, for an engine or a pod.
#macro Cradle(At, HalfWidth, HalfLength)
  union {
    object { Slab(-y * 6, <HalfWidth, 6, HalfLength>, 1, 4) texture { Gunmetal } }
    Both(cylinder { <HalfWidth / 2, 0, 3 - HalfLength>, <HalfWidth / 2, 0, HalfLength - 3>, 1.2 texture { Steel } })
    translate At
  }
#end

#declare Spine = union {
  Slab(<0, 10, 46>, <14, 10.6, 17>, 3, 7)
  Socket(CannonAt, 13.6)
  Slab(<0, 12, 0>, <22, 11, 27>, 4, 11)
  Socket(y * 23.4, 17)
  #for (I, 0, 4)
    Slab(<0, 8, -33 - I * 11.4>, <13.5 - I * 1.9, 14.4 - I * 2.3, 5.9>, 2.5, 3)
    Vent(<0, 22.6 - I * 2.3, -33 - I * 11.4>, 6.4 - I * 1.1, 2.2, 3)
  #end
  Nozzle(<0, 2, -96>, 7, 10)
}

#declare Cockpit = union {
  object {
    Loft(array[4] { <97, .6, .6, 6>, <89, 5.4, 4.6, 7.6>, <77, 8, 7, 9.6>, <65, 6.6, 5, 13> }, 1.2)
    #if (WRECKED) Glass(Rgb(10, 34, 36)) #else Glass(Rgb(0, 190, 160)) #end
  }
  #for (I, 0, 1)
    torus { 5.6 + I * 2.3, .65 rotate x * 90 scale <1, .88, 1> translate <0, 7.7 + I * 1.9, 88 - I * 11> }
  #end
  texture { Gunmetal }
}

#declare WingFittings = Both(union {
  Slab(TurretAt - y * 9, <13.4, 8.6, 14.6>, 2.4, 6)
  Socket(TurretAt, 11)
  Cradle(EngineAt, 19.6, 25)
  Cradle(PodAt, 13, 15)
  // Fuel lines and their clamps run along the wing's root.
  #for (I, 0, 2)
    cylinder { <25, 15, -40>, <25, 15, 24 - I * 3>, .95 translate <2.6, -1.5, 0> * I texture { Steel } }
    Slab(<27.5, 8, -30 + I * 21>, <4.6, 8.6, 1.5>, .8, .5)
  #end
  // The fixed guns.
  Barrel(<15, 3, 72>, 1.6, 30)
  Barrel(<27, 4, 52>, 1.9, 30)
  Vent(<12.4, 20, 29>, 2.2, 3.6, 3)
  box { <17, 20, -22>, <18.2, 21.6, -15> Lamp(Cyan) }
})

#declare Radiators = Both(union { Slab(<69, 2, -20>, <11, 7.4, 7.4>, 2, 2) Vent(<69, 9.6, -20>, 7.4, 4, 4) })

#declare Model = union {
  union {
    Holed(Fuselage)
    Holed(MainWing)
    Holed(Tailplane)
    Holed(FinsAndCanards)
    Holed(InnerCowlings)
    Weathered(Alloy)
  }
  union {
    Holed(Armour)
    Holed(Feathers)
    #if (DAMAGE < 2) object { TipTanks } #end
    Holed(Radiators)
    object { Spine }
    object { WingFittings }
    Holed(InnerFittings)
    Weathered(Slate)
  }
  object { Cockpit }
  #if (DAMAGE) Innards(Fuselage, 2) Innards(MainWing, 0) Innards(Tailplane, 4) Innards(InnerCowlings, 8) #end
}

/*PAINT
<path d="M8 62 64 87V92L8 70Z M32 30H56V44H32Z M32-52H56V-46H32Z" fill="#4e5c78"/>
<path d="M12 86 62 99V106H12Z" fill="#59626f"/>
<path d="M155 21 160 25V45L155 44Z M163 27 165.4 29V46H163Z M51 84H58V106H51Z M34-76H40V-58H34Z
         M32-44H56V-39H32Z" fill="#d8601a"/>
<path d="M32-37.6H56V-36H32Z M169 17H178V21H169Z M55 47 84 43V44.6L55 48.6Z
         M122 46 168 56V58L122 47.6Z" fill="#e8e6dc"/>
<path d="M56 31H83M122 41 152 43" stroke="#e8b422" stroke-width="2.6"/>
<path d="M56 31H83M122 41 152 43" stroke="#151515" stroke-width="2.6" stroke-dasharray="2.5"/>
<path d="M0-68 9-62 15-66 14-60 8-57 0-62Z" fill="#f4f2e8"/>
<path class="shade" d="M20 72H30V86H20ZM33 12H55V22H33ZM14 40H24V54H14ZM40 80H50V95H40Z"/>
<path class="light" d="M58-26 70-22V-12H58ZM30 78H40V90H30ZM33-34H55V-22H33Z"/>
<path class="seam" d="M56 34H84M152 12V44M162 20V47M58-36V-10M70-30V-12M82-25V-8M104-14V-8M124-4V44M138 2V10
                      M33-34H55M33-22H55M33-6H55M33 12H55M33 22H55M0-98H8M16-44H34M14 40H34M8 54H34M6 68H18M0 88H12
                      M12 86 62 99M20 70V96M30 74V98M40 78V100M12-72 36-63M14 28 19 40 15 62M22-58 30-46"/>
<path class="rivets" d="M58-28 90-15 150 14 170 31M12 74 50 89M35-32V10M53-32V10M17 30 21 40 17 60"/>
*/
