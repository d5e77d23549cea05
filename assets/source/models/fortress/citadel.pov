/*SPRITES
size: [456, 320]
facing: 180
grime: 0.7
declare: {WRECKED: 0}
keys:
  turns: false
  altitude: 50
  flame_direction: 0
  flames: [[-150, -112, 13], [150, -112, 13], [-92, -128, 15], [92, -128, 15]]
sprites:
  citadel: {declare: {DAMAGE: 0}}
  citadel_wrecked: {declare: {DAMAGE: 0.6}}
*/
// The last boss's first form: a flying keep, with the Tempest's folded wings showing behind its crown.
#include "regalia.inc"

// Where the parts sit. A level's boss must use the same offsets.
#declare TurretsAt = array[2] { <66, 24, 56>, <190, 16, -18> }
#declare CannonAt = <126, 14, 36>;
#declare HangarAt = <104, 18, -58>;

#macro Tower(At, Radius)
  union {
    cone { -y * 14, Radius * 1.3, 0, Radius * 1.08 Lacquer(Night) }
    Around(object { Slab(<0, -8, Radius * 1.12>, <Radius * .24, 10, 3.4>, 1.2, 1) Lacquer(Bone) }, 10, 18)
    torus { Radius * .88, 1.1 texture { Gold } }
    cylinder { 0, y * .2, Radius * .85 texture { Gunmetal } }
    translate At
  }
#end

// One sector of a ring of armour, as an outline that starts straight ahead.
#macro Sector(Inner, Outer, Point, Angle)
  #local Corners = array[5] { vrotate(z * Inner, -y * Angle), vrotate(z * Outer, -y * Angle), z * Point,
                              vrotate(z * Outer, y * Angle), vrotate(z * Inner, y * Angle) }
  #local Outline = array[5];
  #for (I, 0, 4) #local Outline[I] = <Corners[I].x, Corners[I].z>; #end
  Outline
#end

#macro Flank()
  union {
    Chassis(array[10] { <0, 112>, <44, 96>, <92, 70>, <160, 62>, <206, 20>, <212, -50>, <170, -98>, <110, -112>,
                        <50, -104>, <0, -118> }, 0, 700)
    Nozzle(<150, 0, -94>, 11, 18)
    Nozzle(<92, 0, -108>, 13, 20)
    #for (I, 0, 3) Scythe(<10 + I * 13, -70>, <20 + I * 19, -110>, <6 + I * 19, -157 + I * 7>, 8, 9 - I * 2, Bone) #end
    // The tusks, and the outworks behind them.
    Scythe(<178, 10>, <226, 70>, <172, 150>, 15, 2, Bone)
    Scythe(<196, -40>, <226, -70>, <214, -132>, 11, 2, Blood)
    Scythe(<70, 66>, <92, 110>, <56, 146>, 9, 2, Blood)
    LoosePlate(array[5] { <156, 62>, <186, 56>, <210, 20>, <200, 6>, <156, 8> }, 9, 1.7, Blood)
    LoosePlate(array[5] { <140, -44>, <176, -44>, <208, -48>, <172, -98>, <140, -100> }, 9, 1.7, Bone)
    LoosePlate(array[4] { <136, -38>, <136, -12>, <162, 0>, <164, -38> }, 8, 1.3, Bone)
    LoosePlate(array[5] { <70, -90>, <132, -92>, <128, -110>, <104, -116>, <72, -108> }, 8, 1.3, Blood)
    Gills(<160, 16.4, -66>, 7, 7, Ember)
    Gills(<180, 16.4, 28>, 6, 4, Ember)
    #for (I, 0, 2) Hose(<66, 8, -20 + I * 8>, <104, 18, -26 + I * 9>, <140, 5, -26 + I * 7>, 3) #end
    Hose(<84, 8, 60>, <98, 12, 40>, <84, 8, 14>, 3.4)
    // The beds of the siege cannon and the hangar.
    object { Slab(CannonAt - y * 12, <27, 10, 42>, 3, 10) Lacquer(Night) }
    object { Slab(HangarAt - y * 16, <31, 14, 30>, 3, 9) Lacquer(Night) }
    #for (I, -1, 1, 2) cylinder { -z * 32, z * 32, 1 translate CannonAt + <I * 24, -2, 0> Lamp(Ice) } #end
    Vent(CannonAt - y * 1.8, 15, 34, 16)
    Vent(HangarAt - y * 1.8, 22, 22, 10)
    // The prow.
    Barrel(<24, 4, 96>, 3, 38)
    LoosePlate(array[5] { <16, 78>, <18, 112>, <36, 108>, <54, 84>, <40, 64> }, 9, 1.5, Bone)
    Plate(array[4] { <.3, 150>, <17, 112>, <15, 66>, <.3, 66> }, 14, 1.4, Bone)
    #for (I, 0, 1) Tower(TurretsAt[I], 19) #end
  }
#end

#declare Keep = union {
  cylinder { 0, y * 9, 76 texture { Gunmetal } }
  torus { 57, 1.5 translate y * 17 Lamp(Ember) }
  #for (I, 0, 11)
    object { LoosePlate(Sector(60, 78, 90, 13.6), 14, 1.4, Bone) rotate y * (15 + I * 30) }
    cone { <0, 22, 50>, 3, <0, 16, 84>, .6 rotate y * I * 30 texture { Gold } }
  #end
  #for (I, 0, 7) object { LoosePlate(Sector(32, 50, 57, 21), 24, 1.3, Blood) rotate y * I * 45 } #end
  Around(Jewel(<0, 30, 43>, 2.6, EyeCyan), 8, 22.5)
  cylinder { 0, y * 26, 32 texture { Gunmetal } }
}

#declare Model = union {
  Flank()
  object { Flank() scale <-1, 1, 1> }
  object { Keep }
  Scythe(<0, 70>, <0, 100>, <0, 136>, 5, 19, Blood)
}

/*PAINT
<path class="seam" d="M144 56H198M146 88H174M148 44V98M176 46V90M140 26H162M160-18H204M170-10V-56M22-88H46M22-100H38
                      M3-90H14M3-104H14M3-118H12M90 92V112M112 92V112M190-70 212-66M190-96 208-100M184-116 198-122"/>
<circle class="rivets" r="68"/>
<path class="rivets" d="M144 50H198M162-13H200M76 97H126"/>
<path d="M178 52 196 52 190 60 178 60ZM178 64H187L181 72H178ZM188-78 212-76 210-88 188-88Z" fill="#9c1016"/>
*/
