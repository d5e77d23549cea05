"""Paints the coast's sea and rivers: their depths, reefs, breakers and wakes."""

import numpy as np

from ground.noise import Grain, noise
from ground.palette import Palette
from ground.plan import Plan
from ground.relief import Relief
from ground.ripples import CREST_HEADING
from ground.water import FOAM, OPEN_WATER_OPACITY, Water, froth
from ground.window import as_map, blur, coat, fade, ramp, shaded

WEED = (24, 52, 56)


def paint_water(plan: Plan, grain: Grain, palette: Palette, relief: Relief) -> Water:
    window = plan.window
    offshore = -relief.from_water
    shoal = blur(plan.mask("shoals"), 15)
    depth = offshore * (1 - shoal * np.clip(0.93 + grain.medium * 0.035, 0, 1))
    depth = depth * (1 + grain.broad * 0.1) + grain.medium * 2 * fade(0, 20, depth)
    colour = ramp(palette.sea, depth)
    inland = fade(-10, 30, relief.from_sea)
    coat(colour, shaded(palette.river, grain.broad * 0.05), inland * (0.35 + fade(0, 18, offshore) * 0.6))

    reef = noise(window, 20, 30, 1.7)
    coat(colour, WEED, fade(0.3, 0.75, reef) * fade(85, 25, depth) * fade(3, 14, depth) * (0.5 - inland * 0.3))
    caustics = fade(0.3, 0, np.abs(noise(window, 6, 31, 3.5))) * fade(45, 8, depth)
    swell = noise(window, 24, 32, 3, 3.5, CREST_HEADING)
    current = noise(window, 4, 33, 2, 9, 90) * inland
    colour = shaded(colour, caustics * 0.1 + swell * 0.045 * fade(10, 70, depth) + grain.broad * 0.05 + current * 0.04)
    upwelling = fade(-0.4, 2.2, noise(window, 190, 35, 2.6, 1.6, CREST_HEADING))
    coat(colour, ramp(palette.sea, 60), upwelling * fade(60, 120, depth) * 0.6)

    lace = as_map(np.minimum(np.abs(noise(window, 5, 34, 2.4)) * 0.55, 0.9) + grain.grit * 0.07)
    # Each breaker has a sharp front towards the shore, and trails foam behind it.
    behind_crest = (offshore / 17 + grain.broad * 0.45 + grain.medium * 0.07) % 1
    breakers = fade(0, 0.07, behind_crest) * fade(0.7, 0.05, behind_crest) * fade(46, 6, offshore)
    surf = breakers * fade(-1.6, 0.6, grain.medium) * 0.85 + fade(13, 0, offshore) * relief.rocky * 0.5
    surf *= fade(12, 50, relief.from_built)
    over_reef = fade(0.9, 2, reef) * fade(0.6, 0.95, shoal) * 0.45
    wakes = blur(plan.mask("foam"), 2) * (1 + noise(window, 4, 36, 2.2, 6) * 0.25 + grain.medium * 0.12)
    foam = froth(as_map((surf + over_reef) * (1 - inland) + wakes), lace)
    coat(colour, ramp(palette.sea, 20), blur(wakes, 5) * 0.9)
    coat(colour, FOAM, foam)
    spindrift = fade(0.22, 0, np.abs(noise(window, 9, 37, 2.3, 3, CREST_HEADING))) * fade(0.6, 2.4, swell)
    coat(colour, FOAM, spindrift * fade(50, 110, depth) * 0.2)

    calm = np.maximum(np.maximum(fade(40, 0, depth) * 0.7, inland * 0.3), foam)
    return Water(colour, as_map(OPEN_WATER_OPACITY + (1 - OPEN_WATER_OPACITY) * calm), lace, as_map(1 - inland * 0.75))
