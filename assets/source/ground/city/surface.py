"""Paints the city's floor and its water, in their daylight colours."""

import numpy as np

from ground.city.lots import DISTRICTS
from ground.noise import PERIOD, Grain, cell_random, noise, tile
from ground.plan import Plan
from ground.ripples import RIPPLE_TILE
from ground.water import OPEN_WATER_OPACITY, Water
from ground.window import Map, Ramp, as_map, blur, coat, fade, ramp, shaded

GRASS: Ramp = {-2: (58, 88, 52), 0: (76, 104, 56), 2: (100, 116, 62)}
YARD = (100, 98, 96)
COPING = (146, 140, 128)
RIVER: Ramp = {0: (40, 76, 96), 30: (36, 78, 116), 120: (38, 82, 130)}
SUNSET = (216, 164, 104)
FLAGSTONE = 8


def paint_floor(plan: Plan, grain: Grain, offshore: Map) -> Map:
    window = plan.window
    grass = ramp(GRASS, grain.broad * 0.5 + grain.medium * 0.5 + grain.fine * 0.3)
    floor = grass.copy()
    coat(floor, shaded(YARD, grain.medium * 0.07), plan.mask(*(name for name in DISTRICTS if name != "suburb")))
    coat(floor, grass * 0.7, blur(plan.mask("woods"), 4))
    coat(floor, grass, plan.mask("lawns"))

    column, row = as_map(window.x / FLAGSTONE), as_map(window.y % PERIOD.height / FLAGSTONE)
    flags = cell_random(column, row, 1) * 0.035 - np.maximum(column % 1 < 0.07, row % 1 < 0.07) * 0.08
    patches = fade(1.1, 1.2, noise(window, 30, 23, 3)) * 0.06
    for layers, wear in ((("pavements", "paving"), flags), (("kerbs", "gutters", "roads"), -patches)):
        colour, cover = plan.paint(*layers)
        coat(floor, shaded(colour, wear + grain.medium * 0.025 + grain.broad * 0.03), cover)
    colour, cover = plan.paint("markings")
    coat(floor, colour, cover * np.clip(0.85 + grain.fine * 0.08, 0, 1))
    coat(floor, (24, 23, 23), blur(plan.mask("stains"), 1.5) * (1 + grain.medium * 0.25))
    coat(floor, COPING, fade(-4, -3, offshore))
    coat(floor, (70, 68, 66), fade(-0.8, -0.3, offshore))
    return shaded(floor, grain.fine * 0.015 + grain.grit * 0.018)


def paint_river(plan: Plan, grain: Grain, offshore: Map) -> Water:
    swell = noise(plan.window, 3.2, 33, 2.6, 5, 96)
    colour = shaded(ramp(RIVER, offshore), swell * 0.04 + grain.broad * 0.04)
    sunward = fade(460, -60, plan.window.x + grain.broad * 50) * fade(10, 70, offshore)
    coat(colour, SUNSET, sunward * (0.2 + fade(-0.6, 2, swell) * 0.42))
    still = np.zeros_like(offshore)
    return Water(colour, still + OPEN_WATER_OPACITY, still + 1, still)


def ripples() -> Map:
    """Blue troughs, and crests that catch the sun."""
    waves = tile(RIPPLE_TILE, 11, 60, 3.1, 3.6, 94)
    slope = np.roll(waves, -1, 0) - np.roll(waves, 1, 0)
    return ramp({-2.5: (10, 24, 46), 0: (26, 50, 82), 1.3: (58, 84, 116), 3: (214, 150, 92)}, slope / slope.std())
