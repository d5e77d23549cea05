"""Cellular noise, for jointed rock, cracked salt and scattered scrub. It repeats as noise.py's does."""

from functools import lru_cache

import numpy as np
from scipy import ndimage

from ground.noise import PERIOD
from ground.window import Map, as_map
from pipeline.sheet import PIXELS_PER_UNIT


@lru_cache
def cells(spacing: int) -> tuple[Map, Map]:
    """Two tiles: a value in 0..1 for each cell, and the distance in units from the cell's seed."""
    random = np.random.default_rng(spacing)
    rows, columns = PERIOD.shape
    empty = np.ones(PERIOD.shape, bool)
    seeds = random.random((2, PERIOD.width * PERIOD.height // spacing ** 2))
    empty[(seeds[0] * rows).astype(int), (seeds[1] * columns).astype(int)] = False
    margin = 3 * spacing * PIXELS_PER_UNIT
    distance, nearest = ndimage.distance_transform_edt(np.pad(empty, margin, "wrap"), return_indices=True)
    inner = np.s_[margin:-margin, margin:-margin]
    row, column = ((index[inner] - margin) % side // PIXELS_PER_UNIT for index, side in zip(nearest, PERIOD.shape))
    values = random.random((PERIOD.height, PERIOD.width), np.float32)
    return as_map(values[row, column]), as_map(distance[inner] / PIXELS_PER_UNIT)


def look_up(tile: Map, x: Map, y: Map) -> Map:
    """The tile's values at stage coordinates, which may be warped."""
    rows, columns = tile.shape
    row, column = (np.floor(along * PIXELS_PER_UNIT).astype(np.int32) for along in (y, x))
    return as_map(tile.take(row % rows * columns + column % columns))
