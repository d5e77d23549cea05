# yaml-language-server: $schema=squall.schema.json
# Stage 4: a chase across the desert, down the highway and up the gorge, to catch an armoured train.
#
# The cues do the directing: `scroll` races and brakes, and `pan` leans the view into each bend of the river.
# Everything is tied to the `ground`, so a change of speed never parts a wave from its landscape.
name: Canyon
ground: canyon
music: canyon
scroll: 100
weather: {clouds: 2, cloud_colour: ffd498, cloud_opacity: 0.34, falls: sand, amount: 4, wind: 520} # clouds of dust
rules:
  ship: {kit: [vulcan, vulcan, vulcan, vulcan, vulcan, missile, missile, missile]}
  mercy: {top_strip: 96} # shots pass enemies until they are this far in, so that they are seen
  normal: {fire_rate: 0.9}

paths:
  # A vehicle's speed is over the ground. One that drives north a little slower than the scroll is slowly overtaken.
  # Each of the convoy's three runs ends short of the arch, which nothing may drive over.
  long_haul: {points: [[0, -1200]], end: stop}
  middle_haul: {points: [[0, -950]], end: stop}
  short_haul: {points: [[0, -670]], end: stop}
  escort: {points: [[-8, -350], [4, -700], [-8, -1050], [0, -1400]], curve: smooth, end: stop}
  south: [[0, 100]]
  east: [[100, 0]]
  downstream: {points: [[0, 120]], end: stop}

cues:
  - {ground: -1200, scroll: 64, over: 2, weather: {clouds: 0, falls: sand, wind: 300}} # brake for the oasis
  - {ground: -2150, scroll: 140, over: 2, weather: {clouds: 0, falls: sand, amount: 2.5, wind: 420}} # open road
  - {ground: -4450, scroll: 170, over: 2, weather: {clouds: 0}} # down into the gorge
  - {ground: -5150, pan: 40}
  - {ground: -5550, pan: -40}
  - {ground: -6100, pan: 40}
  - {ground: -6550, pan: player}
  - {ground: -6900, scroll: 60, over: 1.5} # pull up at the dam
  - {ground: -7420, scroll: 78, over: 2, weather: {clouds: 1, cloud_colour: f0dcc0, cloud_opacity: 0.3}}
  - {ground: -8620, scroll: 50, over: 1.5, weather: {clouds: 0, falls: sand, amount: 2, wind: 300}} # the mine
  - {ground: -8950, wait_for: excavator, scroll: 78, over: 2} # the sooner it is wrecked, the sooner the chase resumes
  - {ground: -10900, scroll: 112, over: 3, weather: {clouds: 0, falls: sand, amount: 2, wind: 360}}
  - ground: -15000 # the train runs into a sandstorm
    over: 5
    weather: {clouds: 4, cloud_colour: f0b878, cloud_opacity: 0.4, falls: sand, amount: 5, wind: 620, light: f4d4b0}
  - {ground: -17220, scroll: 0, over: 23} # and grinds to a halt on the salt, before the ground repeats at -18560

waves:
  # ---- The dunes: hover bikes, and borers that come up out of the sand ----
  - {at: 2.6, enemy: skimmer, count: 6, every: 0.22, x: 70, together: true}
  - {after: 2, enemy: skimmer, count: 6, every: 0.25, x: 520, y: 350, path: skimmer_flank, mirror: true}
  - {after: 1.5, enemy: carrier, x: 240}
  - {after: 1.5, enemy: raptor, x: 60, y: 690} # the first comes alone, and far from the middle
  - {after: 1.2, enemy: skimmer, count: 6, every: 0.22, x: 520, y: 170, path: skimmer_cross, mirror: true}
  - {enemy: borer, place: [130, -640]}
  - {enemy: borer, place: [370, -800]}
  - {enemy: borer, place: [200, -960]}
  - {enemy: borer, place: [310, -1080]}
  - {enemy: cache, place: [335, -615]} # in the skeleton's jaws

  # ---- The oasis ----
  - {ground: -1250, enemy: gyro, x: 120, section: Oasis}
  - {after: 1, enemy: kite, count: 7, every: 0.45, x: 260..420}
  - {after: 2.5, enemy: missile_carrier, x: 150}
  - {after: 1, enemy: skimmer, count: 7, every: 0.22, x: -40, y: 150, path: skimmer_cross}
  - {after: 2, enemy: gyro, count: 2, every: 1.2, x: 300..400}
  - {after: 2.5, enemy: dart, count: 6, every: 0.25, x: 60, together: true}
  - {after: 2, enemy: raptor, x: 420, y: 690, mirror: true}
  - {ground: -1500, enemy: buggy, place: [302, -1560], count: 4, every: 0.8, path: south, speed: 50}
  - {enemy: mortar, place: [205, -1790]}
  - {ground: -1830, enemy: buggy, place: [-70, -1860], count: 4, every: 0.6, path: east, speed: 110}
  - {enemy: mortar, place: [130, -2090]}
  - {enemy: mortar, place: [380, -2130]}

  # ---- The highway: run the convoy down ----
  - {ground: -2300, enemy: skimmer, count: 6, every: 0.2, x: 520, y: 190, path: skimmer_cross, mirror: true,
     section: Highway}
  - {ground: -2460, enemy: hauler, x: 240, y: -80, path: long_haul}
  - {after: 1.5, enemy: raptor, x: 70, y: 690}
  - {ground: -2860, enemy: hauler, x: 240, y: -80, path: middle_haul}
  - {after: 0.3, enemy: skimmer, count: 7, every: 0.25, x: -40, y: 350, path: skimmer_flank}
  - {after: 1.4, enemy: raptor, x: 410, y: 690, mirror: true}
  - {ground: -3260, enemy: hauler, x: 240, y: -80, path: short_haul}
  - {after: 0.5, enemy: skimmer, count: 7, every: 0.25, x: 520, y: 350, path: skimmer_flank, mirror: true}
  - {after: 1, enemy: carrier, x: 350}
  - {after: 1.6, enemy: gyro, x: 100}
  - {after: 0.6, enemy: lancer, count: 5, every: 0.4, x: 260..420, mirror: true}
  - {after: 2.2, enemy: raptor, x: 60, y: 690}
  - {after: 0, enemy: raptor, x: 420, y: 690, mirror: true}
  - {after: 0.8, enemy: skimmer, formation: v, count: 2, every: 1.3, x: 200..280, path: straight}
  # The escort comes up from behind, along both verges.
  - {ground: -3090, enemy: buggy, count: 3, every: 0.5, x: 196, y: 690, path: escort, speed: 290}
  - {after: 0.25, enemy: buggy, count: 3, every: 0.5, x: 284, y: 690, path: escort, speed: 290, mirror: true}
  - {enemy: borer, place: [90, -3270]}
  - {enemy: mortar, place: [150, -3980]}
  - {enemy: mortar, place: [350, -4370]}

  # ---- The gorge, flat out: each wave comes round the outside of a bend ----
  - {ground: -4600, enemy: skimmer, count: 8, every: 0.18, x: 380, together: true, mirror: true, section: Gorge}
  - {after: 1, enemy: missile_carrier, x: 200, speed: 90}
  - {after: 0.6, enemy: raptor, count: 2, every: 0.45, x: 90, y: 690}
  - {after: 1.8, enemy: ace, count: 5, every: 0.25, x: 400, together: true, mirror: true}
  - {after: 1.6, enemy: skimmer, count: 8, every: 0.25, x: -40, y: 350, path: skimmer_flank}
  - {after: 1, enemy: raptor, count: 2, every: 0.45, x: 380, y: 690, mirror: true}
  - {after: 1.8, enemy: gyro, x: 330}
  - {after: 1, enemy: skimmer, count: 8, every: 0.25, x: 520, y: 350, path: skimmer_flank, mirror: true}
  - {after: 1.6, enemy: wasp, formation: {shape: line, size: 2, spacing: 70}, x: 110, speed: 180}
  - {after: 1.4, enemy: skimmer, count: 7, every: 0.2, x: -40, y: 140, path: skimmer_cross}
  - {enemy: mortar, place: [90, -5130]}
  - {enemy: mortar, place: [90, -5880]}
  - {enemy: mortar, place: [385, -6480]}
  - {enemy: cache, place: [236, -5875]} # in the great kiva of the cliff dwellings

  # ---- The dam: a battery along its crest ----
  - {enemy: boat, place: [240, -6830], path: downstream}
  - {enemy: mortar, place: [110, -7038]}
  - {enemy: flak, place: [240, -7066]}
  - {enemy: mortar, place: [370, -7038]}
  - {ground: -7130, enemy: gyro, count: 2, every: 1.6, x: 90..390}
  - {after: 1.5, enemy: carrier, x: 130}
  - {after: 1.5, enemy: kite, formation: {shape: line, size: 4, spacing: 80}, count: 2, every: 1.3, x: 260}
  - {after: 2.6, enemy: skimmer, count: 7, every: 0.2, x: 520, y: 150, path: skimmer_cross, mirror: true}
  - {after: 1.6, enemy: hunter, count: 3, every: 0.7, x: 100..380}
  - {enemy: boat, place: [205, -7260], path: downstream}
  - {enemy: boat, place: [310, -7520], path: east, mirror: true, speed: 14}

  # ---- The boneyard, where not everything is scrap ----
  - {ground: -7800, enemy: buggy, count: 5, every: 0.55, x: 222..258, path: south, speed: 40, section: Boneyard}
  - {after: 1, enemy: raptor, count: 2, every: 0.5, x: 70, y: 690}
  - {after: 2, enemy: lancer, count: 6, every: 0.4, x: 220..260, path: straight} # off the old runway
  - {after: 1.5, enemy: gyro, x: 380}
  - {after: 1.5, enemy: skimmer, count: 7, every: 0.25, x: -40, y: 350, path: skimmer_flank}
  - {after: 2, enemy: dart, count: 6, every: 0.25, x: 420, together: true, mirror: true}
  - {enemy: mortar, place: [70, -8010]}
  - {enemy: mortar, place: [400, -8010]}
  - {enemy: mortar, place: [130, -8270]}
  - {enemy: borer, place: [350, -8510]}

  # ---- The mine ----
  - {enemy: excavator, place: [240, -8790]}
  - {ground: -8960, enemy: skimmer, count: 6, every: 0.2, x: -40, y: 190, path: skimmer_cross}
  - {after: 1.2, enemy: carrier, x: 300}
  - {enemy: borer, place: [140, -9420]}
  - {enemy: borer, place: [330, -9500]}
  - {enemy: borer, place: [220, -9610]}
  - {ground: -9560, enemy: kite, count: 8, every: 0.4, x: 80..400}

  # ---- The oil field, and the yard that the train has just left ----
  - {ground: -9850, enemy: gyro, x: 240, section: Oil field}
  - {after: 1.2, enemy: raptor, count: 2, every: 0.5, x: 410, y: 690, mirror: true}
  - {after: 1.8, enemy: skimmer, count: 8, every: 0.25, x: -40, y: 350, path: skimmer_flank}
  - {after: 1.8, enemy: bomb_carrier, x: 300, speed: 90}
  - {after: 0.6, enemy: gyro, count: 2, every: 0.8, x: 90..390}
  - {after: 2, enemy: skimmer, count: 8, every: 0.25, x: 520, y: 350, path: skimmer_flank, mirror: true}
  - {after: 1.5, enemy: skimmer, formation: v, count: 2, every: 1.4, x: 240, path: straight, speed: 320}
  - {ground: -10120, enemy: buggy, place: [-70, -10150], count: 4, every: 0.5, path: east, speed: 130}
  - {enemy: pumpjack, place: [100, -9960]}
  - {enemy: pumpjack, place: [380, -9960]}
  - {enemy: pumpjack, place: [160, -10060]}
  - {enemy: pumpjack, place: [335, -10240]}
  - {enemy: pumpjack, place: [90, -10340]}
  - {enemy: pumpjack, place: [390, -10340]}
  - {enemy: pumpjack, place: [160, -10450]}
  - {enemy: mortar, place: [240, -10380]}
  - {enemy: fuel_tank, place: [90, -10620], formation: {shape: line, size: 2, spacing: 56}}
  - {enemy: fuel_tank, place: [390, -10620], formation: {shape: line, size: 2, spacing: 56}}
  - {enemy: mortar, place: [240, -10600]}

  # ---- The Juggernaut. It must be given x: 240, the middle of the double track ----
  - {ground: -11150, enemy: juggernaut, x: 240}
