/*SPRITES
size: [206, 368]
shear: 0.2
grime: 0.9
keys: {turns: false, altitude: 5}
sprites:
  juggernaut: {declare: {DAMAGE: 0, OPEN: 0}}
  juggernaut_damaged: {declare: {DAMAGE: 1, OPEN: 1}}
  juggernaut_wreck: {declare: {DAMAGE: 2, OPEN: 1}}
*/
// The Juggernaut's locomotive, with its firebox at the pivot under two doors.
#include "train.inc"

#declare Holes = union {
  Gash(<-20, 0, 70>, <13, 0, 22>) Gash(<28, 0, -62>, <14, 0, 15>) Gash(<-32, 0, -48>, <10, 0, 14>)
  Gash(<24, 0, 100>, <10, 0, 14>)
  #if (WRECKED) Gash(<0, 0, 10>, <42, 0, 60>) #end
}

#declare Casing = union {
  object { Slab(<0, 8, 10>, <49, 12, 112>, 4, 14) Armour(Blue) }
  // The boiler.
  Loft(array[6] { <160, 2, 2, 12>, <146, 17, 12, 15>, <120, 30, 20, 18>, <80, 34, 23, 18>, <44, 34, 23, 18>,
                  <30, 30, 20, 18> }, .85)
  // The cab.
  Slab(<0, 16, -68>, <42, 17, 27>, 6, 13)
  object { Slab(<0, 30, -68>, <22, 9, 17>, 4, 8) Armour(Blue) }
  Both(union {
    #for (Pipe, 0, 2) cylinder { <37 + Pipe * 4, 25 - Pipe * 2, -40>, <37 + Pipe * 4, 25 - Pipe * 2, 112>, 1.7 } #end
    texture { Steel }
  })
  Armour(White)
}

#declare Plough = Both(union {
  Facets(array[4] { <0, 3, 178>, <76, 3, 118>, <64, 10, 104>, <0, 16, 130> }, <26, 17, 134>)
  #for (Tusk, 0, 4) cone { <10 + Tusk * 15, 6, 160 - Tusk * 12>, 4.4, <14 + Tusk * 17, 4, 180 - Tusk * 12>, 0
                           texture { Steel } } #end
  Armour(Blue)
})

#declare Firebox = union {
  difference { cone { y * 16, 41, y * 34, 33 } cylinder { y * 24, y * 40, 27 } Armour(Navy) }
  torus { 28, 2 translate y * 34 Armour(Yellow) }
  Around(object { Slab(<0, 18, 36>, <4, 18, 6>, 2, 1.4) Armour(White) }, 8, 22.5)
  #if (WRECKED)
    Scrap(y * 27, <15, 0, 15>, 10, 12)
  #elseif (OPEN)
    Eye(y * 25, <27, 4, 27>, <.9, .09, 0>)
    #for (Bar, -21, 21, 7) box { <Bar - .9, 29, -27>, <Bar + .9, 31, 27> texture { Gunmetal } } #end
  #else
    cylinder { y * 24, y * 27, 27 Glow(rgb <.9, .1, .005>) }
    #for (Slat, -24, 18, 7) Both(object { Slab(<14.4, 26, Slat + 3>, <13, 7, 2.8>, 1.6, .4) Armour(Navy) }) #end
  #end
}

#declare Model = union {
  Underframe(-106, 124)
  Sponsons(-62)
  Sponsons(44)
  Breached(Casing, Holes)
  #if (DAMAGE) Furnace(<0, 10, 10>, <44, 4, 104>) #end
  object { Plough }
  object { Firebox }
  #for (Stack, 62, 112, 25)
    cone { <0, 34, Stack>, 11, <0, 48, Stack>, 9 Armour(Navy) }
    Fan(<0, 48.2, Stack>, 8)
  #end
  #for (Pane, -14, 10, 8) box { <Pane - 1, 36, -83.4>, <Pane + 5, 39.2, -79> Lamp(rgb EyeAmber) } #end
  Vent(<0, 39.2, -65>, 11, 7, 5)
  Both(union {
    Vent(<30, 33.2, -68>, 4, 12, 7)
    Machinery(<22, 37, 44>, <20, 35, 116>, 9)
    Machinery(<8, 20, -100>, <40, 20, -100>, 5)
  })
  #if (!WRECKED) Eye(<0, 27, 144>, <6, 4, 7>, EyeAmber) #end
}

/*PAINT
<path d="M14-46H22V-118L8-150H3L14-118Z M44-85H66V-79H44Z M44-1H66V5H44Z M44 83H66V89H44Z" fill="#24467c"/>
<path d="M28-46H31V-114H28Z" fill="#d62c14"/>
<path d="M22-158 70-120 66-114 18-152Z" fill="#fab814"/>
<path d="M68-66H92V-62H68Z M68-26H92V-22H68Z M68 40H92V44H68Z M68 80H92V84H68Z" fill="#c8d0d6"/>
<path class="seam" d="M0-50H34M0-74H34M0-99H33M0-124H28M24 46V92M24 52H42M24 86H40"/>
<path class="rivets" d="M0-52H34M0-76H34M0-101H33M0-126H27M58-116V100"/>
*/
