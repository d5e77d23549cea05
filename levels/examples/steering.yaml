# yaml-language-server: $schema=../squall.schema.json
# Steering: each thing that an enemy senses pulls or pushes it, and it flies the way that they add up to.
name: Steering

enemies:
  # Chases you, and nothing else: easy to lead into your fire.
  chaser:
    sprite: dart
    speed: 150
    leave: 5 # seconds until it gives up
    steer: {chase: 3}

  # Your shots push harder than you pull, so it slips out of their way. Its fellows push too, so a pack fans out.
  dodger:
    sprite: hunter
    radius: 17
    health: 12
    score: 500
    speed: 165
    leave: 7
    steer: {chase: 3, avoid_shots: 8, avoid_enemies: 9, sensor: 130}

  # It has no interest in you. While the sum is under its threshold it wanders, and a shot nearby sends it darting off.
  grazer:
    sprite: kite
    radius: 17
    health: 3
    score: 300
    speed: 200
    leave: 9
    steer: {avoid_shots: 10, avoid_enemies: 3, sensor: 100, threshold: 1, idle: wander}

waves:
  - {at: 1, enemy: chaser, count: 5, every: 0.7, x: 60..420}
  - {at: 7, enemy: dodger, x: 240, formation: {shape: v, size: 7, spacing: 56}}
  - {at: 15, enemy: grazer, count: 10, every: 0.2, x: 80..400}
  - {at: 21, until: 26, enemy: dodger, every: 0.8..1.2}
