"""Seeded three-dimensional noise that repeats on every axis. Features are about one unit across."""

from collections.abc import Callable
from functools import cache

import numpy as np
from scipy import ndimage, spatial

from effects.paint import Array, Value

SMOOTH_TEXELS, SMOOTH_PERIOD = 96, 16
BILLOW_TEXELS, BILLOW_PERIOD = 125, 5


def standardised(field: Array) -> Array:
    return np.asarray((field - field.mean()) / field.std(), np.float32)


@cache
def smooth_texture() -> Array:
    white = np.random.default_rng(1).normal(size=(SMOOTH_TEXELS,) * 3)
    return standardised(ndimage.gaussian_filter(white, SMOOTH_TEXELS / SMOOTH_PERIOD / 3, mode="wrap"))


@cache
def billow_texture() -> Array:
    """Domes around scattered points, with creases where they meet, and smaller domes on those."""
    cells = np.indices((BILLOW_PERIOD,) * 3).reshape(3, -1).T
    points = spatial.cKDTree(cells + np.random.default_rng(2).random(cells.shape), boxsize=BILLOW_PERIOD)
    texels = np.indices((BILLOW_TEXELS,) * 3).reshape(3, -1).T * (BILLOW_PERIOD / BILLOW_TEXELS)
    domes = -points.query(texels)[0].reshape((BILLOW_TEXELS,) * 3) ** 2
    total = np.zeros_like(domes)
    for frequency, weight in (1, 1.0), (2, 0.55), (4, 0.3):
        index = (np.arange(BILLOW_TEXELS) + 17) * frequency % BILLOW_TEXELS
        total += weight * domes[np.ix_(index, index, index)]
    return standardised(total)


def sample(texture: Array, period: int, x: Value, y: Value, z: Value) -> Array:
    position = np.array(np.broadcast_arrays(z, y, x)) % period * (len(texture) / period)
    return np.asarray(ndimage.map_coordinates(texture, position, order=1, mode="grid-wrap"))


def smooth(x: Value, y: Value, z: Value) -> Array:
    """Rolling noise, with a mean of 0 and a deviation of 1 like the others."""
    return sample(smooth_texture(), SMOOTH_PERIOD, x, y, z)


def billows(x: Value, y: Value, z: Value) -> Array:
    """The cauliflower surface of a cumulus or a fireball."""
    return sample(billow_texture(), BILLOW_PERIOD, x, y, z)


def fractal(x: Value, y: Value, z: Value, octaves: int = 4, roughness: float = 0.55) -> Array:
    weights = roughness ** np.arange(octaves)
    total = sum(weight * smooth(x * 2.03 ** octave + 5 * octave, y * 2.03 ** octave, z * 1.5 ** octave + 3 * octave)
                for octave, weight in enumerate(weights))
    return np.asarray(total / np.linalg.norm(weights))


def swirled(x: Array, y: Array, z: Value, amount: float) -> tuple[Array, Array]:
    """Coordinates pushed about by noise, which draws whatever is sampled with them into wisps."""
    return x + amount * fractal(x, y, z + 4.3, 2), y + amount * fractal(x, y, z + 9.7, 2)


def looped(flow: Callable[[float], Array], phase: float) -> Array:
    """Makes a loop of noise that flows with time, by fading it into its own past at a steady contrast."""
    return np.asarray((flow(phase) * (1 - phase) + flow(phase - 1) * phase) / np.hypot(phase, 1 - phase))
