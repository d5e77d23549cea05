# yaml-language-server: $schema=squall.schema.json
# Stage 8: across the Moon, through the fortress's gate, down its trench and its halls, to the throne.
#
# It uses every kind of movement: paths, patrols, steering, sleepers and warps. The cues set the pace, and the last
# of them wait for a form of the boss to die, so that each form is fought over ground of its own.
name: Fortress
ground: fortress
music: fortress
scroll: 68
weather: {clouds: 0}

rules:
  ship: {kit: [vulcan, vulcan, vulcan, vulcan, vulcan, missile, missile, missile]}
  mercy: {top_strip: 96}
  normal: {bullet_speed: 0.9, fire_rate: 0.8} # eases the whole stage a little, on this difficulty alone

paths:
  # Roads, as offsets from where each column is placed.
  rover_track: {points: [[30, 170], [150, 340], [200, 550], [178, 780]], end: stop}
  down_the_road: {points: [[0, 300]], end: stop}
  across: [[700, 0]]

walls: # a patrol turns clockwise at whatever it meets, so four blocks send the reactor's spiders round and round
  - [376, -7408, 20, 20]
  - [50, -7442, 20, 20]
  - [84, -7652, 20, 20]
  - [410, -7618, 20, 20]

cues:
  - {ground: -1560, scroll: 12, over: 2.5} # halt before the gate
  - {after: 3, wait_for: gatekeeper, scroll: 185, over: 2.5} # the trench run begins when its keeper is gone
  - {ground: -3720, scroll: 62, over: 2.5, weather: {clouds: 0, falls: embers, wind: 20}}
  - {ground: -5200, over: 3, weather: {clouds: 0}}
  - {ground: -5400, pan: -30} # lean towards each dock in turn
  - {ground: -5800, pan: 30}
  - {ground: -6200, pan: player}
  - {ground: -6700, scroll: 56, over: 3, weather: {clouds: 0, falls: embers, amount: 0.6, wind: 0}}
  - {ground: -7400, over: 3, weather: {clouds: 0}}
  - {ground: -8380, scroll: 110, over: 2}
  - {ground: -8880, scroll: 2, over: 2.4, weather: {clouds: 0, falls: embers, amount: 0.5, wind: 0}}
  - {after: 1, wait_for: citadel, scroll: 58, over: 2, weather: {clouds: 0, lightning: 4..7}} # chase the Tempest
  - {after: 1, wait_for: tempest, over: 2, # the lights fail, and the fortress burns round the Eye
     weather: {clouds: 0, falls: embers, amount: 1.5, wind: 0, lightning: 3..5, light: c88c68}}
  - {ground: -10350, scroll: 0, over: 3} # come to rest over the heart, before the ground runs out

waves:
  # ---- The Moon: the guard comes out to meet you ----
  - {at: 2.5, enemy: sentinel, count: 4, every: 0.3, x: 90, together: true}
  - {after: 2, enemy: sentinel, count: 4, every: 0.3, x: 540, y: 200, path: sentinel_flank, mirror: true}
  - {after: 1.5, enemy: carrier, x: 200}
  - {after: 1, enemy: dart, count: 8, every: 0.4..0.7, x: 70..410}
  - {after: 2, enemy: shield_drone, count: 2, every: 0.8, x: 120..360}
  - {after: 3, enemy: sentinel, count: 5, every: 0.3, x: -60, y: 200, path: sentinel_flank}
  - {after: 2.2, enemy: sentinel, count: 5, every: 0.3, x: 430, together: true, path: sentinel_cross, mirror: true}
  - {after: 2, enemy: missile_carrier, x: 300}
  - {after: 1, enemy: dart, formation: v, count: 2, every: 1.6, path: straight, x: 130..350}
  - {after: 3, enemy: shield_drone, x: 240}
  - {after: 1, enemy: sentinel, count: 4, every: 0.5, x: 80..200}
  - {ground: -60, enemy: spider, place: [140, -300], count: 3, every: 1.2, path: rover_track} # all set off unseen
  - {enemy: cache, place: [345, -278]} # on the telescope's receiver
  - {enemy: pop_turret, place: [240, -630]}
  - {enemy: spider, place: [240, -1000], formation: {shape: column, size: 3, spacing: 70}, path: down_the_road}
  - {enemy: pop_turret, place: [156, -1030]}
  - {enemy: pop_turret, place: [324, -1030]}
  - {enemy: pop_turret, place: [110, -1170]}
  - {enemy: pop_turret, place: [370, -1170]}

  # ---- The gate ----
  - {ground: -1480, enemy: gatekeeper, x: 240, section: Gate}

  # ---- The trench run: hatches flash by, and the canyon's raptors overtake from behind ----
  - {ground: -1800, enemy: sentinel, formation: {shape: v, size: 3, spacing: 56}, count: 2, every: 1.2,
     path: straight, x: 180..300}
  - {after: 1.5, enemy: carrier, x: 240, speed: 90}
  - {after: 1, enemy: scramjet, count: 8, every: 0.35, x: 140..340, path: straight}
  - {after: 2, enemy: raptor, count: 2, every: 0.5, x: 60..110, y: 690}
  - {after: 2.2, enemy: raptor, count: 2, every: 0.5, x: 370..420, y: 690, mirror: true}
  - {after: 2.5, enemy: sentinel, formation: {shape: v, size: 5, spacing: 50}, path: straight, x: 240}
  - {after: 1.5, enemy: scramjet, count: 5, every: 0.35, x: 140..340, path: straight}
  - {enemy: pop_turret, place: [180, -2100]}
  - {enemy: pop_turret, place: [300, -2200]}
  - {enemy: reactor, place: [68, -2560]}
  - {enemy: reactor, place: [412, -2560]}
  - {enemy: pop_turret, place: [180, -2800]}
  - {enemy: pop_turret, place: [300, -3060]}
  - {ground: -3000, enemy: spider, place: [120, -3200], formation: {shape: line, size: 3, spacing: 90}, path: across}
  - {enemy: pop_turret, place: [180, -3380]}
  - {enemy: pop_turret, place: [300, -3590]}

  # ---- The foundry: turrets on the islands, and the first reaper over the furnace ----
  - {ground: -3900, enemy: shield_drone, count: 3, every: 0.9, x: 100..380, section: Foundry}
  - {after: 4, enemy: sentinel, count: 5, every: 0.3, x: -60, y: 260, path: sentinel_flank}
  - {after: 3, enemy: sentinel_hunter, count: 4, every: 0.6, x: 80..400}
  - {after: 3, enemy: sentinel, count: 5, every: 0.3, x: 540, y: 260, path: sentinel_flank, mirror: true}
  - {after: 3, enemy: reaper, x: 240}
  - {after: 2, enemy: sentinel, count: 6, every: 0.6, x: 70..220}
  - {after: 2, enemy: reaper, x: 140}
  - {after: 1, enemy: shield_drone, formation: {shape: line, size: 2, spacing: 280}, x: 240}
  - {enemy: spider, place: [240, -4200], formation: {shape: column, size: 3, spacing: 70}, path: down_the_road}
  - {enemy: pop_turret, place: [70, -4330]}
  - {enemy: pop_turret, place: [400, -4350]}
  - {enemy: pop_turret, place: [130, -4470]}
  - {enemy: pop_turret, place: [350, -4490]}
  - {enemy: reactor, place: [240, -4500]}

  # ---- The shipyard: what was met on the way is made here, in the order of the stages ----
  - {ground: -5150, enemy: carrier, x: 160, section: Shipyard}
  - {after: 0.5, enemy: quad, count: 9, every: 0.3, x: 240..400, mirror: true}
  - {after: 2.5, enemy: petrel, count: 6, every: 0.3, x: 80, together: true}
  - {after: 2, enemy: raptor, count: 2, every: 0.5, x: 370..420, y: 690, mirror: true}
  - {after: 2.5, enemy: dragonfly, count: 9, every: 0.25, x: -60, y: 260, path: dragonfly_ambush}
  - {after: 2.5, enemy: wolf, formation: {shape: v, size: 5, spacing: 56}, x: 200}
  - {after: 1.5, enemy: wolf, count: 2, every: 0.4, x: 550, y: 100..200}
  - {after: 1.5, enemy: missile_carrier, x: 300}
  - {after: 2, enemy: phantom, count: 3, every: 0.8, x: 100..380}
  - {after: 2.5, enemy: scramjet, count: 5, every: 0.3, x: -60, y: 40..200, path: scramjet_slash}
  - {ground: -5480, enemy: spider, place: [-60, -5545], count: 4, every: 1, speed: 75, path: across}
  - {ground: -5890, enemy: spider, place: [540, -5955], count: 4, every: 1, speed: 75, path: across, mirror: true}

  # ---- The shaft: spiders cross the bridges, and reapers warp in over the drop ----
  - {ground: -6480, enemy: sentinel, count: 5, every: 0.3, x: 540, y: 260, path: sentinel_flank, mirror: true}
  - {after: 2.5, enemy: reaper, x: 160}
  - {after: 2.5, enemy: reaper, x: 320}
  - {after: 2, enemy: sentinel, formation: {shape: ring, size: 6, spacing: 62}, path: straight, speed: 130, x: 240}
  - {after: 3, enemy: reaper, x: 240}
  - {after: 2.5, enemy: sentinel_hunter, count: 4, every: 0.6, x: 80..400}
  - {enemy: pop_turret, place: [240, -6670]}
  - {ground: -6620, enemy: spider, place: [-50, -6670], count: 2, every: 1.2, speed: 50, path: across}
  - {enemy: reactor, place: [240, -7050]}
  - {ground: -7000, enemy: spider, place: [530, -7050], count: 2, every: 1.2, speed: 50, path: across, mirror: true}

  # ---- The reactor ----
  - {ground: -7380, enemy: carrier, x: 300, section: Reactor}
  - {after: 1, enemy: scramjet, count: 6, every: 0.4, x: -60, y: 40..200, path: scramjet_slash}
  - {after: 3.5, enemy: shield_drone, count: 2, every: 1, x: 100..380}
  - {after: 4, enemy: sentinel, count: 4, every: 0.3, x: -60, y: 280, path: sentinel_flank}
  - {after: 4, enemy: sentinel, count: 4, every: 0.3, x: 430, together: true, path: sentinel_cross, mirror: true}
  - {after: 2.5, enemy: reaper, x: 240}
  - {enemy: spider, place: [386, -7500]}
  - {enemy: {like: spider, patrol: left}, place: [200, -7430]}
  - {enemy: {like: spider, patrol: up}, place: [94, -7530]}
  - {enemy: {like: spider, patrol: right}, place: [260, -7608]}
  - {enemy: reactor, place: [100, -7850]}
  - {enemy: reactor, place: [380, -7850]}
  - {enemy: reactor, place: [240, -7990]}
  - {enemy: reactor, place: [100, -8130]}
  - {enemy: reactor, place: [380, -8130]}

  # ---- The throne: a guard of honour, and then the Citadel ----
  - {ground: -8380, enemy: bomb_carrier, x: 240, speed: 90, section: Throne}
  - {after: 0, enemy: sentinel, count: 5, every: 0.35, x: 70}
  - {after: 0, enemy: sentinel, count: 5, every: 0.35, x: 410, mirror: true}
  - {ground: -8880, enemy: citadel, x: 240}
