# yaml-language-server: $schema=squall.schema.json
# Stage 2: in from the suburbs at dusk, over the river and through the towers, to the walkers in the great plaza.
#
# It shows two ways to keep a vehicle on a street. Traffic follows a `path` traced from the road. A `patrol` needs no
# path: it drives straight on and turns right at each obstacle, so four roadblocks are enough to make it a circuit.
name: City
ground: city
music: city
scroll: 54
weather: {clouds: 0} # the long shadows are in the ground itself
rules:
  normal: {bullet_speed: 0.88, fire_rate: 0.75} # gentler than usual, since so many guns share the view
  mercy: {top_strip: 80} # the ship's guns now cover the whole top edge, so let enemies come further in
  ship: {kit: [vulcan, vulcan, vulcan, missile, missile]}

paths:
  # Roads, as offsets from where each convoy is placed.
  high_street: {points: [[0, 90], [5, 180], [22, 268], [39, 357], [49, 446], [47, 536], [22, 622]], curve: smooth}
  top_deck:
    points: [[-51, 74], [-88, 156], [-117, 241], [-146, 326], [-193, 402], [-265, 455], [-349, 489], [-436, 508],
             [-526, 515], [-700, 504]]
    curve: smooth
  works_road: {points: [[16, 88], [56, 168], [103, 245], [135, 329], [140, 419], [140, 560]], curve: smooth}
  bridge: {points: [[-280, 580]], end: stop}
  pilgrims_way: {points: [[36, 81], [106, 137], [168, 201], [180, 289], [180, 410]], curve: smooth}
  park_road: {points: [[11, 89], [9, 179], [2, 269], [-2, 359], [6, 448], [14, 538]], curve: smooth, end: stop}
  across: [[700, 0]]
  parked: {points: [[0, 4]], end: stop}

walls:
  # Round the cathedral square, with a gate in each side that is too narrow for a dozer.
  - [101, -3869, 124, 20]
  - [255, -3869, 124, 20]
  - [101, -3631, 124, 20]
  - [255, -3631, 124, 20]
  - [101, -3849, 20, 94]
  - [101, -3725, 20, 94]
  - [359, -3849, 20, 94]
  - [359, -3725, 20, 94]
  # Roadblocks downtown: four round two blocks, and one that turns the avenue's traffic into the circuit.
  - [50, -5839, 40, 20]
  - [429, -5820, 20, 40]
  - [390, -5441, 40, 20]
  - [31, -5480, 20, 40]
  - [210, -5441, 60, 20]

cues:
  - {ground: -2380, scroll: 16, over: 2} # hang over the bridge for the Skycrane
  - {ground: -2630, scroll: 60, over: 2}
  - {ground: -3860, scroll: 30, over: 2} # the cathedral square
  - {ground: -4040, scroll: 66, over: 2}
  - {ground: -4880, scroll: 20, over: 2} # the stadium
  - {ground: -5070, scroll: 52, over: 2}
  - {ground: -6150, scroll: 120, over: 3} # down the mall
  - ground: -7076 # stop with the whole plaza in view
    scroll: 0
    over: 3
    weather: {clouds: 0, falls: embers, wind: 40}

waves:
  # ---- Suburbs: drones, and the first convoy ----
  - {at: 2.5, enemy: quad, count: 6, every: 0.25, x: 80, together: true}
  - {after: 2, enemy: quad, count: 6, every: 0.25, x: 520, y: 190, path: quad_flank, mirror: true}
  - {after: 1.5, enemy: carrier, x: 200}
  - {after: 1, enemy: dart, formation: v, path: straight, x: 120}
  - {after: 1.5, enemy: tiltrotor, x: 350}
  - {after: 1.5, enemy: quad, count: 4, every: 0.5, x: 60..200}
  - {ground: -150, enemy: apc, place: [240, -560], count: 2, every: 1.3, path: high_street}
  - {enemy: missile_truck, place: [-60, -188], path: [[87, 15], [207, 27], [297, 30], [387, 26], [660, 58]], speed: 70}
  - {enemy: radar, place: [385, -394]} # on the superstore

  # ---- The interchange: a convoy sweeps down the top deck ----
  - {ground: -680, enemy: kite, count: 6, every: 0.5..0.8, x: 80..300, section: Motorway}
  - {after: 3.5, enemy: missile_carrier, x: 160}
  - {after: 1, enemy: quad, formation: {shape: ring, size: 8, spacing: 44}, path: straight, speed: 130, x: 150}
  - {after: 2.5, enemy: ace, count: 5, every: 0.3, x: 400, together: true, mirror: true}
  - {after: 2, enemy: quad, count: 8, every: 0.3, x: -40, y: 210, path: quad_flank}
  - {ground: -700, enemy: apc, place: [552, -1141], count: 5, every: 0.95, speed: 88, path: top_deck}
  - {enemy: missile_truck, place: [228, -1140], path: parked}
  - {enemy: missile_truck, place: [254, -1230], path: parked}

  # ---- The gasworks ----
  - {ground: -1330, enemy: tiltrotor, count: 2, every: 2.6, x: 90..200}
  - {after: 1.5, enemy: dart, count: 6, every: 0.28, x: 440, together: true, path: strafe, mirror: true}
  - {after: 3, enemy: carrier, x: 330}
  - {after: 0.5, enemy: quad, count: 10, every: 0.4, x: 280..420, mirror: true}
  - {after: 4, enemy: lancer, count: 5, every: 0.5, x: 60..260}
  - {enemy: gasometer, place: [334, -1435]}
  - {enemy: gasometer, place: [436, -1485]}
  - {enemy: gasometer, place: [340, -1565]}
  - {ground: -1420, enemy: apc, place: [100, -1860], count: 3, every: 1.2, path: works_road}

  # ---- The bridge, and the Skycrane ----
  - {ground: -1950, enemy: quad, formation: {shape: v, size: 7}, path: straight, x: 320, section: Bridge}
  - {after: 1.5, enemy: tiltrotor, x: 380}
  - {after: 1, enemy: quad, count: 8, every: 0.25, x: -40, y: 240, path: quad_flank}
  - {ground: -1960, enemy: missile_truck, place: [400, -2535], count: 2, every: 3.6, speed: 80, path: bridge}
  - {after: 1.8, enemy: apc, place: [400, -2535], count: 2, every: 3.6, speed: 80, path: bridge}
  - {enemy: boat, place: [-50, -2230], path: [[600, 130]], speed: 50}
  - {ground: -2340, enemy: skycrane, x: 240}
  - {after: 6, enemy: dart, count: 4, every: 0.3, x: 50, together: true, path: dive}
  - {after: 4, enemy: dart, count: 4, every: 0.3, x: 430, together: true, path: dive, mirror: true}
  - {after: 3, enemy: quad, count: 5, every: 0.7, x: 80..200}
  - {enemy: cache, place: [100, -2528]} # at the hub of the big wheel

  # ---- The terminus: guns on the roofs ----
  - {ground: -2720, enemy: carrier, x: 160}
  - {after: 4, enemy: quad, count: 8, every: 0.25, x: 520, y: 230, path: quad_flank, mirror: true}
  - {after: 2.5, enemy: tiltrotor, x: 200}
  - {after: 3.5, enemy: quad, formation: {shape: line, size: 5, spacing: 60}, path: weave, x: 220}
  - {ground: -2690, enemy: apc, place: [-70, -2660], count: 3, every: 0.9, speed: 90, path: across}
  - {enemy: rooftop_gun, place: [364, -2862]}
  - {enemy: rooftop_gun, place: [27, -3103]}
  - {enemy: rooftop_gun, place: [362, -3202]}

  # ---- The old town: dozers circle the cathedral square ----
  - {ground: -3330, enemy: missile_truck, place: [240, -3610], count: 3, every: 1.5, speed: 55, path: pilgrims_way}
  - {ground: -3400, enemy: ace, count: 5, every: 0.3, x: 80, together: true, section: Cathedral}
  - {after: 2, enemy: missile_carrier, x: 140}
  - {after: 1, enemy: quad, count: 6, every: 0.3, x: 410, together: true, mirror: true}
  - {after: 5, enemy: kite, count: 5, every: 0.8, x: 60..420}
  - {after: 3, enemy: quad, count: 7, every: 0.25, x: -40, y: 200, path: quad_flank}
  - {after: 1, enemy: tiltrotor, x: 370}
  - {after: 1, enemy: quad, count: 7, every: 0.25, x: 520, y: 170, path: quad_flank, mirror: true}
  - {enemy: {like: dozer, patrol: left}, place: [300, -3650]}
  - {enemy: {like: dozer, patrol: up}, place: [140, -3680]}
  - {enemy: dozer, place: [340, -3770]}
  - {enemy: {like: dozer, patrol: right}, place: [150, -3830]}
  - {enemy: {like: dozer, patrol: right}, place: [280, -3830]}

  # ---- The park ----
  - {ground: -4120, enemy: carrier, x: 130, section: Stadium}
  - {after: 0.5, enemy: quad, count: 12, every: 0.22, x: 240, together: true, path: figure_eight, speed: 220}
  - {after: 2.5, enemy: gunship, x: 120}
  - {after: 2, enemy: lancer, count: 6, every: 0.45, x: 240..420, mirror: true}
  - {after: 2.5, enemy: dart, formation: v, count: 2, every: 1.4, path: straight, x: 130..350}
  - {ground: -4180, enemy: apc, place: [440, -4550], count: 3, every: 1, path: park_road}
  - {ground: -4580, enemy: apc, place: [-70, -4550], count: 3, every: 0.9, speed: 90, path: across}

  # ---- The stadium: a rocket battery on the pitch, and then a swarm takes off from the centre spot ----
  - {enemy: missile_truck, place: [165, -4790], path: parked}
  - {enemy: missile_truck, place: [315, -4790], path: parked}
  - {enemy: missile_truck, place: [165, -4866], path: parked}
  - {enemy: missile_truck, place: [315, -4866], path: parked}
  - {enemy: quad_hangar, place: [240, -4825]}
  - {ground: -4780, enemy: bomb_carrier, x: 360}
  - {ground: -5060, enemy: tiltrotor, x: 90}

  # ---- Downtown: guns on the towers, and patrols between the roadblocks ----
  - {ground: -5220, enemy: quad, count: 6, every: 0.3, x: 400, together: true, mirror: true, section: Downtown}
  - {after: 5, enemy: kite, count: 5, every: 0.6, x: 100..380}
  - {after: 4, enemy: dart, count: 6, every: 0.28, x: 40, together: true, path: strafe}
  - {after: 7, enemy: ace, count: 5, every: 0.3, x: 80, together: true}
  - {enemy: rooftop_gun, place: [158, -5242]}
  - {enemy: office_block, place: [322, -5328]}
  - {enemy: office_block, place: [160, -5536]}
  - {enemy: rooftop_gun, place: [340, -5562]}
  - {enemy: rooftop_gun, place: [144, -5722]}
  - {enemy: office_block, place: [323, -5730]}
  - {enemy: office_block, place: [158, -5876]}
  - {enemy: rooftop_gun, place: [314, -6042]}
  - {enemy: {like: dozer, patrol: left}, place: [380, -5460]}
  - {enemy: {like: dozer, patrol: left}, place: [200, -5460]}
  - {enemy: dozer, place: [410, -5640]}
  - {enemy: dozer, place: [240, -5660]}
  - {enemy: {like: dozer, patrol: right}, place: [90, -5800]}
  - {enemy: apc, place: [240, -6000], path: {points: [[0, 140]], end: stop}} # halts short of the circuit

  # ---- The arch and the mall: a guard of honour ----
  - {ground: -6160, enemy: quad, formation: {shape: v, size: 7}, count: 3, every: 1.3, path: straight, x: 160..320}
  - {ground: -6240, enemy: apc, place: [-70, -6204], path: {points: [[220, 0]], end: stop}, speed: 110}
  - {ground: -6240, enemy: apc, place: [550, -6204], path: {points: [[-220, 0]], end: stop}, speed: 110}
  - {enemy: missile_truck, place: [130, -6320], path: parked}
  - {enemy: missile_truck, place: [350, -6320], path: parked}
  - {ground: -6480, enemy: quad, count: 7, every: 0.22, x: -40, y: 220, path: quad_flank, speed: 220}
  - {after: 1, enemy: quad, count: 7, every: 0.22, x: 520, y: 150, path: quad_flank, speed: 220, mirror: true}

  # ---- The twins, each a boss with its own gauge. Pollux comes later, so one advances as the other backs away ----
  - {ground: -6900, enemy: castor, place: [152, -7384], path: walker_pacing}
  - {ground: -6900, enemy: pollux, place: [328, -7528], path: walker_pacing}
