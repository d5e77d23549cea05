"""The Moon, gibbous and cratered."""

import numpy as np

from ground.orbit.fields import fractal
from ground.orbit.light import glow, sunward_slope
from ground.window import Map, Ramp, Window, as_map, coat, fade, ramp
from pipeline.sheet import PIXELS_PER_UNIT

CENTRE = (290, -7180)
RADIUS = 270
SUNWARD = (-0.77, -0.52, 0.37)
CRATERS = 2600
REGOLITH: Ramp = {0: (12, 20, 32), 0.12: (36, 44, 56), 0.4: (92, 96, 102), 0.8: (152, 148, 138), 1.2: (186, 178, 160)}


def craters(window: Window, normals: Map, seas: Map) -> tuple[Map, Map]:
    """Their relief, and the pale rock that they have thrown out."""
    random = np.random.default_rng(60)
    height, ejecta = np.zeros((2, *window.shape), np.float32)
    for rank in range(CRATERS):
        middle = random.normal(size=3)
        middle *= np.sign(middle[2]) / np.linalg.norm(middle)
        radius = 80 / (rank + 2) ** 0.48
        row, column = window.pixel(*(CENTRE + middle[:2] * RADIUS))
        reach = int(radius * 2.6 * PIXELS_PER_UNIT)
        patch = np.s_[max(row - reach, 0):max(row + reach, 0), max(column - reach, 0):max(column + reach, 0)]
        out = np.linalg.norm(normals[patch] - middle, axis=-1) * RADIUS / radius
        out *= 1 + 0.035 * seas[patch] * (out < 2)
        rim = 0.3 * np.exp(-np.abs(out - 1) * 4) * fade(2.4, 1.6, out)
        peak = 0.3 * np.exp(-out ** 2 * 50) * (radius > 16)
        height[patch] += (rim + peak - 0.62 * fade(1, 0.5, out)) * radius ** 0.85 * random.uniform(0.3, 0.9)
        ejecta[patch] += fade(2.4, 0.9, out) * (rank % 5 == 0)
    return height, ejecta


def draw(picture: Map, window: Window) -> None:
    if not window.grown(RADIUS + 60).contains(*CENTRE):
        return
    x, y = np.broadcast_arrays((window.x - CENTRE[0]) / RADIUS, (window.y - CENTRE[1]) / RADIUS)
    out = np.hypot(x, y)
    z = np.sqrt(np.maximum(1 - out ** 2, 0))
    normals = as_map(np.stack([x, y, z], -1))
    u, v = (side * RADIUS * 2.6 / (1 + z) for side in (x, y))
    seas = fade(-0.2, 1, fractal(u, v, 420, 61, 2.3))
    roughness = fractal(u, v, 16, 62, 2.1)
    height, ejecta = craters(window, normals, roughness)
    height = (height + 0.13 * roughness) * (1 - 0.6 * seas)
    facing = normals @ as_map(SUNWARD)
    light = np.maximum(facing + sunward_slope(height) * 0.9 * z * fade(-0.22, 0.05, facing), 0) ** 0.8
    albedo = 0.92 - 0.38 * seas + 0.1 * np.minimum(ejecta, 2) + 0.04 * fractal(u, v, 30, 63, 1.4)
    earthshine = 0.07 - 0.07 * sunward_slope(height)
    glow(picture, (40, 56, 66), fade(1.18, 0.95, out) ** 2 * fade(-0.4, 0.8, facing))
    coat(picture, ramp(REGOLITH, (light + earthshine) * albedo), fade(1.002, 0.998, out))
