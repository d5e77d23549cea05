"""The mountains that stand out of the clouds."""

import numpy as np

from ground.orbit.fields import fractal
from ground.orbit.light import sunward_slope
from ground.window import Map, Window, as_map, blur, coat, fade, ramp, steepness

# x, y, height and the number of ridges.
SUMMITS = ((90, 40, 150, 4), (10, -70, 118, 3), (176, -40, 100, 3), (420, -400, 160, 5), (330, -500, 112, 3),
           (500, -560, 124, 4), (110, -900, 156, 4), (210, -820, 116, 3), (20, -1010, 120, 3))
# Ledges cut for what structures.py builds: x, y, radius and height.
LEDGES = ((150, 0, 22, 84), (368, -450, 22, 92), (430, -330, 22, 86), (172, -850, 40, 92), (66, -960, 22, 90))


def relief(window: Window) -> Map:
    x, y = window.x, window.y
    height = np.full(window.shape, -40, np.float32)
    near = [summit for summit in SUMMITS if window.grown(260).contains(*summit[:2])]
    if not near:
        return height
    u, v = x + 4 * fractal(x, y, 70, 20, 2.8), y + 4 * fractal(x, y, 70, 21, 2.8)
    for summit_x, summit_y, top, ridges in near:
        offset = (u - summit_x) + 1j * (v - summit_y)
        bearing, radius = np.angle(offset), np.abs(offset)
        gullies = 0.5 * np.abs(np.sin(ridges * bearing / 2 + top)) + 0.1 * np.abs(np.sin(6.5 * bearing + top))
        height = np.maximum(height, top - radius * (0.66 + gullies))
    for size, depth in (80, 6), (32, 2.4), (13, 0.8), (5, 0.25):
        height -= depth * np.abs(fractal(u, v, size, 22, 4.5))
    for ledge_x, ledge_y, reach, level in LEDGES:
        height += (level - height) * fade(reach + 12, reach - 2, np.hypot(x - ledge_x, y - ledge_y))
    return as_map(height)


def colours(window: Window, height: Map, sunlit: Map) -> Map:
    grain = fractal(window.x * 2, window.y * 2, 7, 23, 1.4)
    slope = steepness(blur(height, 0.5))
    facing = np.clip((0.6 + 0.85 * sunward_slope(height)) / np.hypot(1, slope), 0, 1)
    hollow = np.clip((blur(height, 3) - height) / 2, -1, 1)
    light = facing * sunlit + 0.2 / np.hypot(1, slope) - 0.05 * hollow
    picture = ramp({0: (24, 36, 58), 0.2: (40, 54, 80), 0.6: (78, 78, 84), 1.1: (126, 112, 94)}, light + 0.04 * grain)
    snow = fade(1.5, 1.15, slope + 0.1 * grain - 0.5 * hollow - (height - 90) / 110)
    coat(picture, ramp({0: (46, 68, 108), 0.2: (76, 104, 146), 0.6: (140, 148, 156), 1.15: (204, 192, 164)}, light),
         snow)
    return picture
