# yaml-language-server: $schema=squall.schema.json
#
# A Squall level. Play it with `squall FILE`, or open it in the workshop with `squall edit FILE`.
# Either way, it reloads whenever you save. `squall check FILE` explains any mistake.
#
# The view is 480 wide and 640 high, and y runs down. Times are seconds, and `a..b` is a random value.
name: My level
scroll: 45 # the ground's speed

# A path is a list of offsets from wherever the enemy appears.
paths:
  swerve: {points: [[0, 180], [90, 300], [60, 460]], curve: smooth}

# The stock enemies, such as dart, kite, wasp, gunship, hunter, bat and boat, need no definition.
# Your own can start from one of them.
enemies:
  scout: {like: dart, sprite: dart_red, speed: 200, path: swerve}

waves:
  # Eight darts, at random intervals and random places along the top.
  - {at: 3, enemy: dart, count: 8, every: 0.5..1.5, x: 60..420}
  # Six seconds after those began, five scouts in a line behind their leader.
  - {after: 6, enemy: scout, count: 5, every: 0.3, x: 100, together: true}
  - {after: 2, enemy: carrier, x: 240}
  # This one is set on the ground, and comes alive as it scrolls into view.
  - {enemy: boat, place: [200, -480]}
