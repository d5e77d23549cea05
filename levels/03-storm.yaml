# yaml-language-server: $schema=squall.schema.json
# Stage 3: out to sea, into the storm, through its eye, and after the fleet's flagship.
#
# Ships are `place`d on the ground, so that they keep clear of the painted rocks. Aircraft follow one another by
# `after`. The cues build the weather up, let it fall away in the eye, and bring it back for the boss.
name: Storm
ground: storm
music: storm
scroll: 60
weather: {clouds: 1, cloud_colour: 8c98a0, falls: rain, amount: 0.5, wind: -70}
rules:
  ship: {kit: [vulcan, vulcan, vulcan, vulcan, vulcan, missile, missile, missile]}
  mercy: {top_strip: 96} # shots pass enemies until they are this far in, so that they are seen
  normal: {bullet_speed: 0.9, fire_rate: 0.88}

paths:
  # Clockwise round the maelstrom, from the top.
  round_the_maelstrom:
    points: [[110, 45], [155, 155], [110, 265], [0, 310], [-110, 265], [-155, 155], [-110, 45]]
    curve: smooth
    end: loop
  out_of_the_maelstrom:
    points: [[40, -40], [100, 10], [70, 100], [-50, 120], [-140, 20], [-110, -120], [30, -170], [170, -90], [200, 300]]
    curve: smooth
  out_of_the_pen: {points: [[0, 50], [-40, 105], [-100, 165], [-110, 500]], curve: smooth}
  past_the_tanker: {points: [[0, 110], [-60, 220], [-135, 320], [-150, 700]], curve: smooth}

enemies:
  # Scenery. An enemy faces the way it goes, so one that walks a tiny circle spins on the spot.
  maelstrom:
    sprite: maelstrom
    layer: water
    radius: 0
    length: 200
    speed: 2
    path:
      points: [[1.4, 0.6], [2, 2], [1.4, 3.4], [0, 4], [-1.4, 3.4], [-2, 2], [-1.4, 0.6]]
      curve: smooth
      end: loop
  gas_flare: {sprite: fire, layer: ground, radius: 0}

  # A submarine of the pack comes up twice, and is gone.
  wolf:
    like: submarine
    health: 44
    speed: 76
    moods:
      lurk: {for: 3..4.5, next: surface, presence: submerged}
      surface: {for: 3, next: dive, sound: surface, guns: [{pattern: submarine_ping, first: 1, warn: 0.5}]}
      dive: {for: 1.5, next: strike, presence: submerged, sound: dive}
      strike: {for: 3.5, next: gone, sound: surface, guns: [{launch: harpoon, first: 1, sound: launch}]}
      gone: {presence: submerged, sound: dive}

  rig_gun: {like: destroyer_turret, layer: ground, radius: 20, drops: [medal]}

cues:
  - {ground: -1300, over: 8, weather: {clouds: 1, cloud_colour: 78848e, falls: rain, wind: -110, lightning: 9..14}}
  - {ground: -2750, scroll: 48, over: 2} # linger over the rigs
  - ground: -3700
    scroll: 58
    over: 4
    weather: {clouds: 2, cloud_colour: 6c7882, falls: rain, amount: 1.5, wind: -170, lightning: 4..7, light: e8f0f6}
  - {ground: -5660, scroll: 10, over: 2} # hang over the maelstrom
  - {after: 8, scroll: 68, over: 2}
  - {ground: -6100, over: 4, weather: {clouds: 1, cloud_colour: fff4e0, cloud_opacity: 0.25, wind: -10, light: fff6e4}}
  - ground: -7150
    scroll: 100
    over: 3
    weather: {clouds: 1, cloud_colour: 505a66, falls: rain, amount: 1.6, wind: -190, lightning: 3..6, light: e4ecf4}
  - {ground: -7520, scroll: 30, over: 3}
  - {ground: -9100, scroll: 0, over: 32} # the flagship loses way, and stops before the ground repeats at -9600

waves:
  # ---- The stacks: petrels, hydrofoils in the channel, and the first shadow under the water ----
  - {at: 2.5, enemy: petrel, count: 5, every: 0.3, x: 90, together: true, section: Stacks}
  - {after: 2.4, enemy: petrel, count: 5, every: 0.3, x: 520, y: 310, path: petrel_wheel, mirror: true}
  - {after: 2, enemy: carrier, x: 200}
  - {after: 1, enemy: kite, count: 6, every: 0.5..0.8, x: 80..400}
  - {after: 3.5, enemy: petrel, count: 6, every: 0.28, x: 520, y: 150, path: petrel_gust, mirror: true}
  - {after: 3, enemy: wasp, count: 2, every: 1, x: 70..110}
  - {after: 2.5, enemy: petrel, formation: v, path: straight, x: 330}
  - {after: 2, enemy: petrel, formation: v, path: straight, x: 150}
  - {ground: -330, enemy: hydrofoil, place: [272, -400], count: 3, every: 0.7, mirror: true}
  - {enemy: submarine, place: [300, -640]}
  - {enemy: cache, place: [100, -640]} # beside the lighthouse
  - {ground: -880, enemy: hydrofoil, place: [220, -1030], count: 3, every: 0.6}
  - {enemy: submarine, place: [340, -1110]}

  # ---- The wrecked tanker, and a minefield in its oil ----
  - {enemy: sea_mine, place: [130, -1240], formation: {shape: v, size: 5, spacing: 48}}
  - {enemy: destroyer, place: [150, -1480]}
  - {enemy: sea_mine, place: [70, -1700], formation: {shape: column, size: 3, spacing: 56}}
  - {enemy: submarine, place: [340, -1850]}
  - {ground: -1280, enemy: missile_carrier, x: 340}
  - {after: 1.5, enemy: petrel, count: 6, every: 0.28, x: 520, y: 310, path: petrel_wheel, mirror: true}
  - {after: 3.5, enemy: lancer, count: 4, every: 0.6, x: 280..420, mirror: true}
  - {after: 2.5, enemy: petrel, count: 6, every: 0.28, x: -40, y: 160, path: petrel_gust}
  - {after: 2.6, enemy: seaplane, x: 60} # late enough that its mines fall clear of the wreck

  # ---- The wind farm: a destroyer and hydrofoils come down the lane between the towers ----
  - {enemy: turbine, place: [70, -2072]}
  - {enemy: turbine, place: [390, -2132]}
  - {enemy: turbine, place: [100, -2252]}
  - {enemy: turbine, place: [60, -2432]}
  - {enemy: turbine, place: [380, -2492]}
  - {enemy: turbine, place: [90, -2612]}
  - {enemy: destroyer, place: [270, -2300]}
  - {enemy: submarine, place: [200, -2560]}
  - {ground: -2000, enemy: hydrofoil, place: [180, -2110], count: 3, every: 0.6, path: past_the_tanker}
  - {after: 1, enemy: carrier, x: 300}
  - {after: 1.5, enemy: ace, count: 5, every: 0.3, x: 390, together: true, mirror: true}
  - {after: 3, enemy: petrel, count: 6, every: 0.28, x: -40, y: 310, path: petrel_wheel}
  - {after: 2.5, enemy: seaplane, x: 420, mirror: true}
  - {ground: -2600, enemy: hydrofoil, place: [290, -2720], count: 3, every: 0.6, mirror: true}

  # ---- The oil field: guns and gas tanks on the decks, gunships between them ----
  - {ground: -2720, enemy: gunship, x: 360, section: Oil field}
  - {after: 2.5, enemy: petrel, count: 6, every: 0.28, x: -40, y: 170, path: petrel_gust}
  - {after: 3, enemy: missile_carrier, x: 130}
  - {after: 1, enemy: hunter, count: 3, every: 0.8, x: 80..400}
  - {after: 3, enemy: gunship, x: 110}
  - {after: 2, enemy: petrel, count: 6, every: 0.28, x: 520, y: 310, path: petrel_wheel, mirror: true}
  - {after: 3.5, enemy: kite, formation: {shape: line, size: 4, spacing: 70}, count: 2, every: 1.3, x: 300}
  - {after: 2.5, enemy: petrel, count: 6, every: 0.28, x: -40, y: 310, path: petrel_wheel}
  - {enemy: rig_gun, place: [160, -2830]}
  - {enemy: rig_tank, place: [268, -3054]}
  - {enemy: rig_tank, place: [324, -3054]}
  - {enemy: rig_tank, place: [268, -3110]}
  - {enemy: rig_tank, place: [324, -3110]}
  - {enemy: fort_gun, place: [400, -3190]}
  - {enemy: fort_gun, place: [220, -3410]}
  - {enemy: rig_tank, place: [220, -3510]}
  - {enemy: rig_tank, place: [220, -3570]}
  - {enemy: gas_flare, place: [410, -3546]}
  - {enemy: submarine, place: [345, -3620]}

  # ---- The ekranoplan. Its escort has a `y` below the view, and so comes from behind ----
  - {ground: -3860, enemy: ekranoplan, x: 240, section: Ekranoplan}
  - {ground: -4340, enemy: hydrofoil, x: 150, y: 690, count: 2, every: 0.6, speed: 200, path: hydrofoil_overtake}
  - {ground: -4500, enemy: kite, count: 4, every: 0.6, x: 80..400}

  # ---- The sea forts ----
  - {enemy: fort_gun, place: [154, -4693]}
  - {enemy: fort_gun, place: [326, -4693]}
  - {enemy: rig_tank, place: [240, -4811]}
  - {enemy: fort_gun, place: [101, -4856]}
  - {enemy: fort_gun, place: [379, -4856]}
  - {enemy: fort_gun, place: [240, -4957]}
  - {ground: -4850, enemy: carrier, x: 140}
  - {after: 2, enemy: petrel, count: 6, every: 0.28, x: 520, y: 150, path: petrel_gust, mirror: true}
  - {enemy: destroyer, place: [90, -5170]}
  - {enemy: destroyer, place: [390, -5260]}

  # ---- The wolf pack: six boats set off round the maelstrom unseen, and three more rise out of it ----
  - {enemy: maelstrom, place: [240, -5522]}
  - {ground: -4900, enemy: wolf, place: [240, -5675], count: 6, every: 2.1, path: round_the_maelstrom}
  - {ground: -5420, enemy: bomb_carrier, x: 240, section: Maelstrom}
  - {ground: -5670, enemy: wolf, place: [240, -5520], count: 3, every: 1.6, path: out_of_the_maelstrom}
  - {after: 4, enemy: petrel, count: 3, every: 0.3, x: 60, together: true}
  - {after: 3, enemy: petrel, count: 4, every: 0.3, x: 420, together: true, mirror: true}
  - {after: 2, enemy: seaplane, x: 60}
  - {enemy: sea_mine, place: [300, -6020], formation: {shape: ring, size: 6, spacing: 56}}

  # ---- The eye of the storm, and the submarines' harbour ----
  - {ground: -6080, enemy: carrier, x: 240, section: The eye}
  - {after: 1.5, enemy: kite, count: 8, every: 0.3, x: -40, y: 300, path: petrel_wheel}
  - {after: 1.2, enemy: kite, count: 8, every: 0.3, x: 520, y: 310, path: petrel_wheel, mirror: true}
  - {after: 2.8, enemy: wasp, count: 2, every: 1, x: 70..110}
  - {after: 6.5, enemy: petrel, formation: v, count: 2, every: 2, path: straight, x: 130..350}
  - {ground: -6260, enemy: hydrofoil, place: [256, -6400], count: 3, every: 0.6}
  - {enemy: rig_tank, place: [392, -6464]}
  - {enemy: rig_tank, place: [440, -6464]}
  - {enemy: submarine, place: [372, -6650], speed: 40, path: out_of_the_pen}
  - {enemy: fort_gun, place: [314, -6784]}
  - {enemy: fort_gun, place: [430, -6784]}
  - {enemy: destroyer, place: [220, -6960]}

  # ---- The Leviathan ----
  - {ground: -7330, enemy: leviathan, x: 240}
