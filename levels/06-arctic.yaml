# yaml-language-server: $schema=squall.schema.json
# Stage 6: over the pack ice and up a glacier, through a blizzard to the rocket base, and after the rocket.
#
# Its idea is the `steer` movement. Wolves slip out of the way of shots, so they come in packs that take time to
# corner, and the other waves are there to make you spend that time badly. They are in stock/arctic.yaml.
name: Arctic
ground: arctic
music: arctic
scroll: 54
weather: {clouds: 0, falls: snow, amount: 0.8, wind: 30}

rules:
  ship: {kit: [vulcan, vulcan, vulcan, vulcan, vulcan, missile, missile, missile]}
  mercy: {top_strip: 96}
  normal: {fire_rate: 0.95}

paths:
  # Leads and roads, traced as offsets from where each convoy is placed.
  outer_lead: {points: [[35, 200], [90, 420], [110, 700], [90, 1000]], curve: smooth}
  inner_lead: {points: [[-70, 150], [-95, 330], [-85, 500], [-60, 700]], curve: smooth}
  under_the_cliff: {points: [[-200, 0], [-330, 20], [-620, 0]], curve: smooth}
  lower_trail: {points: [[80, 200], [0, 390], [-190, 470], [-390, 490]], curve: smooth}
  upper_trail: {points: [[60, 200], [10, 420], [90, 620], [10, 810], [-180, 890]], curve: smooth}
  across: [[700, 0]]
  on_the_wind: {points: [[150, 50], [300, 20], [450, 90], [640, 70]], curve: smooth}
  down_the_runway: [[-149, 700]]

cues:
  - {ground: -1500, over: 6, weather: {clouds: 0, falls: snow, amount: 1.5, wind: 60}}
  - {ground: -2540, scroll: 42, over: 2} # the Mammoth backs away up its swath
  # The blizzard blows over the listening station and the airfield, and clears for the launch.
  # Dimming the ground with `light` is what makes the snow show.
  - {ground: -3150, scroll: 56, over: 5,
     weather: {clouds: 3, cloud_colour: c4d4e8, cloud_opacity: 0.44, falls: snow, amount: 7, wind: 560, light: 8c9cbc}}
  - {ground: -4800, scroll: 44, over: 5, weather: {clouds: 0, falls: snow, amount: 0.8, wind: 70}}
  - {ground: -5560, scroll: 62, over: 2}
  - {ground: -6130, scroll: 84, over: 1}
  - {ground: -6386, scroll: 0, over: 2, weather: {clouds: 0, falls: snow, amount: 0.4, wind: 20}} # stop over the pad
  # A cue can wait for an enemy to die: the ground races away at lift-off, and the sky changes with the last form.
  - {after: 1, wait_for: gantry, scroll: 150, over: 4,
     weather: {clouds: 2, cloud_colour: b4cce4, cloud_opacity: 0.3, falls: snow, amount: 0.6, wind: 0}}
  - {after: 1, wait_for: zenith, over: 3,
     weather: {clouds: 2, cloud_colour: 9cd8cc, cloud_opacity: 0.22, light: b8d8e0}}
  # The higher the rocket, the slower the ground seems. At the top of the climb it stops, before it can run out.
  - {ground: -7800, scroll: 70, over: 6}
  - {ground: -10300, scroll: 0, over: 14}

waves:
  # ---- Loose ice: a pair of wolves to learn on, then a pack ----
  - {at: 2.6, enemy: icicle, count: 6, every: 0.22, x: 110, together: true}
  - {after: 1.4, enemy: icicle, count: 6, every: 0.22, x: 540, y: 250, path: icicle_flank, mirror: true}
  - {after: 1.8, enemy: wolf, formation: {shape: line, size: 2, spacing: 200}, x: 240}
  - {after: 1.5, enemy: carrier, x: 240}
  - {after: 1.5, enemy: icicle, count: 8, every: 0.35, x: 40, together: true, path: strafe}
  - {after: 2.5, enemy: wolf, formation: {shape: v, size: 5, spacing: 56}, x: 300}
  - {ground: -300, enemy: hovercraft, place: [140, -620], count: 3, every: 1.7, path: outer_lead}

  # ---- The icebreaker ----
  - {ground: -720, enemy: wolf_alpha, x: 160, section: Pack ice}
  - {after: 0.4, enemy: wolf, formation: {shape: line, size: 4, spacing: 90}, x: 240}
  - {after: 3.4, enemy: icicle, count: 7, every: 0.25, x: 540, y: 260, path: icicle_flank, mirror: true}
  - {after: 1.5, enemy: missile_carrier, x: 340}
  - {after: 1.5, enemy: owl, x: 300}
  - {after: 2, enemy: kite, count: 6, every: 0.4, x: 70..180}
  - {after: 2.4, enemy: wolf, count: 4, every: 0.3, x: 280..420}
  - {after: 2.4, enemy: icicle, formation: v, path: straight, x: 140}
  - {enemy: cache, place: [381, -783]} # on the icebreaker's helipad
  - {ground: -900, enemy: hovercraft, place: [200, -1230], count: 3, every: 1.7, path: inner_lead}
  - {ground: -1400, enemy: hovercraft, place: [560, -1370], count: 2, every: 1.2, speed: 95, path: under_the_cliff}

  # ---- The glacier: snowcats keep to the trail between the crevasses ----
  - {ground: -1560, enemy: ace, count: 5, every: 0.3, x: 390, together: true, mirror: true, section: Glacier}
  - {after: 2, enemy: wolf, formation: {shape: v, size: 5, spacing: 56}, x: 170}
  - {after: 2, enemy: carrier, x: 330}
  - {after: 1, enemy: icicle, count: 10, every: 0.3..0.5, x: 60..420}
  - {after: 2.5, enemy: owl, x: 140}
  - {after: 2.5, enemy: wasp, count: 2, every: 0.9, x: 400, mirror: true}
  - {after: 2, enemy: wolf_alpha, x: 320}
  - {after: 0.4, enemy: wolf, count: 4, every: 0.3, x: 60..420}
  - {after: 3.4, enemy: icicle, count: 8, every: 0.22, x: -60, y: 260, path: icicle_flank}
  - {ground: -1200, enemy: snowcat, place: [250, -2060], count: 4, every: 2.6, path: lower_trail}
  - {ground: -1800, enemy: snowcat, place: [240, -2480], count: 3, every: 2.6, path: upper_trail}

  # ---- The Mammoth ----
  - {ground: -2600, enemy: mammoth, x: 240, section: Mammoth}
  - {after: 6, enemy: icicle, count: 4, every: 0.25, x: -60, y: 210, path: icicle_flank}
  - {after: 3, enemy: icicle, count: 4, every: 0.25, x: 540, y: 210, path: icicle_flank, mirror: true}
  - {after: 2.4, enemy: kite, formation: {shape: line, size: 2, spacing: 280}, x: 240}
  - {after: 2, enemy: missile_carrier, x: 130}
  - {after: 1, enemy: kite, count: 6, every: 0.4, x: 280..420}

  # ---- The listening station: icicles ride the blizzard in from the left, and wolves come up against it ----
  - {ground: -3260, enemy: wolf, formation: {shape: v, size: 5, spacing: 60}, x: 240, section: Blizzard}
  - {after: 1.5, enemy: icicle, count: 12, every: 0.2, x: -60, y: 90..260, speed: 270, path: on_the_wind}
  - {after: 2, enemy: carrier, x: 330}
  - {after: 1, enemy: wolf, count: 3, every: 0.4, x: 550, y: 100..220}
  - {after: 2, enemy: icicle, count: 12, every: 0.2, x: -60, y: 90..260, speed: 270, path: on_the_wind}
  - {after: 2, enemy: lancer, count: 4, every: 0.5, x: 280..420, mirror: true}
  - {after: 2.5, enemy: owl, x: 120}
  - {after: 1.2, enemy: owl, x: 360}
  - {after: 2, enemy: icicle, count: 10, every: 0.25, x: -60, y: 160..280, speed: 270, path: on_the_wind}
  - {enemy: radome, place: [130, -3520]}
  - {enemy: radome, place: [350, -3580]}
  - {enemy: radome, place: [70, -3600]}
  - {enemy: radome, place: [140, -3790]}
  - {enemy: radome, place: [340, -3810]}
  - {ground: -3720, enemy: snowcat, place: [-70, -3690], count: 3, every: 0.9, speed: 80, path: across}

  # ---- The airfield: the whole pack scrambles, from the runway and then from both sides ----
  - {ground: -4170, enemy: icicle, count: 8, every: 0.25, x: 220, speed: 280, path: down_the_runway}
  - {after: 1.2, enemy: wolf, count: 6, every: 0.25, x: 210..250}
  - {after: 1, enemy: owl, x: 380}
  - {after: 1.8, enemy: bomb_carrier, x: 380}
  - {after: 1.5, enemy: wolf_alpha, formation: {shape: line, size: 2, spacing: 240}, x: 240}
  - {after: 1, enemy: wolf, count: 3, every: 0.4, x: -70, y: 60..160}
  - {after: 1.6, enemy: wolf, count: 3, every: 0.4, x: 550, y: 60..160}
  - {after: 2.6, enemy: lancer, count: 5, every: 0.35, x: 310..350, path: down_the_runway}
  - {after: 1, enemy: wolf_alpha, x: 340}
  - {after: 1.2, enemy: icicle, count: 7, every: 0.25, x: -60, y: 260, path: icicle_flank}
  - {enemy: fuel_tank, place: [380, -4290]}
  - {enemy: fuel_tank, place: [380, -4350]}
  - {enemy: fuel_tank, place: [436, -4350]}
  - {enemy: heavy_flak, place: [160, -4560]}

  # ---- The missile field: the silos open in turn, left and right ----
  - {ground: -4920, enemy: carrier, x: 240, section: Silos}
  - {after: 0.5, enemy: wolf, count: 3, every: 0.4, x: 260..420}
  - {after: 5, enemy: kite, formation: {shape: line, size: 4, spacing: 90}, x: 240}
  - {after: 4, enemy: icicle, count: 6, every: 0.25, x: 540, y: 280, path: icicle_flank, mirror: true}
  - {enemy: silo, place: [140, -5030]}
  - {enemy: silo, place: [350, -5080]}
  - {enemy: silo, place: [100, -5180]}
  - {enemy: silo, place: [390, -5230]}
  - {enemy: silo, place: [140, -5330]}
  - {enemy: silo, place: [350, -5380]}
  - {ground: -4950, enemy: snowcat, place: [240, -5480], count: 3, every: 2.8}

  # ---- The crawlerway: the last of the pack ----
  - {ground: -5560, enemy: wolf_alpha, x: 300}
  - {after: 0.3, enemy: wolf, formation: {shape: v, size: 7, spacing: 54}, x: 240}
  - {after: 3, enemy: icicle, count: 8, every: 0.25, x: 60..420}
  - {ground: -5700, enemy: snowcat, place: [128, -5960], formation: {shape: column, size: 2, spacing: 90}}
  - {ground: -5700, enemy: snowcat, place: [352, -6000], formation: {shape: column, size: 2, spacing: 90}}

  # ---- The gantry, which releases the Zenith, which releases the Pole Star ----
  - {enemy: gantry, place: [240, -6290]}
