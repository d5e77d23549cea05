"""The shape of the land: shores, beaches, cliffs, hills and quarries."""

from dataclasses import dataclass

import numpy as np

from ground.noise import Grain, blocks
from ground.plan import Plan
from ground.stage import LEVEL
from ground.window import Map, as_map, blur, fade, steepness

HIGHEST_HILL = 52
BEACH_WIDTH = 26


@dataclass(frozen=True)
class Relief:
    """`rocky`, `bare_rock` and `pit` run from 0 to 1; the rest are in units."""

    height: Map
    from_sea: Map
    from_river: Map
    from_water: Map
    from_beach: Map
    from_built: Map
    rocky: Map
    bare_rock: Map
    pit: Map
    joints: Map


def terraced(height: Map, step: float, wobble: Map) -> Map:
    strata = height / step + wobble
    return as_map((np.floor(strata) + fade(0.35, 0.65, strata % 1) - wobble) * step)


def fractured(plan: Plan, grain: Grain, rocky: Map) -> Map:
    """The relief of jointed rock, in units: slabs that lie along a slanting grain, split into smaller blocks."""
    relief = np.zeros_like(rocky)
    needed = rocky > 0
    if needed.any():
        x = as_map(plan.window.x + plan.window.y * 0.45 + grain.fine * 0.5 + grain.medium)[needed]
        y = as_map(plan.window.y - plan.window.x * 0.45 + grain.medium * 1.5)[needed]
        for size, depth, seed in (17, 3.4, 10), (6, 0.9, 20):
            height, from_crack = blocks(as_map(x / size / 1.5), as_map(y / size), seed)
            relief[needed] += (height - fade(0.16, 0, from_crack) * 0.6) * depth
    return relief


def shape_land(plan: Plan, grain: Grain) -> Relief:
    rocky = fade(0.3, 0.7, blur(plan.mask("crags"), 10) + grain.medium * 0.1)
    joints = fractured(plan, grain, rocky)
    from_sea = plan.distance("land") + grain.medium * (1.2 + 2 * rocky) + joints * rocky
    from_river = -plan.distance("rivers") + grain.medium * 1.5 + grain.broad * 1.5
    from_water = np.minimum(from_sea, from_river)
    from_beach = np.minimum(from_sea - (1 - rocky) * (BEACH_WIDTH + grain.broad * 4), from_river - 3)
    from_built = -plan.distance("paving", "roads", "quays")
    wild = fade(3, 42, from_built)

    upland = blur(plan.mask("hills"), 11) * HIGHEST_HILL + 2 + grain.broad * 1.5 + grain.medium * 0.4
    height = fade(0, 18, from_water) * 2 + fade(-3, 13, from_beach) * (LEVEL - 2)
    height += upland * wild * fade(0, 28, from_beach)
    height += (LEVEL - height) * fade(9, 2, from_built) * fade(0, 5, from_water)

    slope = steepness(blur(height, 1))
    exposure = np.maximum(fade(0.2, 0.8, slope), fade(32, 10, from_water)) + grain.fine * 0.06 + grain.medium * 0.13
    exposure += fade(0.2, 1.4, grain.medium + grain.broad * 0.4) * 0.25
    bare_rock = rocky * fade(0.42, 0.6, exposure + joints * 0.06) * fade(2, 8, from_built) * (from_water > 0)
    uncut = height.copy()
    height += (terraced(height, 9, as_map(joints * 0.1)) - height) * bare_rock * 0.6
    height += bare_rock * (joints + 1.5 + grain.fine * 0.15) * fade(0, 5, from_water)

    into_pit = plan.distance("pits") + grain.medium * 1.3 + joints * 0.2
    benches = terraced(as_map(np.maximum(uncut - np.maximum(into_pit, 0) * 0.8, LEVEL)), LEVEL, grain.fine * 0.005)
    pit = fade(-3, 1, into_pit)
    height += (benches + grain.fine * 0.08 - height) * pit

    height = np.where(from_water > 0, np.maximum(height, 0.15), np.maximum(from_water * 0.5, -1) + 0.15)
    return Relief(as_map(height), from_sea, from_river, from_water, from_beach, from_built, rocky, bare_rock, pit,
                  joints)
