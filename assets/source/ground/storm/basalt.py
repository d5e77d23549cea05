"""Columns of basalt. The plan's `basalt` layer is their outline, and the red of its paint their height."""

from collections.abc import Iterator

import numpy as np
from scipy import spatial

from ground.noise import Grain, cell_random
from ground.plan import Plan
from ground.povray import slab, tint
from ground.window import Map, Ramp, Window, as_map, blur, fade, ramp

SPACING = 9.0
TALLEST = 62
# By height: wet and weedy at the foot, dry above, and turf on top.
STONE: Ramp = {0: (38, 46, 44), 5: (56, 62, 54), 11: (78, 80, 80), 26: (104, 104, 100), 60: (122, 120, 110)}
TURF: Ramp = {-2: (42, 62, 48), 0: (58, 82, 52), 2: (98, 100, 62)}


def cooling_centres(window: Window) -> tuple[Map, Map]:
    """A jittered honeycomb that is fixed to the stage, and a number in -1..1 for each of its cells."""
    columns, rows = map(as_map, np.meshgrid(np.arange(window.left // SPACING, (window.left + window.width) / SPACING),
                                            np.arange(window.top // SPACING, window.bottom / SPACING)))
    x = columns + rows % 2 / 2 + cell_random(columns, rows, 50) * 0.2
    y = rows + cell_random(columns, rows, 51) * 0.2
    return as_map(np.stack([x.ravel(), y.ravel()], -1) * SPACING), cell_random(columns, rows, 52).ravel()


def basalt_columns(plan: Plan, grain: Grain, inland: Map) -> Iterator[str]:
    """`inland` is the distance inside the layer's outline."""
    window = plan.window
    colour, cover = plan.paint("basalt")
    massif = blur(colour[..., 0] / 255 * cover, 2) * TALLEST * (0.45 + 0.55 * fade(-6, 8, inland))
    centres, dice = cooling_centres(window)
    cells = spatial.Voronoi(centres)
    for centre, die, region in zip(centres, dice, cells.point_region):
        if not window.grown(-12).contains(*centre):
            continue
        pixel = window.pixel(*centre)
        if inland[pixel] < -9 * max(die, 0) ** 2:
            continue
        growth = fade(14, 34, inland[pixel] + grain.medium[pixel] * 7) * fade(20, 34, massif[pixel])
        growth *= fade(-1.7, -0.2, grain.medium[pixel] + die * 0.4)
        height = max(massif[pixel] + (die * 2.6 + grain.medium[pixel] * massif[pixel] * 0.1) * (1.2 - growth),
                     2.4 - die)
        stone = ramp(STONE, height) * (1 + (die * 37 % 1 - 0.5) * 0.26)
        turf = ramp(TURF, grain.medium[pixel] * 0.7 + die * 0.15)
        corners = centre + (cells.vertices[cells.regions[region]] - centre) * (0.93 + growth * 0.08)
        yield slab("Basalt", corners, f"{height:.1f}", tint(stone), tint(turf), f"{growth:.2f}")
