# yaml-language-server: $schema=squall.schema.json
# Stage 5: up a jungle river, over the falls and into a lost city, where the statues are only asleep.
#
# A sleeper is an enemy whose first mood has no movement and no guns. Put on the ground with `place`, it scrolls
# in as part of the scenery. The gargoyle, the totem and the idol in stock/jungle.yaml all work this way.
name: Jungle
ground: jungle
music: jungle
scroll: 50
weather: {clouds: 1, cloud_colour: dcf0e0, cloud_opacity: 0.3, falls: leaves, amount: 0.5, wind: -30}
rules:
  ship: {kit: [vulcan, vulcan, vulcan, vulcan, vulcan, missile, missile, missile]}
  mercy: {top_strip: 96} # by now the guns fill the screen, so let enemies get clear of the score before they are hit
  normal: {bullet_speed: 1.05, fire_rate: 1.11}

paths:
  down_the_scar: {points: [[22, 80], [44, 150]], end: stop} # that the airliner tore
  down_the_causeway: {points: [[0, 240]], end: stop}
  down_the_stairs: {points: [[0, 330]], end: stop}
  haul_road: {points: [[0, 200], [-14, 290], [-70, 338], [-180, 350], [-600, 350]], curve: smooth}
  over_the_falls:
    points: [[-30, 110], [30, 220], [-20, 340], [-140, 330], [-150, 200], [0, 130], [170, 190], [190, 400], [420, 520]]
    curve: smooth
  round_the_well:
    points: [[-70, 110], [-50, 250], [60, 310], [150, 250], [110, 140], [-40, 110], [-160, 230], [-90, 430], [340, 480]]
    curve: smooth

cues:
  - {ground: -1150, over: 3, weather: {clouds: 2, cloud_colour: e8f6f4, cloud_opacity: 0.3, wind: -20}} # spray
  - {ground: -1750, over: 3, weather: {clouds: 1, cloud_colour: dcf0e0, cloud_opacity: 0.25, falls: leaves}}
  - {ground: -2280, scroll: 30, over: 2} # linger over the terraces for the mantis
  - {ground: -2640, scroll: 50, over: 2}
  # A shower darkens the swamp, so that the gargoyles' eyes show.
  - ground: -3380
    scroll: 44
    over: 4
    weather: {clouds: 1, cloud_colour: a8c0b8, cloud_opacity: 0.3, falls: rain, amount: 0.5, light: dce8ec}
  - {ground: -4250, scroll: 52, over: 4, weather: {clouds: 1, cloud_opacity: 0.2, falls: leaves, light: fff8e8}}
  - {ground: -5750, scroll: 80, over: 2}
  # Brake so that the calendar's centre comes to rest near the top of the view, and creep on from there.
  - {ground: -6332, scroll: 4, over: 4, weather: {clouds: 0, falls: leaves, amount: 0.6, wind: 50, light: fff0dc}}
  - {ground: -6880, scroll: 0, over: 6} # however long the idol lasts, stop before the ground runs out

waves:
  # ---- The river ----
  - {at: 2.5, enemy: dragonfly, count: 6, every: 0.25, x: 90, together: true, section: River}
  # A wave with a `y` can start beside the field. These dart out of the trees, under the spread of the guns.
  - {after: 2, enemy: dragonfly, count: 6, every: 0.25, x: 540, y: 250, path: dragonfly_ambush, mirror: true}
  - {after: 1.5, enemy: carrier, x: 200}
  - {after: 1, enemy: dragonfly, count: 7, every: 0.25, x: 50, together: true, path: dragonfly_skim}
  - {after: 2, enemy: sunwheel, x: 400, mirror: true}
  - {after: 1.5, enemy: kite, count: 7, every: 0.4..0.7, x: 80..400}
  - {after: 2, enemy: gargoyle_roused, x: 140}
  - {after: 1.5, enemy: dragonfly, count: 7, every: 0.25, x: -60, y: 270, path: dragonfly_ambush}
  - {after: 2, enemy: sunwheel, count: 2, every: 1.4, x: 70..110}
  - {after: 2, enemy: dragonfly, count: 8, every: 0.3..0.5, x: 260..420, mirror: true}
  - {after: 2, enemy: missile_carrier, x: 300}
  - {after: 1, enemy: wasp, count: 2, every: 1, x: 80..120}
  - {enemy: scarab, place: [408, -140], path: down_the_scar, speed: 24}
  - {enemy: cache, place: [322, -396]} # by the airliner's nose
  - {enemy: boat, place: [120, -430]}
  - {enemy: boat, place: [250, -800]}
  - {enemy: boat, place: [200, -980]}
  - {enemy: boat, place: [300, -1100]}

  # ---- The falls: serpents swim over the brink and burst from the pool. Coils follow on their head's path. ----
  - {ground: -1180, enemy: dragonfly, count: 8, every: 0.3, x: 380, together: true, mirror: true, section: Falls}
  - {after: 1.6, enemy: serpent_swimming, x: 200, path: over_the_falls}
  - {after: 0.16, enemy: serpent_coil_swimming, count: 14, every: 0.14, x: 200, path: over_the_falls}
  - {after: 2.6, enemy: serpent_swimming, x: 280, path: over_the_falls, mirror: true}
  - {after: 0.16, enemy: serpent_coil_swimming, count: 14, every: 0.14, x: 280, path: over_the_falls, mirror: true}
  - {after: 3.4, enemy: dragonfly, formation: v, path: straight, x: 150}
  - {after: 1.2, enemy: dragonfly, formation: v, path: straight, x: 330}
  - {after: 1.2, enemy: gargoyle_roused, count: 2, every: 1.2, x: 100..380}
  - {after: 2, enemy: carrier, x: 160}
  - {after: 1, enemy: ace, count: 5, every: 0.3, x: 400, together: true, mirror: true}
  - {after: 2, enemy: sunwheel, count: 2, every: 1.2, x: 70..110}
  - {after: 2, enemy: dragonfly, count: 8, every: 0.25, x: 540, y: 260, path: dragonfly_ambush, mirror: true}
  - {after: 1.2, enemy: dragonfly, count: 6, every: 0.3..0.5, x: 60..240}
  - {enemy: scarab, place: [300, -2010]}
  - {enemy: scarab, place: [170, -2090]}
  - {enemy: scarab, place: [250, -2200]}

  # ---- The mantis, over the rice terraces ----
  - {ground: -2260, enemy: mantis, x: 240, section: Mantis}
  - {after: 5, enemy: dragonfly, count: 4, every: 0.3, x: -60, y: 300, path: dragonfly_ambush}
  - {after: 3, enemy: dragonfly, count: 4, every: 0.3, x: 540, y: 300, path: dragonfly_ambush, mirror: true}
  - {after: 2.5, enemy: kite, count: 6, every: 0.5, x: 80..400}
  - {after: 2.5, enemy: missile_carrier, x: 180}

  # ---- The sacred well, and the first sleepers ----
  - {enemy: gargoyle, place: [60, -2742]}
  - {enemy: gargoyle, place: [424, -2752]}
  - {ground: -2780, enemy: dragonfly, count: 8, every: 0.3..0.5, x: 140..300}
  - {ground: -2965, enemy: serpent_swimming, x: 230, path: round_the_well}
  - {after: 0.16, enemy: serpent_coil_swimming, count: 16, every: 0.14, x: 230, path: round_the_well}
  - {enemy: gargoyle, place: [76, -3092]}
  - {enemy: gargoyle, place: [410, -3092]}
  - {enemy: shrine, place: [240, -3138]}
  - {ground: -3240, enemy: carrier, x: 300}
  - {after: 1, enemy: lancer, count: 5, every: 0.4..0.7, x: 60..240}
  - {after: 1.5, enemy: sunwheel, count: 2, every: 1.4, x: 400, mirror: true}

  # ---- The causeway: every perch has its sleeper, and totems rise from the road between them ----
  - {ground: -3380, enemy: dragonfly, count: 6, every: 0.25, x: 420, together: true, mirror: true, section: Causeway}
  - {after: 5, enemy: dragonfly, count: 6, every: 0.25, x: -60, y: 260, path: dragonfly_ambush}
  - {after: 3, enemy: kite, formation: {shape: line, size: 4, spacing: 90}, count: 2, every: 1.6, x: 240}
  - {after: 3.5, enemy: gargoyle_roused, count: 3, every: 1.1, x: 80..400}
  - {after: 2.5, enemy: bomb_carrier, x: 240}
  - {after: 1, enemy: hunter, count: 3, every: 0.8, x: 80..400}
  - {enemy: gargoyle, place: [240, -3432], formation: {shape: line, size: 2, spacing: 220}}
  - {enemy: totem, place: [240, -3540]}
  - {enemy: gargoyle, place: [240, -3652], formation: {shape: line, size: 2, spacing: 220}}
  - {enemy: totem, place: [240, -3760]}
  - {enemy: gargoyle, place: [240, -3872], formation: {shape: line, size: 2, spacing: 220}}
  - {enemy: scarab, place: [240, -4070], formation: {shape: column, size: 3, spacing: 84}, path: down_the_causeway}

  # ---- The ball court, where the sunwheels are in play, and the great pyramid ----
  - {ground: -4260, enemy: sunwheel, count: 2, every: 2.4, x: 80}
  - {after: 1.2, enemy: sunwheel, count: 2, every: 2.4, x: 400, mirror: true}
  - {after: 4, enemy: dragonfly, formation: {shape: ring, size: 8, spacing: 50}, path: straight, speed: 140, x: 240}
  - {enemy: totem, place: [240, -4350]}
  - {enemy: shrine, place: [240, -4604], formation: {shape: line, size: 2, spacing: 340}}
  - {enemy: scarab, place: [240, -4780], formation: {shape: column, size: 2, spacing: 60}, path: down_the_stairs}
  - {enemy: totem, place: [240, -4700], formation: {shape: line, size: 2, spacing: 200}}
  # Two serpents wind down the pyramid, crossing as they go.
  - {ground: -4900, enemy: serpent, x: 70, section: Pyramid}
  - {after: 0, enemy: serpent, x: 410, mirror: true}
  - {after: 0.16, enemy: serpent_coil, count: 12, every: 0.14, x: 70}
  - {after: 0, enemy: serpent_coil, count: 12, every: 0.14, x: 410, mirror: true}
  - {after: 4, enemy: carrier, x: 240}
  - {enemy: gargoyle, place: [44, -4932]}
  - {enemy: gargoyle, place: [440, -4952]}
  - {enemy: shrine, place: [240, -5130]}

  # ---- The dig, where the enemy woke all this ----
  - {ground: -5260, enemy: gunship, x: 130}
  - {after: 1.5, enemy: dart, count: 6, every: 0.28, x: 440, together: true, path: strafe, mirror: true}
  - {after: 2, enemy: wasp, count: 2, every: 1, x: 70..110}
  - {after: 2, enemy: gunship, x: 350}
  - {after: 1.5, enemy: dragonfly, count: 10, every: 0.25..0.4, x: 60..260}
  - {after: 1, enemy: gargoyle_roused, count: 2, every: 1, x: 100..380}
  - {ground: -5270, enemy: road_tank, place: [420, -5600], count: 3, every: 1.5, speed: 60, path: haul_road}
  - {enemy: fuel_tank, place: [240, -5360]}
  - {enemy: flak, place: [130, -5460]}
  - {enemy: scarab, place: [270, -5550], speed: 14}

  # ---- The last avenue ----
  - {ground: -5800, enemy: dragonfly, formation: v, count: 2, every: 2.2, path: straight, speed: 240, x: 130..350}
  - {after: 1, enemy: dragonfly, count: 5, every: 0.22, x: -60, y: 280, path: dragonfly_ambush}
  - {after: 1.4, enemy: dragonfly, count: 5, every: 0.22, x: 540, y: 280, path: dragonfly_ambush, mirror: true}
  - {enemy: shrine, place: [240, -5922], formation: {shape: line, size: 2, spacing: 260}}
  - {enemy: totem, place: [240, -6010]}

  # ---- The idol, in the middle of the calendar ----
  - {enemy: idol, place: [240, -6330]}
