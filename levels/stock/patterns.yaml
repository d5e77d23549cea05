# Stock bullets and patterns.
bullets:
  round: {sprite: bullet_round, radius: 3}
  small: {sprite: bullet_small, radius: 2}
  oval: {sprite: bullet_oval, radius: 3}
  needle: {sprite: bullet_needle, radius: 2}
  shell: {sprite: bullet_shell, radius: 3}
  star: {sprite: bullet_star, radius: 4}
  orb: {sprite: bullet_orb, radius: 12}

patterns:
  aimed:
    - fire: {speed: 170, count: {normal: 1, insane: 3}, spread: 24}

  # For small fry, which hold their fire on easy.
  potshot:
    - fire: {speed: 160, count: {easy: 0, normal: 1, insane: 2}, spread: 10}

  three_way:
    - fire: {count: {easy: 2, normal: 3, hard: 5}, spread: {easy: 26, normal: 34, hard: 52}, speed: 150}

  burst:
    - repeat:
        times: {easy: 2, normal: 3, hard: 4, insane: 5}
        do:
          - fire: {speed: 200, bullet: oval}
          - wait: 0.12

  needles:
    - fire: {speed: 200, bullet: needle}
    - repeat:
        times: {normal: 1, hard: 2, insane: 3}
        do:
          - fire: {faster: 36, bullet: needle}

  ring:
    - fire: {ring: {easy: 8, normal: 12, hard: 16, insane: 22}, speed: 120}

  shell:
    - fire: {aim: heading, speed: 150, expire: 5, bullet: shell}

  twin_shells:
    - repeat:
        times: {easy: 1, normal: 2, insane: 3}
        do:
          - fire: {aim: heading, speed: 180, bullet: shell, count: {normal: 1, hard: 2}, spread: 14}
          - wait: 0.16

  # One large slow orb. Above normal it sheds a ring as it goes.
  orb:
    - fire:
        speed: 85
        bullet: orb
        then:
          - wait: 1.2
          - fire: {ring: {normal: 0, hard: 8, insane: 14}, speed: 100, bullet: small}

  # A shell that slows to a stop and bursts.
  flak_burst:
    - fire:
        speed: 240
        bullet: star
        then:
          - accelerate: {to: 20, over: 0.9}
          - wait: 0.9
          - split: {ring: {easy: 5, normal: 8, hard: 12, insane: 16}, speed: 110, bullet: small}

  spiral:
    - fire: {aim: 180, ring: {easy: 2, normal: 3, hard: 4, insane: 5}, speed: 125}
    - repeat:
        times: 14
        do:
          - wait: 0.12
          - fire: {aim: previous, offset: 13, ring: {easy: 2, normal: 3, hard: 4, insane: 5}, speed: 125}
