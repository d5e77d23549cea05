"""The shape of the land: shores, beaches, cliffs, hills and quarries."""

from dataclasses import dataclass

import numpy as np

from ground.noise import Grain, noise
from ground.plan import Plan
from ground.stage import LEVEL
from ground.window import Map, as_map, blur, fade
from pipeline.sheet import PIXELS_PER_UNIT

HIGHEST_HILL = 52
BEACH_WIDTH = 26


@dataclass(frozen=True)
class Relief:
    """Distances are in units; the rest but `height` run from 0 to 1."""

    height: Map
    from_sea: Map
    from_river: Map
    from_water: Map
    from_beach: Map
    from_built: Map
    rocky: Map
    bare_rock: Map
    pit: Map


def terraced(height: Map, step: float, wobble: Map) -> Map:
    strata = height / step + wobble
    return as_map((np.floor(strata) + fade(0.3, 0.7, strata % 1) - wobble) * step)


def shape_land(plan: Plan, grain: Grain) -> Relief:
    rocky = fade(0.3, 0.7, blur(plan.mask("crags"), 10) + grain.medium * 0.1)
    fissures = np.abs(noise(plan.window, 16, 10, 2.3, 1.8, 55))
    from_sea = plan.distance("land") + grain.medium * (1.2 + 2.6 * rocky) + (fissures - 0.7) * 2.5 * rocky
    from_river = -plan.distance("rivers") + grain.medium * 2.2
    from_water = np.minimum(from_sea, from_river)
    from_beach = np.minimum(from_sea - (1 - rocky) * (BEACH_WIDTH + grain.broad * 4), from_river - 3)
    from_built = -plan.distance("paving", "roads", "quays")
    wild = fade(3, 42, from_built)

    hills = blur(plan.mask("hills"), 13) * HIGHEST_HILL
    upland = hills * (1 + grain.medium * 0.06) + 2 + grain.broad * 1.5 + grain.medium * 0.45
    upland += rocky * (fissures - 0.5) * 1.6
    height = fade(0, 18, from_water) * 2 + fade(-3, 13, from_beach) * (LEVEL - 2)
    height += upland * wild * fade(0, 27, from_beach)
    height += (LEVEL - height) * fade(9, 2, from_built) * fade(0, 5, from_water)

    slope = np.hypot(*np.gradient(blur(height, 1))) * PIXELS_PER_UNIT
    exposure = np.maximum(fade(0.3, 0.8, slope), fade(24, 8, from_water)) + grain.fine * 0.14 + grain.medium * 0.1
    bare_rock = rocky * fade(0.4, 0.62, exposure) * fade(2, 8, from_built)
    height += (terraced(height, 4.5, grain.medium * 0.3 + grain.fine * 0.07) - height) * bare_rock
    height += bare_rock * (np.minimum(fissures, 0.35) * 4 - 1 + grain.fine * 0.15)

    into_pit = plan.distance("pits") + grain.medium * 1.8 + grain.fine * 0.35
    benches = terraced(as_map(np.maximum(height - np.maximum(into_pit, 0) * 0.72, LEVEL)), 9, grain.fine * 0.02)
    pit = fade(-3, 1, into_pit)
    height += (benches + grain.fine * 0.08 - height) * pit

    height = np.where(from_water > 0, np.maximum(height, 0.15), np.maximum(from_water * 0.5, -1) + 0.15)
    return Relief(as_map(height), from_sea, from_river, from_water, from_beach, from_built, rocky, bare_rock, pit)
