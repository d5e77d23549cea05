# Stock paths. Points are offsets from the spawn point, and those that turn go right; a wave's `mirror` sends them left.
paths:
  straight: [[0, 100]]
  slant: [[45, 100]]
  hook: {points: [[0, 170], [40, 300], [160, 350], [330, 300]], curve: smooth}
  weave: {points: [[55, 110], [-55, 260], [55, 410], [-55, 560], [0, 700]], curve: smooth}
  u_turn: {points: [[0, 200], [25, 310], [90, 350], [155, 310], [180, 200], [180, 0]], curve: smooth}
  curl: {points: [[0, 200], [50, 320], [150, 310], [170, 210], [80, 160], [10, 260], [30, 480], [90, 720]], curve: smooth}
  strafe: {points: [[10, 110], [90, 175], [260, 190], [460, 150]], curve: smooth}
  dive: {points: [[0, 140], [20, 320], [110, 720]], curve: smooth}
  figure_eight:
    points: [[0, 130], [90, 200], [150, 150], [90, 100], [-90, 200], [-150, 150], [-90, 100], [0, 150], [0, 760]]
    curve: smooth
