"""Paints the jungle's rivers, pools and waterfalls, and makes the ripples that move beneath them."""

import numpy as np

from ground.jungle.terrain import Terrain
from ground.noise import Grain, noise, tile
from ground.plan import Plan
from ground.ripples import RIPPLE_TILE
from ground.water import FOAM, Water, froth
from ground.window import Map, as_map, blur, blur_paint, coat, fade, ramp, shaded, steepness

SHALLOWS = (104, 132, 96)
DUCKWEED = (74, 112, 52)
FLOODED_PADDY = (74, 124, 118)
SILT = (92, 116, 74)
MIRRORED_TREES = (14, 58, 48)
RIPPLES = (44, 104, 96)
CASCADE = {-2.2: (52, 104, 102), -0.6: (122, 164, 162), 0.6: (176, 200, 200), 2.0: (206, 220, 218)}


def paint_waters(plan: Plan, grain: Grain, terrain: Terrain) -> Water:
    window, offshore = plan.window, -terrain.from_water
    own_colour, cover = plan.paint("rivers")
    # Blurred through the cover, so that the colour reaches the banks that noise has moved.
    colour = blur_paint(own_colour, cover, 6)
    colour = as_map(colour / (np.maximum(blur(cover, 6), 0) + 1e-3)[..., None])
    depth = offshore + grain.medium * 4 + grain.broad * 5
    caustics = fade(0.3, 0, np.abs(noise(window, 8, 56, 3.5))) * fade(60, 5, depth)
    current = noise(window, 5, 57, 2.2, 8)
    colour = shaded(colour, caustics * 0.09 + current * 0.02 + grain.broad * 0.04 - fade(15, 90, depth) * 0.2)
    eddies = np.sin(noise(window, 90, 62, 3.6, 2) * 3.2 + grain.medium * 0.3)
    coat(colour, SILT, fade(-0.2, 1, eddies) * fade(0, 60, depth) * fade(4, 14, colour[..., 1] - colour[..., 2]) * 0.16)
    coat(colour, MIRRORED_TREES, fade(36, 22, depth + grain.fine * 3) * fade(8, 40, terrain.from_paving) * 0.3)
    coat(colour, SHALLOWS, fade(14, -4, depth) * 0.55)
    weed = fade(0.55, 0.8, blur(plan.mask("lilies"), 12) * (0.5 + grain.medium * 0.25 + grain.fine * 0.1))
    coat(colour, shaded(DUCKWEED, grain.grit * 0.06), weed * 0.6)

    brink = terrain.below_brink
    rapids = fade(-90, 0, brink) * fade(10, 0, brink) * 0.42 + fade(0, 30, brink) * fade(150, 70, brink) * 0.85
    lace = as_map(np.minimum(np.abs(noise(window, 5, 58, 2.4, 2.2)) * 0.55, 0.9) + grain.grit * 0.05)
    foam = froth(as_map((rapids + blur(plan.mask("foam"), 9)) * (1 + current * 0.22)), lace)
    coat(colour, FOAM, foam * 0.85)
    sky = shaded(FLOODED_PADDY, terrain.paddies.growth * 0.3 + 0.12 + grain.broad * 0.06)
    coat(colour, sky, terrain.paddies.flooded)
    calm = np.maximum(np.maximum(fade(14, 0, offshore) * 0.5, weed), foam * 0.4)
    return Water(as_map(np.maximum(colour, 1)), as_map(0.66 + 0.34 * calm), lace, as_map(rapids + 0.06))


def cascades(plan: Plan, terrain: Terrain) -> tuple[Map, Map]:
    """The colour and cover of falling water. It goes on after tracing, since spray is bright even in shade."""
    falling = fade(0.08, 0.5, blur(steepness(terrain.datum), 1)) * (np.abs(terrain.below_brink - 45) < 70)
    streaks = noise(plan.window, 2.2, 59, 1.8, 16) * 0.7 + noise(plan.window, 11, 60, 2.4, 9) * 0.65
    return ramp(CASCADE, streaks + falling * 0.9 - 0.7), as_map(falling * 0.94)


def ripples() -> Map:
    waves = tile(RIPPLE_TILE, 15, 61, 3.4, 1.9, 84)
    glint = np.roll(waves, (-1, -1), (0, 1)) - waves
    glint /= glint.std()
    picture = shaded(RIPPLES, np.tanh(glint * 0.6) * 0.26)
    coat(picture, (168, 204, 190), fade(1.2, 3.2, glint) * 0.55)
    return picture
