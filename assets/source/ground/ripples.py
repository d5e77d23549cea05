"""The tile of ripples that the game moves beneath a stage's water."""

import numpy as np

from ground.noise import tile
from ground.palette import Palette
from ground.window import Map, as_map, coat, fade, shaded

RIPPLE_TILE = (512, 512)
CREST_HEADING = 68


def sunward(waves: Map) -> Map:
    """How far each pixel of a tile tilts towards the sun, with a deviation of 1."""
    tilt = np.roll(waves, (-1, -1), (0, 1)) - np.roll(waves, 1, 0)
    return as_map(tilt / tilt.std())


def ripple_tile(palette: Palette) -> Map:
    """Strong in contrast, since under a third of it survives the game's mixing."""
    waves = tile(RIPPLE_TILE, 17, 40, 3.1, 2.8, CREST_HEADING) + tile(RIPPLE_TILE, 9, 41, 3.1, 2.4, 104) * 0.3
    facing_sun = sunward(waves) * (1 + tile(RIPPLE_TILE, 70, 42, 3, 1, 0) * 0.2)
    picture = shaded(palette.ripples, np.tanh(facing_sun * 0.55) * 0.5 + waves * 0.07)
    coat(picture, (104, 156, 184), fade(0.9, 2.7, facing_sun) * 0.7)
    coat(picture, (236, 244, 244), fade(2.7, 3.6, facing_sun + tile(RIPPLE_TILE, 2, 43, 2, 1.5, 90) * 0.3))
    return picture
