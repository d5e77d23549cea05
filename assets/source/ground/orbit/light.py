"""The far view's light: slopes and shadows under a low sun, and things that glow."""

import numpy as np
from numpy.typing import ArrayLike

from ground.window import Map, as_map
from pipeline.sheet import PIXELS_PER_UNIT

# Sunlight travels this many pixels down and right at each step, and drops by SUN_DROP units.
SUN_STEP = (2, 3)
SUN_DROP = 1.7 / PIXELS_PER_UNIT


def shifted(values: Map, down: int, right: int) -> Map:
    return as_map(np.pad(values, ((down, 0), (right, 0)), "edge")[:values.shape[0], :values.shape[1]])


def sunward_slope(height: Map) -> Map:
    """Positive where the surface tilts toward the sun."""
    down, right = np.gradient(height, 1 / PIXELS_PER_UNIT)
    return as_map((down * SUN_STEP[0] + right * SUN_STEP[1]) / float(np.hypot(*SUN_STEP)))


def shadow_level(height: Map) -> Map:
    """The height below which each place is in the relief's shadow."""
    level = height
    for steps in 1, 2, 4, 8, 16, 32, 64:
        level = np.maximum(level, shifted(level, SUN_STEP[0] * steps, SUN_STEP[1] * steps) - SUN_DROP * steps)
    return level


def glow(picture: Map, colour: ArrayLike, strength: ArrayLike) -> None:
    """Adds light, which can never burn out to white."""
    picture += (255 - picture) * (1 - np.exp(as_map(strength)[..., None] * as_map(colour) / -255))
