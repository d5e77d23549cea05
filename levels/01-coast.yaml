# yaml-language-server: $schema=squall.schema.json
# Stage 1: from the carrier, over the coast and the farms, through the enemy's airbase, and out to sea again.
#
# Each section begins with a wave tied to the `ground`, and the rest follow it by `after`. So a section stays with
# its landscape when the scrolling changes, and a wave can be moved without renumbering the others.
name: Coast
ground: coast
music: coast
scroll: 48

rules: # a level can change any of the stock rules; the first stage is a little gentler
  normal: {bullet_speed: 0.92, fire_rate: 0.85}

paths:
  # Roads, traced as offsets from where each convoy is placed.
  coast_road: {points: [[31, 129], [100, 200], [169, 271], [200, 400], [200, 560], [200, 900]], curve: smooth, end: stop}
  farm_road: {points: [[-22, 93], [-70, 150], [-118, 207], [-140, 300], [-140, 430], [-140, 800]], curve: smooth, end: stop}
  across: [[600, 0]]
  river_west: {points: [[95, 0]], end: bounce} # between the bridges
  river_east: {points: [[70, 0]], end: bounce}
  to_the_quay: {points: [[0, 80]], end: stop}
  down_the_road: {points: [[0, 620]], end: stop}

walls: # barriers on the airbase's apron, which the tanks patrol between
  - [70, -4400, 140, 20]
  - [70, -4130, 140, 20]
  - [270, -4400, 140, 20]
  - [270, -4130, 140, 20]
  - [50, -4400, 20, 290]
  - [410, -4400, 20, 290]
  - [230, -4320, 20, 130]

cues:
  - {ground: -4380, scroll: 28, over: 2} # slow down over the tank yard
  - {after: 5, scroll: 58, over: 2}
  - ground: -5250 # the sun begins to set over the docks
    scroll: 46
    over: 8
    weather: {cloud_colour: fff0dc, light: fff0dc}
  - ground: -5900 # the higher layers of cloud pass fastest, so they give speed to a slow scroll
    scroll: 23
    over: 6
    weather: {clouds: 4, cloud_colour: ffe6d0, cloud_opacity: 0.5, light: ffe8d4}
  - {ground: -7300, scroll: 0, over: 30} # however long the fight, stop before the ground repeats at -7680

waves:
  # ---- Open sea: one thing at a time ----
  - {at: 3, enemy: dart, count: 5, every: 0.3, x: 80..130, together: true}
  - {after: 2.5, enemy: dart, count: 5, every: 0.3, x: 350..400, together: true, mirror: true}
  - {after: 1.5, enemy: carrier, x: 240}
  - {after: 1.5, enemy: kite, count: 7, every: 0.4..0.9, x: 90..390}
  - {after: 2, enemy: dart, count: 6, every: 0.28, x: 40, together: true, path: strafe}
  - {enemy: boat, place: [150, -400]}
  - {enemy: boat, place: [320, -470]}

  # ---- The lighthouse and the harbour ----
  - {ground: -600, enemy: dart, formation: v, path: straight, x: 150, section: Harbour}
  - {after: 2, enemy: dart, formation: v, path: straight, x: 330}
  - {after: 0, enemy: kite, count: 8, every: 0.7..1.3, x: 60..420}
  - {after: 2, enemy: wasp, count: 2, every: 1.2, x: 70..110}
  - {after: 2.6, enemy: wasp, count: 2, every: 1.2, x: 370..410, mirror: true}
  - {after: 1.5, enemy: missile_carrier, x: 180}
  - {after: 1.5, enemy: kite, count: 6, every: 0.35, x: 300..380, together: true}
  - {after: 2.5, enemy: lancer, count: 5, every: 0.5..1, x: 60..260}
  - {after: 3, enemy: gunship, x: 120}
  - {after: 0, enemy: dart, count: 6, every: 0.28, x: 440, together: true, path: strafe, mirror: true}
  - {after: 1, enemy: dart, count: 7, every: 0.5..1, x: 260..420, mirror: true}
  - {enemy: flak, place: [400, -900]}
  - {enemy: boat, place: [70, -1010]}
  - {enemy: boat, place: [120, -1130]}
  - {enemy: cache, place: [330, -650]} # beside the lighthouse

  # ---- Farmland: convoys on the roads ----
  - {ground: -1560, enemy: ace, count: 4, every: 0.35, x: 90, together: true, section: Farmland}
  - {after: 2, enemy: carrier, x: 320}
  - {after: 0, enemy: dart, count: 12, every: 0.6..1.2, x: 60..420, path: dive}
  - {after: 1.5, enemy: ace, count: 4, every: 0.35, x: 390, together: true, mirror: true}
  - {after: 3.5, enemy: kite, formation: {shape: line, size: 4, spacing: 86}, count: 2, every: 1.5, x: 240}
  - {after: 4, enemy: hunter, count: 3, every: 0.6..1.2, x: 100..380}
  - {after: 0, enemy: wasp, count: 2, every: 2, x: 400, mirror: true}
  - {after: 4, enemy: dart, count: 6, every: 0.28, x: 50, together: true, path: strafe}
  - {after: 2.5, enemy: gunship, x: 360}
  - {after: 0, enemy: kite, count: 6, every: 0.3, x: 100..140, together: true}
  - {after: 2, enemy: lancer, count: 4, every: 0.5..0.9, x: 240..420, mirror: true}
  - {enemy: road_tank, place: [360, -1600], formation: {shape: column, size: 2, spacing: 70}, path: down_the_road}
  - {enemy: bat, place: [110, -1620]}
  - {enemy: flak, place: [260, -1750]}
  - {enemy: flak, place: [90, -1950]}
  - {ground: -1900, enemy: truck, place: [160, -2100], count: 4, every: 1, path: coast_road} # all set off unseen
  - {ground: -2420, enemy: road_tank, place: [-70, -2350], count: 3, every: 1.5, speed: 60, path: across}
  - {enemy: heavy_flak, place: [330, -2550]}

  # ---- The bomber ----
  - {ground: -2680, enemy: bomber, x: 240, section: Bomber}
  - {after: 4, enemy: dart, count: 4, every: 0.3, x: 50, together: true, path: dive}
  - {after: 3, enemy: dart, count: 4, every: 0.3, x: 430, together: true, path: dive, mirror: true}
  - {after: 2, enemy: carrier, x: 140}
  - {after: 1.5, enemy: kite, formation: {shape: v, size: 5, spacing: 50}, x: 330}
  - {after: 2, enemy: ace, count: 4, every: 0.35, x: 70, together: true}

  # ---- Forest and river: sleepers hang over the trees ----
  - {ground: -2850, enemy: truck, place: [300, -3000], count: 3, every: 1, path: farm_road}
  - {enemy: bat, place: [110, -3060]}
  - {enemy: bat, place: [390, -3100]}
  - {enemy: flak, place: [200, -3150]}
  - {enemy: boat, place: [130, -3297], path: river_west}
  - {enemy: boat, place: [400, -3297], path: river_east}
  - {enemy: heavy_flak, place: [400, -3450]}
  - {enemy: bat, place: [90, -3480]}
  - {enemy: bat, place: [210, -3530]}
  - {enemy: radar, place: [120, -3700]}
  - {ground: -3380, enemy: missile_carrier, x: 320, section: River}
  - {after: 1, enemy: kite, count: 6, every: 0.5..1, x: 80..400}
  - {after: 4, enemy: wizard, x: 300} # over the ruined castle
  - {after: 0, enemy: dart, count: 6, every: 0.3, x: 430, together: true, mirror: true}
  - {after: 4, enemy: dart, formation: {shape: ring, size: 8, spacing: 46}, path: straight, speed: 120, x: 200}
  - {enemy: road_tank, place: [300, -3860], formation: {shape: column, size: 2, spacing: 70}, path: down_the_road}

  # ---- The airbase ----
  - {ground: -3950, enemy: wasp, formation: {shape: line, size: 2, spacing: 70}, x: 110, section: Airbase}
  - {after: 2, enemy: carrier, x: 300}
  - {after: 0, enemy: kite, count: 10, every: 0.6..1.1, x: 60..420}
  - {after: 2, enemy: ace, count: 3, every: 0.4, x: 400, together: true, mirror: true}
  - {enemy: tank, place: [110, -4250]}
  - {enemy: tank, place: [180, -4340]}
  - {enemy: tank, place: [300, -4230]}
  - {enemy: tank, place: [370, -4330]}
  - {ground: -4400, enemy: hunter, count: 4, every: 0.8..1.4, x: 60..420}
  - {after: 2, enemy: dart, count: 6, every: 0.3, x: 50, together: true}
  - {after: 2, enemy: wasp, count: 2, every: 1, x: 400, mirror: true}
  - {enemy: fuel_tank, place: [90, -4560]}
  - {enemy: fuel_tank, place: [150, -4560]}
  - {enemy: fuel_tank, place: [90, -4620]}
  - {enemy: fuel_tank, place: [150, -4620]}
  - {ground: -4600, enemy: lancer, count: 6, every: 0.55, x: 280..320, path: straight} # scrambling down the runway
  - {after: 3.5, enemy: bomb_carrier, x: 150}
  - {after: 1, enemy: gunship, count: 2, every: 1.5, x: 100..380}
  - {after: 4.5, enemy: dart, count: 8, every: 0.3..0.7, x: 60..240}
  - {after: 2, enemy: kite, formation: {shape: line, size: 3, spacing: 60}, count: 2, every: 1.4, x: 340}
  - {enemy: flak, place: [180, -4850]}
  - {enemy: heavy_flak, place: [410, -4950]}
  - {enemy: radar, place: [120, -5150]}

  # ---- The docks ----
  - {ground: -5280, enemy: wizard, count: 2, every: 2.5, x: 120..360, section: Docks}
  - {after: 1, enemy: carrier, x: 240, speed: 90}
  - {after: 1, enemy: dart, count: 8, every: 0.4..0.8, x: 60..420, path: dive}
  - {after: 2, enemy: ace, count: 5, every: 0.3, x: 240, together: true, path: figure_eight}
  - {after: 2, enemy: missile_carrier, x: 300, speed: 110}
  - {after: 1, enemy: carrier, x: 150, speed: 110}
  - {after: 1.5, enemy: dart, formation: v, count: 3, every: 1.2, path: straight, speed: 220, x: 130..350}
  - {enemy: boat, place: [200, -5760], path: to_the_quay}
  - {enemy: boat, place: [290, -5830], path: to_the_quay}

  # ---- The Condor comes up the strait, once the sky is empty ----
  - {ground: -5940, wait_for: clear, enemy: condor, x: 240}
