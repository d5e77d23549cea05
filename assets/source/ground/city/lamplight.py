"""Adds artificial light to a traced picture. Tracing hundreds of lamps would take hours.

Two more layers of the drawings give light in their own colours: `lit` on the streets, and `floodlit` on whatever
shows there, however high.
"""

from collections.abc import Iterable

import numpy as np
from scipy import ndimage

from ground.city.layout import LEAN, Pool
from ground.plan import Plan
from ground.stage import LEVEL
from ground.window import Map, Window, as_map, fade
from pipeline.sheet import PIXELS_PER_UNIT

GAMMA = 2.2
# What light.inc casts on level ground in the shade.
SKYLIGHT = (0.15, 0.26, 0.43)
STRENGTH = 2.4
# Evening haze lifts the deepest shadows, which calms the picture.
HAZE = (0.002, 0.005, 0.013)
# Highlights are squeezed towards this, which keeps the ground darker than bullets.
CEILING = 0.7


def softened(picture: Map, units: float) -> Map:
    size = 2 * round(units * PIXELS_PER_UNIT) + 1
    return as_map(ndimage.uniform_filter(ndimage.uniform_filter(picture, (size, size, 1)), (size, size, 1)))


def light_map(plan: Plan, layer: str, pools: Iterable[Pool]) -> Map:
    window = plan.window
    colour, cover = plan.paint(layer)
    light = softened(as_map((colour / 255) ** GAMMA * cover[..., None]), 6)
    x, y = window.x, window.y
    for pool in pools:
        reach = pool.radius * 2
        rows, columns = window.area(pool.x - reach, pool.y - reach, pool.x + reach, pool.y + reach)
        away = np.hypot(x[:, columns] - pool.x, y[rows] - pool.y) / pool.radius
        light[rows, columns] += (fade(2, 0.6, away) / (1 + 2.4 * away ** 2))[..., None] * as_map(pool.colour)
    return light


def switch_on(picture: Map, heights: Map, view: Window, plan: Plan, pools: list[Pool]) -> Map:
    inside = plan.window.slices(view)
    street = light_map(plan, "lit", (pool for pool in pools if not pool.raised))
    flood = light_map(plan, "floodlit", (pool for pool in pools if pool.raised))[inside]
    # A wall takes the light of the street at its foot.
    rows, columns = np.mgrid[inside]
    feet = np.clip(rows + (heights - LEVEL) * LEAN * PIXELS_PER_UNIT, 0, len(street) - 1).astype(int)
    light = street[feet, columns] * fade(LEVEL + 17, LEVEL + 2, heights)[..., None] + flood

    linear = (picture / 255) ** GAMMA
    # The sun is nearly without blue, so blue tells how pale a surface is whether or not the sun reaches it.
    albedo = linear / as_map(SKYLIGHT)
    albedo = np.minimum(albedo, albedo[..., 2:] * as_map((1.3, 1.5, 1)) + 0.01).clip(0, 0.4)
    linear += albedo * light * STRENGTH + as_map(HAZE)
    linear += softened(as_map(np.maximum(linear - 0.25, 0)), 2.5) * 0.45
    linear /= (1 + (linear.max(-1, keepdims=True) / CEILING) ** 2) ** 0.5
    return as_map(linear ** (1 / GAMMA) * 255)
