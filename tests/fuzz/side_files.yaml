# A seed that names each kind of side file. tests/fuzz/run puts them beside the input.
include: [side.yaml]
ground: leaf.png
music: hit.wav
enemies:
  own:
    sprite: {file: leaf.png, frames: 2, fps: 5, turns: false}
    guns: [{pattern: {bulletml: every_element.xml}, sound: hit.wav}]
waves:
  - {enemy: included, y: 50}
