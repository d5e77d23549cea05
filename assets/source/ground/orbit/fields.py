"""Noise that can be read at any coordinates, so that it can be swirled or wrapped round a globe."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike
from scipy import spatial

from ground.noise import PERIOD, interpolated, tile
from ground.window import Map, as_map

CELL_TEXELS = 32
CELLS = 16


def fractal(u: ArrayLike, v: ArrayLike, size: float, seed: int, smoothness: float = 2) -> Map:
    """Noise of deviation 1, which repeats as the looping chunks do."""
    return interpolated(tile((PERIOD.height, PERIOD.height), size, seed, smoothness, 1, 0), u, v)


@cache
def cell_distances() -> Map:
    """For each texel, how many cells away the nearest two of some scattered points are."""
    centres = np.mgrid[:CELLS, :CELLS].reshape(2, -1).T + np.random.default_rng(7).random((CELLS ** 2, 2))
    texels = np.moveaxis(np.mgrid[:CELLS * CELL_TEXELS, :CELLS * CELL_TEXELS], 0, -1) / CELL_TEXELS
    return as_map(spatial.cKDTree(centres, boxsize=CELLS).query(texels, 2)[0])


def cellular(table: Map, u: Map, v: Map, size: float) -> Map:
    """Each size is turned differently, so that no two line up."""
    turned = (u + 1j * v) * complex(np.exp(1j * size)) * (CELL_TEXELS / size)
    return interpolated(table, turned.real, turned.imag)


def billows(u: Map, v: Map, size: float) -> Map:
    """Domes about `size` wide and 1 high, packed together, with a mean of 0."""
    domes = -cell_distances()[..., 0] ** 2 * 2
    return cellular(as_map(np.maximum(domes, -1.3) - domes.mean()), u, v, size)


def web(u: Map, v: Map, size: float) -> Map:
    """The distance in units to the nearest strand of a net whose meshes are about `size` wide."""
    return as_map(cellular(as_map(np.diff(cell_distances())[..., 0]), u, v, size) * size / 2)
