"""The volcanic island in the eye of the storm: moss and black sand, under a cone with a live crater."""

from dataclasses import replace

import numpy as np

from ground.noise import Grain, blocks, noise
from ground.palette import Palette
from ground.plan import Plan
from ground.relief import Relief, shape_land
from ground.scattering import Scatter
from ground.storm.sea import SUNLIT_WATER
from ground.surface import paint_bare_ground, paint_meadow
from ground.window import Map, Ramp, Window, as_map, blur, coat, fade, ramp

PALETTE = Palette(
    meadow={-2: (52, 82, 48), -0.5: (78, 110, 50), 0.7: (112, 130, 54), 2: (146, 138, 70)},
    rock={-2: (50, 46, 48), 0: (84, 76, 72), 2: (126, 104, 86)},
    sand={0: (44, 48, 50), 8: (62, 60, 62), 30: (80, 74, 72)},
    sea=SUNLIT_WATER,
    foliage={-2.5: (38, 72, 48), 0: (68, 104, 48), 2.4: (136, 136, 56)},
    dirt=(104, 86, 72),
    undergrowth=(36, 52, 36),
    river=SUNLIT_WATER[0],
    ripples=SUNLIT_WATER[0],
)
CRATER_X, CRATER_Y = 46, -6500
# The height that the cone adds, and the colour of its ash, by distance from the crater.
CONE = {0: 26, 30: 27, 47: 62, 54: 60, 95: 28, 150: 7, 200: 0}
ASH: Ramp = {28: (40, 30, 28), 42: (128, 76, 50), 52: (150, 116, 72), 64: (112, 76, 60), 100: (78, 70, 68)}
LAVA = {0: (36, 28, 28), 0.35: (104, 32, 18), 0.7: (214, 84, 20), 1: (250, 168, 52)}


def raise_cone(window: Window, grain: Grain, relief: Relief, land: Map) -> Map:
    """Paints the cone on `land`, and returns the ground's height with it."""
    x, y = window.x - CRATER_X, window.y - CRATER_Y
    out = np.hypot(x, y) + grain.medium * 1.8
    bearing = np.arctan2(y, x) + grain.medium * 0.03 + grain.fine * 0.008
    ribs = (np.abs(np.sin(bearing * 8 + np.sin(bearing * 3))) + np.abs(np.sin(bearing * 19)) * 0.4 - 0.9)
    ribs *= fade(44, 85, out) * fade(190, 110, out)
    cone = np.interp(out, list(CONE), list(CONE.values())) - ribs * 5 + grain.fine * 0.3 * fade(150, 60, out)
    ash = ramp(ASH, out + ribs * 14 + grain.fine * 4) * (1 + grain.grit * 0.06)[..., None]
    coat(land, ash, fade(122, 96, out - ribs * 26 + grain.fine * 5))
    lake = out < 36
    if lake.any():
        heat = np.zeros_like(out)
        crust = blocks(as_map((window.x + grain.fine)[lake] / 11), as_map((window.y + grain.fine)[lake] / 11), 55)[1]
        heat[lake] = fade(0.34, 0, crust) * 0.6 + fade(34, 0, out[lake]) * 0.45
        coat(land, ramp(LAVA, heat), fade(35, 31, out))
    return as_map(relief.height + np.maximum(cone, 0) * fade(0, 26, relief.from_water) * fade(3, 30, relief.from_built))


def paint_island(plan: Plan, grain: Grain) -> tuple[Relief, Map, list[str]]:
    """Its shape, its paint, and its stones and scrub."""
    window = plan.window
    relief = shape_land(plan, grain)
    woods = fade(0.3, 0.7, blur(plan.mask("woods"), 8) + grain.medium * 0.15)
    land = paint_meadow(window, grain, PALETTE, woods)
    coat(land, PALETTE.rock[0], fade(0.9, 1.5, noise(window, 16, 56, 1.6)) * 0.7)
    paint_bare_ground(land, grain, PALETTE, relief, plan.mask("dirt"))
    relief = replace(relief, height=raise_cone(window, grain, relief, land))
    scatter = Scatter(window, grain, PALETTE, relief)
    scrub = as_map(woods * 0.8 * (relief.from_built > 6) * (relief.from_water > 14))
    nothing = np.zeros_like(scrub)
    return relief, land, [*scatter.stones(nothing, nothing), *scatter.plants("Broadleaf", scrub, 7, (0.4, 1.1), 1)]
