"""Noise that can be read at any coordinates, so that it can be swirled or wrapped round a globe, and sunlight."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from scipy import ndimage, spatial

from ground.noise import PERIOD, tile
from ground.window import Map, as_map
from pipeline.sheet import PIXELS_PER_UNIT

# Sunlight travels this many pixels down and right at each step, and drops by SUN_DROP units.
SUN_STEP = (2, 3)
SUN_DROP = 1.7 / PIXELS_PER_UNIT
CELL_TEXELS = 32
CELLS = 16


def look_up(table: Map, u: ArrayLike, v: ArrayLike) -> Map:
    """Reads a square table that repeats, between its texels."""
    places = [values % len(table) for values in np.broadcast_arrays(as_map(v), as_map(u))]
    return as_map(ndimage.map_coordinates(np.pad(table, (0, 2), "wrap"), places, order=1))


def fractal(u: ArrayLike, v: ArrayLike, size: float, seed: int, smoothness: float = 2) -> Map:
    """Noise of deviation 1, which repeats as the looping chunks do."""
    return look_up(tile((PERIOD.height, PERIOD.height), size, seed, smoothness, 1, 0), u, v)


@cache
def cell_distances() -> Map:
    """For each texel, how many cells away the nearest two of some scattered points are."""
    centres = np.mgrid[:CELLS, :CELLS].reshape(2, -1).T + np.random.default_rng(7).random((CELLS ** 2, 2))
    texels = np.moveaxis(np.mgrid[:CELLS * CELL_TEXELS, :CELLS * CELL_TEXELS], 0, -1) / CELL_TEXELS
    return as_map(spatial.cKDTree(centres, boxsize=CELLS).query(texels, 2)[0])


def cellular(table: Map, u: Map, v: Map, size: float) -> Map:
    """Each size is turned differently, so that no two line up."""
    turned = (u + 1j * v) * complex(np.exp(1j * size)) * (CELL_TEXELS / size)
    return look_up(table, turned.real, turned.imag)


def billows(u: Map, v: Map, size: float) -> Map:
    """Domes about `size` wide and 1 high, packed together, with a mean of 0."""
    domes = -cell_distances()[..., 0] ** 2 * 2
    return cellular(as_map(np.maximum(domes, -1.3) - domes.mean()), u, v, size)


def web(u: Map, v: Map, size: float) -> Map:
    """The distance in units to the nearest strand of a net whose meshes are about `size` wide."""
    return as_map(cellular(as_map(np.diff(cell_distances())[..., 0]), u, v, size) * size / 2)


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
