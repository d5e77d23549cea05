"""Noise as a function of stage coordinates, so that chunks made apart agree where they meet."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike
from scipy import fft, ndimage, spatial

from ground.window import CHUNK_HEIGHT, Map, Window, as_map
from pipeline.sheet import PIXELS_PER_UNIT

# Noise repeats every two chunks, which is what lets a stage end in a loop of two.
PERIOD = Window(0, 0, 720, 2 * CHUNK_HEIGHT)


@lru_cache(maxsize=32)
def tile(shape: tuple[int, int], size: float, seed: int, smoothness: float, stretch: float, angle: float) -> Map:
    """Tileable noise of deviation 1, with features about `size` pixels wide, drawn out along the heading `angle`."""
    down = as_map(fft.fftfreq(shape[0]))[:, None]
    right = as_map(fft.rfftfreq(shape[1]))[None, :]
    sine, cosine = float(np.sin(np.radians(angle))), float(np.cos(np.radians(angle)))
    along, across = right * sine - down * cosine, right * cosine + down * sine
    squared = ((along * stretch) ** 2 + across ** 2) * (2 * size) ** 2
    amplitude = squared / (1 + squared) ** (1 + smoothness / 2)
    white = np.random.default_rng(seed).standard_normal((shape[0], 2 * right.size), np.float32).view(np.complex64)
    values = fft.irfft2(white * amplitude, shape)
    return as_map(values / values.std())


def noise(window: Window, size: float, seed: int, smoothness: float = 2, stretch: float = 1, angle: float = 0) -> Map:
    values = tile(PERIOD.shape, size * PIXELS_PER_UNIT, seed, smoothness, stretch, angle)
    rows = np.arange(window.shape[0]) + window.top * PIXELS_PER_UNIT
    columns = np.arange(window.shape[1]) + window.left * PIXELS_PER_UNIT
    return as_map(values.take(rows, 0, mode="wrap").take(columns, 1, mode="wrap"))


def interpolated(table: Map, column: ArrayLike, row: ArrayLike) -> Map:
    """Reads a table that repeats, between its entries."""
    places = np.broadcast_arrays(as_map(row) % table.shape[0], as_map(column) % table.shape[1])
    return as_map(ndimage.map_coordinates(np.pad(table, (0, 2), "wrap"), places, order=1))


def cell_random(column: Map, row: Map, seed: int) -> Map:
    """A value in -1..1 for each cell of a grid; the coordinates are rounded down."""
    table = np.random.default_rng(seed).uniform(-1, 1, (101, 103))
    return as_map(table[np.floor(row).astype(int) % 101, np.floor(column).astype(int) % 103])


def blocks(x: Map, y: Map, seed: int) -> tuple[Map, Map]:
    """Breaks the plane into tilted blocks about 1 wide: their height, and the distance to the nearest crack."""
    columns, rows = np.meshgrid(np.arange(np.floor(x.min()) - 2, x.max() + 2),
                                np.arange(np.floor(y.min()) - 2, y.max() + 2))
    jitter_x, jitter_y, lift, tilt_x, tilt_y = (cell_random(columns, rows, seed + part).ravel() for part in range(5))
    centre_x, centre_y = columns.ravel() + jitter_x / 2, rows.ravel() + jitter_y / 2
    distances, nearest = spatial.cKDTree(np.stack([centre_x, centre_y], -1)).query(np.stack([x, y], -1), 2)
    own = nearest[..., 0]
    height = lift[own] + tilt_x[own] * (x - centre_x[own]) + tilt_y[own] * (y - centre_y[own])
    return as_map(height), as_map(distances[..., 1] - distances[..., 0])


@dataclass(frozen=True)
class Grain:
    """The four scales of variation that nearly every surface uses."""

    broad: Map
    medium: Map
    fine: Map
    grit: Map

    @staticmethod
    def over(window: Window) -> "Grain":
        return Grain(noise(window, 110, 1, 2.6), noise(window, 24, 2, 2.2), noise(window, 5, 3, 1.7),
                     noise(window, 0.9, 4, 1.2))
