# yaml-language-server: $schema=squall.schema.json
# Stage 7: over the clouds at dawn, through a hurricane, across the night side, and up the elevator into orbit.
#
# It shows three things. `weather` cues turn the sky into space as the ground does. Debris has `releases`, so one
# wave of rocks becomes many targets. And the boss's hangars `launch` the same fighters that the waves bring.
name: Orbit
ground: orbit
music: orbit
scroll: 66
weather: {clouds: 1, cloud_colour: f0dcb4, cloud_opacity: 0.36}

rules:
  ship: {kit: [vulcan, vulcan, vulcan, vulcan, vulcan, missile, missile, missile]}
  mercy: {top_strip: 96}
  normal: {fire_rate: 1.07}

paths:
  down_the_spine: {points: [[0, 740]], end: stop} # the tracks end at the terminal
  round_the_eye: # anticlockwise, as the storm turns
    points: [[0, 150], [40, 300], [170, 370], [290, 290], [290, 160], [180, 110], [110, 200], [190, 330], [460, 420]]
    curve: smooth

cues:
  - {ground: -1400, scroll: 50, over: 3, weather: {clouds: 2, cloud_colour: b4c4dc, cloud_opacity: 0.3, lightning: 3..5}}
  - {ground: -2150, scroll: 85, over: 3, weather: {clouds: 1, cloud_colour: f0dcb4, cloud_opacity: 0.36}}
  - {ground: -2720, scroll: 40, over: 3, weather: {clouds: 0}} # above the last cloud
  - {ground: -3420, scroll: 75, over: 3}
  - {ground: -3980, scroll: 62, over: 4, weather: {clouds: 0, falls: stars, amount: 0.5}}
  - {ground: -4450, scroll: 46, over: 2} # linger over the terminal
  - {ground: -4900, scroll: 68, over: 3}
  - {ground: -5650, scroll: 52, over: 3, weather: {clouds: 0, falls: stars}}
  - {ground: -7150, scroll: 60, over: 2}
  - {ground: -7480, scroll: 19, over: 3} # the Moon sinks slowly behind the Ark
  - {ground: -8700, scroll: 0, over: 20} # the nebula comes to rest before it runs out, while the stars drift on

waves:
  # ---- The sea of cloud: each new craft is met alone first ----
  - {at: 2.5, enemy: scramjet, count: 4, every: 0.3, x: 90..130, together: true}
  - {after: 1.8, enemy: scramjet, count: 4, every: 0.3, x: 350..390, together: true, mirror: true}
  - {after: 1.2, enemy: carrier, x: 240}
  - {after: 0.8, enemy: shrike, count: 5, every: 0.28, x: 80, together: true}
  - {after: 2, enemy: phantom, x: 240}
  - {after: 1.5, enemy: kite, formation: {shape: v, size: 5, spacing: 48}, x: 160}
  - {after: 1, enemy: shrike, count: 6, every: 0.26, x: 540, y: 230, path: shrike_flank, mirror: true} # from the side
  - {after: 2, enemy: sky_mine, formation: {shape: line, size: 3, spacing: 110}, x: 260}
  - {after: 1.5, enemy: scramjet, count: 6, every: 0.35..0.6, x: 200..420, mirror: true}
  - {after: 2, enemy: phantom, count: 2, every: 0.9, x: 100..380}
  - {after: 1.5, enemy: wasp, count: 2, every: 0.8, x: 70..110}
  - {after: 1.5, enemy: scramjet, count: 5, every: 0.3, x: -60, y: 40..200, path: scramjet_slash}
  - {enemy: orbit_sentinel, place: [150, 0]}
  - {enemy: orbit_sentinel, place: [430, -330]}
  - {enemy: orbit_sentinel, place: [368, -450]}
  - {enemy: orbit_sentinel, place: [66, -960]}
  - {enemy: cache, place: [172, -850]} # inside the observatory's dome

  # ---- The hurricane: flights wheel round the eye, and phantoms come out of it ----
  - {ground: -1380, enemy: shrike, count: 8, every: 0.26, x: 70, together: true, path: round_the_eye, section: Hurricane}
  - {after: 1.5, enemy: missile_carrier, x: 330}
  - {after: 1.5, enemy: scramjet, formation: {shape: v, size: 3, spacing: 56}, x: 370, mirror: true}
  - {after: 1.5, enemy: sky_mine, formation: {shape: ring, size: 5, spacing: 70}, x: 240}
  - {after: 1.5, enemy: shrike, count: 7, every: 0.26, x: -60, y: 260, path: shrike_flank}
  - {after: 1, enemy: ace, count: 6, every: 0.26, x: 60, together: true, path: round_the_eye}
  - {after: 2, enemy: phantom, count: 3, every: 0.7, x: 140..340}
  - {after: 2.5, enemy: shrike, count: 8, every: 0.26, x: 70, together: true, path: round_the_eye}
  - {after: 1, enemy: scramjet, count: 6, every: 0.3, x: 540, y: 40..220, path: scramjet_slash, mirror: true}
  - {after: 1.5, enemy: gunship, x: 380}
  - {after: 1, enemy: scramjet, count: 8, every: 0.3..0.5, x: 60..280}
  - {after: 1, enemy: phantom, count: 2, every: 1.5, x: 100..380}
  - {after: 1.5, enemy: carrier, x: 160}
  - {after: 0.5, enemy: shrike, count: 6, every: 0.28, x: 420, together: true, path: shrike_scissors}
  - {after: 1.2, enemy: shrike, count: 6, every: 0.28, x: 60, together: true, path: shrike_scissors, mirror: true}
  - {after: 2, enemy: lancer, count: 5, every: 0.4, x: 220..420, mirror: true}

  # ---- The dirigible, over the coasts as night comes on ----
  - {ground: -2700, enemy: dirigible, x: 240, section: Dirigible}
  - {after: 6, enemy: shrike, count: 3, every: 0.3, x: 540, y: 290, path: shrike_flank, mirror: true}
  - {after: 4, enemy: shrike, count: 3, every: 0.3, x: -60, y: 290, path: shrike_flank}
  - {after: 3, enemy: kite, count: 6, every: 0.6..0.9, x: 70..410}
  - {after: 2.5, enemy: scramjet, count: 4, every: 0.5, x: 60..200}

  # ---- The night side and the aurora ----
  - {ground: -3450, enemy: satellite, x: 340}
  - {after: 1, enemy: carrier, x: 150}
  - {after: 1, enemy: hunter, count: 3, every: 0.5, x: 80..400}
  - {after: 1.5, enemy: satellite, x: 120}
  - {after: 1, enemy: scramjet, count: 6, every: 0.3, x: 400, together: true, mirror: true}
  - {after: 2, enemy: phantom, count: 3, every: 0.8, x: 100..380}
  - {after: 2.5, enemy: satellite, formation: {shape: line, size: 2, spacing: 250}, x: 240}
  - {after: 1.5, enemy: shrike, count: 6, every: 0.26, x: -60, y: 240, path: shrike_flank}

  # ---- The elevator's terminal, and the solar farm ----
  - {ground: -4330, enemy: missile_carrier, x: 240, section: Elevator}
  - {after: 2, enemy: shrike, count: 5, every: 0.28, x: 540, y: 260, path: shrike_flank, mirror: true}
  - {after: 1.5, enemy: scramjet, count: 5, every: 0.3, x: -60, y: 60..220, path: scramjet_slash}
  - {after: 1.5, enemy: sky_mine, count: 4, every: 0.6, x: 60..420}
  - {after: 3, enemy: phantom, count: 2, every: 1, x: 100..380}
  - {after: 2.5, enemy: scramjet, formation: {shape: v, size: 5, spacing: 46}, path: straight, x: 140}
  - {after: 2, enemy: satellite, x: 390}
  - {after: 1.5, enemy: bomb_carrier, x: 130}
  - {after: 1.5, enemy: scramjet, formation: {shape: v, size: 5, spacing: 46}, path: straight, x: 340}
  - {after: 1.5, enemy: satellite, x: 90}
  - {after: 2, enemy: ace, count: 5, every: 0.3, x: 410, together: true, mirror: true}
  - {after: 2, enemy: wreckage, x: 110}
  - {enemy: fuel_sphere, place: [117, -4340], formation: {shape: line, size: 2, spacing: 54}}
  - {enemy: fuel_sphere, place: [363, -4340], formation: {shape: line, size: 2, spacing: 54}}
  - {enemy: orbit_sentinel, place: [240, -4440], formation: {shape: line, size: 2, spacing: 120}}
  - {enemy: orbit_sentinel, place: [240, -4560], formation: {shape: line, size: 2, spacing: 120}}
  - {enemy: fuel_sphere, place: [117, -4660], formation: {shape: line, size: 2, spacing: 54}}
  - {enemy: fuel_sphere, place: [363, -4660], formation: {shape: line, size: 2, spacing: 54}}
  - {enemy: orbit_sentinel, place: [240, -4937], formation: {shape: line, size: 2, spacing: 124}}
  - {enemy: fuel_sphere, place: [240, -5152], formation: {shape: line, size: 2, spacing: 124}}
  - {enemy: orbit_sentinel, place: [240, -5367], formation: {shape: line, size: 2, spacing: 124}}
  - {ground: -4620, enemy: orbit_gun_car, place: [223, -5500], count: 3, every: 1.4, path: down_the_spine}
  - {ground: -5000, enemy: orbit_gun_car, place: [257, -5500], count: 3, every: 1.4, path: down_the_spine}

  # ---- The debris field, and the ring station that it broke ----
  - {ground: -5560, enemy: asteroid, x: 330, mirror: true, section: Debris}
  - {after: 1, enemy: asteroid, count: 4, every: 2, x: 50..220}
  - {after: 1, enemy: asteroid, count: 4, every: 2, x: 260..430, mirror: true}
  - {after: 0, enemy: asteroid_medium, count: 7, every: 0.9..1.5, x: -60, y: 0..220}
  - {after: 0, enemy: asteroid_small, count: 14, every: 0.4..0.8, x: 540, y: 0..260, mirror: true}
  - {after: 1.5, enemy: carrier, x: 240}
  - {after: 1.5, enemy: phantom, count: 3, every: 1.6, x: 100..380}
  - {after: 4, enemy: wreckage, count: 4, every: 2.2, x: 260..420, mirror: true}
  - {after: 1.5, enemy: shrike, count: 6, every: 0.26, x: -60, y: 240, path: shrike_flank}
  - {after: 3, enemy: satellite, x: 380}
  - {after: 2, enemy: phantom, count: 4, every: 0.6, x: 100..380}
  - {after: 3, enemy: wreckage, count: 2, every: 1.5, x: 70..200}
  - {after: 2, enemy: shrike, count: 6, every: 0.28, x: 420, together: true, path: shrike_scissors}
  - {after: 1.5, enemy: asteroid, count: 2, every: 1, x: 80..260}
  - {enemy: orbit_sentinel, place: [140, -6191]}
  - {enemy: fuel_sphere, place: [220, -6330]}
  - {enemy: orbit_sentinel, place: [220, -6330], formation: {shape: line, size: 2, spacing: 320}}
  - {enemy: orbit_sentinel, place: [140, -6469]}

  # ---- The Ark's escort crosses the Moon, and then it comes itself ----
  - {ground: -6800, enemy: orbit_derelict, x: 90}
  - {ground: -6950, enemy: shrike, formation: {shape: v, size: 7, spacing: 42}, path: straight, x: 180}
  - {after: 1.5, enemy: shrike, formation: {shape: v, size: 7, spacing: 42}, path: straight, x: 300}
  - {after: 1, enemy: scramjet, count: 4, every: 0.25, x: -60, y: 120, path: scramjet_slash}
  - {after: 0.8, enemy: scramjet, count: 4, every: 0.25, x: 540, y: 120, path: scramjet_slash, mirror: true}
  - {ground: -7260, wait_for: clear, enemy: ark, x: 240}
