/*SPRITES
size: [148, 108]
facing: 180
grime: 1.1
keys:
  turns: false
  altitude: 44
  flame_direction: 0
  flames: [[-40, -21, 7], [-22, -23, 8], [22, -23, 8], [40, -21, 7]]
sprites:
  bomber: {declare: {DAMAGED: 0}}
  bomber_damaged: {grime: 2.4, declare: {DAMAGED: 1}}
*/
// A four-engined heavy bomber with a twin tail.
#include "airframe.inc"

#declare Hull = Painted(Rgb(170, 194, 202), Bright)
#declare Armour = Painted(Rgb(76, 96, 122), Satin)

#macro Engine(At, Radius, Front, Back)
  union {
    object { Pod(At, Radius, Front, Back) texture { Hull } }
    Intake(At + z * Front, Radius * .85)
    Nozzle(At + z * Back, Radius * .85, Radius)
    Vent(At + <0, Radius, Back + 8>, Radius * .45, 3.4, 4)
    Slab(At + <0, Radius * .5, Front - 14>, <Radius * .55, Radius * .75, 5.5>, 1, 1.3)
    Eye(At + <0, Radius * 1.25, Front - 12>, <1.1, .5, 1.1>, EyeAmber)
  }
#end

#macro Turret(At, Radius)
  union {
    cylinder { -y * 4, 0, Radius * 1.25 texture { Gunmetal } }
    torus { Radius * 1.2, .45 texture { Steel } }
    object { Slab(0, <.9, .8, 1> * Radius, Radius * .4, Radius * .45) Plain(Rgb(200, 36, 24), Gloss) }
    Both(Barrel(<.32, .35, .6> * Radius, .55, Radius * 2))
    translate At
  }
#end

#declare Airframe = union {
  Loft(array[8] { <46, .6, .6, 0>, <41, 5, 4, 0>, <30, 8.6, 7, .5>, <14, 11, 9, 1>, <-4, 11, 9, 1>, <-20, 8, 7, 1>,
                  <-35, 5, 4.6, 1>, <-46, 2.6, 2.6, 1> }, 1)
  Both(union {
    Wing(array[5] { <4, 28, -18, 5>, <15, 17, -15, 5>, <44, 8, -14, 3.8>, <62, -1, -15, 2.2>, <68, -6, -16, 1.2> })
    object { Wing(array[2] { <2, -27, -42, 2.2>, <26, -36, -46, 1.2> }) translate y * 2.5 }
    object { Wing(array[2] { <0, -31, -47, 1.6>, <11, -42, -51, .7> }) rotate z * 66 translate <24, 2.5, 0> }
  })
  texture { Hull }
}

#declare Fittings = union {
  Canopy(<0, 5.4, 33>, <4.2, 3.8, 6.6>, Rgb(255, 130, 0))
  Slab(<0, 4, 6>, <7.6, 7, 20>, 2.6, 4)
  Turret(<0, 12, 13>, 4.6)
  Vent(<0, 11.2, 1>, 3.6, 3, 4)
  Eye(<0, 11, -7>, <2.6, 1.4, 2.6>, EyeRed)
  torus { 3, .7 translate <0, 11.2, -7> texture { Steel } }
  #for (I, 0, 2) Slab(<0, 3, -18.5 - I * 7>, <5.4 - I, 6.4 - I * 1.2, 3.2>, 1.3, 1.3) #end
  object { Turret(0, 2.6) rotate y * 180 translate <0, 5.4, -41> }
  Both(union {
    Engine(<22, 3, 0>, 5.6, 24, -18)
    Engine(<40, 2.4, 0>, 4.8, 17, -16.5)
    Barrel(<5.4, 0, 36>, .8, 12)
    #for (I, 0, 1) cylinder { <12.4 + I * 1.8, 5.4, -10>, <12.4 + I * 1.8, 5.4, 12>, .6 texture { Steel } } #end
    #for (I, 0, 1) Slab(<13.3, 2, -5 + I * 12>, <2.2, 4.6, .9>, .4, .3) #end
    Vent(<31.4, 4.2, 2>, 2, 3.6, 4)
    #for (I, 0, 2) Missile(<49 + I * 4.6, -2.4, -4 - I * 2.3>, 1.3, 17, Rgb(220, 40, 20)) #end
    object { Pod(<68, 0, 0>, 2.1, 0, -19) }
    cone { <68, 0, 0>, 1.5, <68, 0, 7>, .1 texture { Steel } }
    Eye(<68, 2, -6>, <.9, .6, 1.4>, EyeRed)
  })
  texture { Armour }
}

// A hole in the skin: bare ribs over embers, inside a rim of peeled plates.
#macro Wound(At, Radius, Seed)
  #local Random = seed(Seed);
  union {
    cylinder {
      -y, 0, Radius * .85
      Glow(pigment { granite scale 14 color_map { [.35 rgb .004] [.5 rgb <.35, .02, 0>] [.75 rgb <1.6, .55, .04>] } })
    }
    #for (I, -1, 1) cylinder { <I * .45, 0, -.9> * Radius, <I * .3, 0, .9> * Radius, .4 texture { Black } } #end
    #for (I, 1, 9)
      object {
        Facets(array[3] { <-.42, 0, 1.05>, <.42, 0, 1.05>, <rand(Random) * .4 - .2, .4, .45 + rand(Random) * .3> },
               <0, .3, .9>)
        scale Radius * (.85 + rand(Random) * .4)
        rotate y * (I * 40 + rand(Random) * 20)
        Plain(rgb .015 + pow(rand(Random), 4) * .12, Matte)
      }
    #end
    scale <1, 1, 1.25>
    translate At
  }
#end

#declare Model = union {
  object { Airframe }
  object { Fittings }
  #if (DAMAGED)
    Wound(<52, 3.6, -5>, 5.4, 1)
    Wound(<-22, 9.8, 3>, 4.6, 2)
    Wound(<-57, 3, -7>, 3.6, 3)
    Wound(<7, 11.2, -3>, 4, 4)
    Wound(<-14, 4.6, -38>, 3.2, 5)
  #end
}

/*PAINT
<path d="M9-24 15-17 44-8 62 1 69 6V9L61 4.5 43-4 14-13 9-18Z M0-47H7V-41H0Z M4 27 26 36V38.5L4 30Z" fill="#34425a"/>
<path d="M10 9H46L66 12V19H10Z M4 38 24 43V47H4Z" fill="#52647a"/>
<path d="M56-3H61V17H56Z M62.5 1H64.2V17H62.5Z M16-21H28V-17H16Z M35-14.5H45V-11.5H35Z M24 43H31V52H24Z"
      fill="#c8241a"/>
<path d="M54.4-4H56V17H54.4Z M16-17H28V-16H16Z M35-11.5H45V-10.7H35Z" fill="#f4f0e4"/>
<path d="M28 7.5H35" stroke="#eab422" stroke-width="2"/>
<path d="M28 7.5H35" stroke="#151515" stroke-width="2" stroke-dasharray="1.4"/>
<path class="shade" d="M46 2H51V9H46Z M12 33H17V40H12Z M6-26H11V-19H6Z"/>
<path class="light" d="M46-3 53 0V2H46Z M17 35 22 37V41H17Z"/>
<path class="seam" d="M10 9H46L66 12M31 9V15M51-1V15M46 2H56M16-12H28M16 1H28M16 14.5H28M35 3H45M0-41H6M5-26H10
                      M6 16H10M4 25H8M4 38 24 43M12 31V43M18 33V45"/>
<path class="rivets" d="M28-7 35-4.5M46-1 66 9.5M46 7.5 54 8.5M6 32.5 23 39.5M9.2-16V14"/>
*/

/*DECALS
<radialGradient id="soot"><stop offset=".45" stop-color="#0a0706"/><stop offset="1" stop-opacity="0"/></radialGradient>
<g fill="url(#soot)" opacity="$DAMAGED">
  <ellipse cx="52" cy="8" rx="12" ry="17"/><ellipse cx="-22" cy="3" rx="11" ry="22"/>
  <ellipse cx="-57" cy="9" rx="8" ry="11"/><ellipse cx="7" cy="9" rx="9" ry="20"/>
  <ellipse cx="-14" cy="40" rx="8" ry="9"/><ellipse cx="38" cy="-6" rx="4" ry="7"/>
  <circle cx="-6" cy="-27" r="2"/><circle cx="-33" cy="-5" r="2"/><circle cx="-41" cy="4" r="2.5"/>
  <circle cx="17" cy="39" r="2"/><circle cx="23" cy="-14" r="2.5"/><circle cx="-48" cy="6" r="1.5"/>
</g>
*/
