"""The stars and the nebula."""

import numpy as np
from scipy import ndimage

from ground.noise import PERIOD
from ground.orbit.fields import fractal
from ground.orbit.light import glow, shifted
from ground.orbit.moon import CENTRE, RADIUS
from ground.window import Map, Ramp, Window, as_map, blur, coat, fade, ramp
from pipeline.sheet import PIXELS_PER_UNIT

# Beyond this ground y the view must repeat, as the last two chunks loop.
LOOP_START = -7600
DUST_SHADOW = (6 * PIXELS_PER_UNIT, 9 * PIXELS_PER_UNIT)
VOID = (6, 10, 20)
TEAL: Ramp = {0: VOID, 0.25: (8, 26, 44), 0.55: (12, 60, 78), 0.85: (28, 104, 112), 1.3: (88, 156, 146)}
AMBER: Ramp = {0: (10, 12, 18), 0.25: (42, 30, 24), 0.55: (104, 62, 26), 0.85: (160, 106, 40), 1.3: (200, 160, 86)}


def starlight(window: Window, count: int, seed: int) -> Map:
    """All are faint and tiny, so that none passes for a bullet."""
    x, y, rank = np.random.default_rng(seed).random((3, count))
    rows = ((y * PERIOD.height - window.top) % PERIOD.height * PIXELS_PER_UNIT).astype(int)
    seen = rows < window.shape[0]
    points = np.zeros(window.shape, np.float32)
    points[rows[seen], (x[seen] * window.shape[1]).astype(int)] = 0.2 + 0.5 * rank[seen] ** 3 + 2.2 * rank[seen] ** 40
    return as_map(ndimage.gaussian_filter(points, 0.6))


def deep_space(window: Window) -> Map:
    # Until the loop, the noise slides sideways as the stage goes on, so that it never comes round again.
    lead = np.maximum(window.y - LOOP_START, 0)
    x, y = window.x + 0.3 * lead ** 2 / (lead + 300), window.y
    u, v = x + 14 * fractal(x, y, 240, 50, 2.8), y + 14 * fractal(x, y, 240, 51, 2.8)
    turn = y * (2 * np.pi / PERIOD.height)
    across = (window.x - 240 - 170 * np.sin(turn + lead ** 2 / (lead + 300) / 900)) / 210
    presence = 0.42 * fade(-3900, -4350, y) + 0.58 * fade(-4900, -6000, y)
    gas = (0.16 + 0.52 * np.exp(-across ** 2) + 0.13 * fractal(u, v, 300, 52, 2.1)) * presence
    gas += 0.13 * np.exp(-2.5 * np.abs(fractal(u, v, 200, 53, 2.3))) * gas
    # The gas thins round the Moon, so that its edge stands out.
    clearing = 0.3 + 0.7 * fade(RADIUS * 0.9, RADIUS * 1.7, np.hypot(window.x - CENTRE[0], y - CENTRE[1]))
    gas *= clearing
    picture = ramp(TEAL, gas)
    # Banks of dust stand before the gas, and catch its light along their edges.
    dust = fractal(u, v, 300, 54, 2.05) * 0.55 + 1.7 * np.exp(-(np.abs(across) - 1) ** 2 * 2.4) - 1
    dust += sum((np.abs(fractal(u, v, size, 55, 4)) - 0.8) * size ** 0.7 / 110 for size in (90, 36, 14, 6))
    lit = 0.72 + np.clip((dust - shifted(blur(dust, 3), *DUST_SHADOW)) * 0.55, -0.35, 0.45)
    edge = np.exp(-np.maximum(dust, 0) * 0.8) * lit
    thickness = fade(-0.55, 0.35, dust) * fade(0.3, 0.8, presence)
    coat(picture, ramp(AMBER, edge * (0.3 + 1.15 * blur(gas, 6)) * presence * clearing), thickness * 0.94)
    for seed, (colour, count) in enumerate((((170, 210, 255), 5200), ((255, 214, 150), 1800))):
        glow(picture, colour, starlight(window, count, seed) * (1 - 0.7 * thickness) * 2.1)
    return picture
