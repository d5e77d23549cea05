"""Sunlit puffs of smoke, and clouds."""

from collections.abc import Iterator

import numpy as np

from effects import noise
from effects.paint import WHITE, Array, faded, grid, step
from effects.sprite import Sprite
from effects.volume import Volume


def smoke() -> Iterator[Array]:
    x, y = (axis / 48 for axis in grid(96, 96, 1))
    heights = np.linspace(0.9, -0.9, 36)
    for variant in range(4):
        volume = Volume(x.shape, 2.4, lit=(205, 205, 205), shaded=(84, 84, 84))
        for z in heights:
            u, v = noise.swirled(x * 1.5 + variant * 1.3, y * 1.5, z * 1.5 + variant * 2.1, 0.09)
            inside = (0.6 - np.sqrt(x * x + y * y + z * z) + 0.12 * noise.billows(u, v, z * 1.5)
                      + 0.06 * noise.fractal(u * 2.5, v * 2.5, z * 3, 2))
            volume.add_slice(0.26 * step(-0.18, 0.35, inside), shadowing=0.9)
        yield faded(volume.picture, step(1, 0.7, np.hypot(x, y)))


def cloud_cover(x: Array, y: Array, seed: int) -> Array:
    """Where a cloud is thick, at about 1: a loose row of heaps that thins to nothing."""
    random = np.random.default_rng(seed)
    cover = np.zeros_like(x)
    for across in np.linspace(-135, 135, 7):
        radius = random.uniform(0.75, 1.15) * (92 - abs(across) / 4)
        down = random.uniform(-1, 1) * (125 - radius)
        cover += np.exp(-((x - across) ** 2 + (y - down) ** 2) / radius ** 2 * 1.3)
    return np.tanh(cover)


def clouds() -> Iterator[Array]:
    x, y = grid(512, 384, 1)
    margin = step(1, 0.78, (np.abs(x / 256) ** 3 + np.abs(y / 192) ** 3) ** (1 / 3))
    for seed in 1, 2, 6:
        cover = cloud_cover(x, y, seed) * margin
        u, v = noise.swirled(x / 85 + seed, y / 85, seed * 2.0, 0.05)
        # Wind draws a thin veil out of the heaps.
        veil_u, veil_v = noise.swirled((x + y / 2) / 170, y / 75, seed * 3.0, 0.16)
        veil = step(0.25, 1.3, cover ** 0.5 + 0.2 * noise.fractal(veil_u * 1.6, veil_v * 1.6, seed, 5, 0.62))
        volume = Volume(x.shape, 3.5, lit=WHITE, shaded=(148, 166, 196))
        for z in np.arange(84, -28, -3.5):
            inside = (cover - 0.36 - abs(z) / 135 + 0.1 * noise.billows(u, v, z / 85 + seed)
                      + 0.045 * noise.fractal(u * 4, v * 4, z / 26, 3, 0.65))
            volume.add_slice(0.5 * step(-0.04, 0.3, inside) + 0.05 * veil * step(14, -14, z), shadowing=0.42)
        yield faded(volume.picture, margin)


SPRITES = (
    Sprite("smoke", smoke, oversample=1),
    Sprite("cloud", clouds, {"turns": False}, oversample=1),
)
