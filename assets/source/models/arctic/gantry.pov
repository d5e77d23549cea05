/*SPRITES
size: [350, 290]
grime: 0.9
declare: {WRECKED: 0, DAMAGE: 0}
keys: {turns: false, altitude: 5}
sprites:
  gantry: {}
  gantry_damaged: {declare: {DAMAGE: 0.85}}
  gantry_wreck: {declare: {WRECKED: 1}}
*/
// The launch cradle, with the Zenith lying on it and sockets for the parts that the game draws over it.
#include "rocket.inc"

// Where the parts sit. The boss must use the same offsets.
#declare TurretAt = <112, -14, -108>;
#declare TankAt = <140, -20, -30>;
#declare RackAt = <100, -14, 62>;

#declare Cradle = union {
  // The ramp's rails and sleepers, which show once the rocket has gone.
  #for (Sleeper, -90, 130, 20) Slab(<0, -34, Sleeper>, <40, 6, 4>, 1.4, 1) #end
  Both(union {
    cylinder { <18, -27, -104>, <18, -27, 140>, 2.6 texture { Steel } }
    Caterpillar(<142, -40, 84>, <17, 10, 40>, 7, .5)
    Caterpillar(<142, -40, -98>, <17, 10, 40>, 7, .5)
    Plate(array[8] { <34, 128>, <80, 128>, <146, 92>, <170, 10>, <170, -62>, <140, -134>, <78, -134>, <34, -90> },
          -36, -25, 7)
    union {
      Slab(TurretAt - y * 14, <24, 13, 24>, 5, 12)
      Slab(RackAt - y * 14, <25, 13, 29>, 4, 8)
      Slab(TankAt - y * 8, <27, 7, 31>, 3, 12)
      Slab(<58, -26, 106>, <17, 20, 17>, 4, 5)
      Scorched(Ash, DAMAGE)
    }
    torus { 16.4, 1.3 translate TurretAt texture { Steel } }
    Vent(<58, -5.8, 106>, 9, 9, 6)
    Vent(<140, -22, 26>, 13, 12, 7)
    Vent(<66, -22, -116>, 9, 6, 4)
    // The service tower lies along the ramp, and its arms reach over to the rocket.
    union {
      Truss(<58, 4, 14>, <58, 4, 90>, 8, 8)
      #for (Arm, 30, 86, 28) Truss(<66, 12, Arm>, <(WRECKED ? 44 : 25), 22, Arm>, 4.4, 6) #end
      Enamel(Rgb(226, 164, 30))
    }
    #for (Arm, 30, 86, 28)
      Slab(<68, -20, Arm>, <6, 36, 6>, 2, 2)
      box { <66, 16, Arm - 2>, <70, 16.3, Arm + 2> Lamp(Ice) }
    #end
    // Fuel lines run in from the tank.
    #for (Line, 0, 2)
      #declare Elbow = <122 - Line * 4, -14, 20 - Line * 5>;
      union {
        cylinder { <134 - Line * 5, -14, -4>, Elbow, 1.8 }
        sphere { Elbow, 2.3 }
        cylinder { Elbow, Elbow * <0, 1, 1> + x * 30, 1.8 }
        texture { Steel }
      }
    #end
    // Pumps and gas bottles crowd the deck.
    #for (Bottle, 0, 3)
      cylinder { <112, -21, -66 - Bottle * 4.6>, <146, -21, -66 - Bottle * 4.6>, 2.1 Enamel(Bone * .7) }
    #end
    object { Slab(<129, -24, -73>, <2, 6, 10>, .8, .5) Scorched(Crimson, DAMAGE) }
    object { Slab(<98, -24, -6>, <10, 9, 11>, 2.4, 3) Scorched(Crimson, DAMAGE) }
    Vent(<98, -14.8, -6>, 5, 6, 4)
    Vent(<99, -22, 101>, 13, 4, 3)
  })
  Scorched(Charcoal * 1.25, DAMAGE)
}

#if (WRECKED)
  #declare Model = union {
    Gutted(Cradle, <-104, 0, 20>, <34, 1, 44>)
    Scrap(<110, 0, -20>, <40, 0, 80>, 22, 14)
  }
#else
  #declare Model = union {
    object { Cradle }
    FirstStage(0)
    object { UpperStage() translate UpperStageAt }
    Both(union { object { Booster(0) translate InnerBoosterAt } object { Booster(0) translate OuterBoosterAt } })
  }
#end

/*PAINT
<path d="M84-122 142-90 164-12M164 62 137 128H124" fill="none" stroke="#e8b422" stroke-width="5"/>
<path d="M84-122 142-90 164-12M164 62 137 128H124" fill="none" stroke="#151515" stroke-width="5" stroke-dasharray="5"/>
<path d="M130-78H137L147-44H130Z" fill="#b81814"/>
<path class="seam" d="M80-128V-30M110-30H160M112 66H166M126-90V-40M112-4V84M84-96H134"/>
<path class="rivets" d="M83-120V-94M114-27H158M114 69H160"/>
*/
