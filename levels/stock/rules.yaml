# What every level starts from. A level can change any of it by giving the same keys.
include: [paths.yaml, patterns.yaml, enemies.yaml, bosses.yaml, equipment.yaml,
          city.yaml, storm.yaml, canyon.yaml, jungle.yaml, arctic.yaml, orbit.yaml, fortress.yaml]

scroll: 45
ground: coast
music: coast

rules:
  ship:
    sprites: [jet, jet_blue]
    speed: 270
    focus_speed: 180
    radius: 3
    ramming: 0.6
    reach: 32
    margin: 16
    lives: 3
    bombs: 3
    continues: 3
    weapon: vulcan
    bomb: blast
    respawn: 1.2
    safe: 3
    rescue: 0.1
    power_lost: 2
    last_drops: [full_power]

  scoring:
    medals: [100, 200, 400, 600, 1000, 2000, 3000, 5000, 7500, 10000]
    quick_kills:
      - {within: 0.8, times: 4}
      - {within: 1.8, times: 2}
    extra_lives: [300000, 1000000, 2500000, 4500000, 7000000, 10000000]
    surplus: 5000
    all_parts: 50000
    clear_bonus: 20000
    medal_bonus: 1000
    bomb_bonus: 5000
    no_miss_bonus: 50000

  pickups: {speed: 70, sink_speed: 60, cycle: 2.5, stay: 16}
  mercy: {small_radius: 24, point_blank: 80, bottom_strip: 70, top_strip: 56}

  # Patterns add their own differences. No difficulty changes an enemy's health.
  easy: {bullet_speed: 0.78, fire_rate: 0.7, rank: 0.2}
  normal: {bullet_speed: 1, fire_rate: 1, rank: 0.5}
  hard: {bullet_speed: 1.15, fire_rate: 1.25, rank: 0.75}
  insane: {bullet_speed: 1.3, fire_rate: 1.55, rank: 1}
  second_loop: {bullet_speed: 1.15, fire_rate: 1.2, rank: 0.2}

  sprite: dart
  bullet: round
  gun_sound: enemy_shot
  boss_music: boss
  linger: 20
