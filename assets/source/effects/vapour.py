"""Sunlit puffs of smoke, and clouds."""

from collections.abc import Iterator

import numpy as np

from effects import noise
from effects.paint import WHITE, Array, bell, blur, faded, grid, layer, rgb, stack, step
from effects.sprite import Sprite
from effects.volume import Volume


def smoke() -> Iterator[Array]:
    x, y = (axis / 48 for axis in grid(96, 96, 1))
    heights = np.linspace(0.9, -0.9, 36)
    for variant in range(4):
        volume = Volume(x.shape, 2.4, lit=(205, 205, 205), shaded=(72, 72, 72))
        for z in heights:
            u, v = noise.swirled(x * 1.5 + variant * 1.3, y * 1.5, z * 1.5 + variant * 2.1, 0.09)
            inside = (0.56 - np.sqrt(x * x + y * y + z * z) + 0.14 * noise.billows(u, v, z * 1.5)
                      + 0.075 * noise.fractal(u * 2.5, v * 2.5, z * 3, 2))
            volume.add_slice(0.3 * step(-0.14, 0.34, inside), shadowing=1.2)
        yield faded(volume.picture, step(1, 0.7, np.hypot(x, y)))


def cloud_cover(x: Array, y: Array, seed: int) -> Array:
    """Where a cloud is thick, at about 1: a few large heaps, with small ones straggling around them."""
    random = np.random.default_rng(seed)
    heaps = [(across, random.uniform(-42, 42), random.uniform(58, 84), 1.0) for across in (-88, -5, 84)]
    heaps += [(165 * np.cos(angle), 105 * np.sin(angle), random.uniform(26, 44), 0.62)
              for angle in random.uniform(0, 2 * np.pi, 7)]
    return np.tanh(sum(weight * bell(np.hypot(x - across, y - down), radius) for across, down, radius, weight in heaps))


def clouds() -> Iterator[Array]:
    x, y = grid(512, 384, 1)
    margin = step(1, 0.72, (np.abs(x / 256) ** 3 + np.abs(y / 192) ** 3) ** (1 / 3))
    for seed in 1, 2, 6:
        torn_x, torn_y = noise.swirled(x / 95, y / 95, seed, 0.15)
        cover = cloud_cover(torn_x * 95, torn_y * 95, seed) * margin
        u, v = noise.swirled(x / 80 + seed, y / 80, seed * 2.0, 0.035)
        # Wind draws a thin veil out of the heaps.
        veil_u, veil_v = noise.swirled((x + y / 5) / 125, (y + x / 10) / 88, seed * 3.0, 0.13)
        wisps = noise.fractal(veil_u * 1.8, veil_v * 1.8, seed, 5, 0.66)
        reach = blur(cover, 24)
        veil = layer(rgb((228, 236, 247)), 0.8 * step(0.05, 1.3, reach ** 0.6 + 0.2 * wisps) * step(0, 0.12, reach))
        volume = Volume(x.shape, 3, lit=WHITE, shaded=(128, 148, 176))
        for z in np.arange(93, -12, -3):
            inside = (cover - 0.3 - abs(z) / 130 + 0.13 * noise.billows(u, v, z / 80 + seed)
                      + 0.04 * noise.fractal(u * 4.5, v * 4.5, z / 22, 3, 0.7))
            volume.add_slice(step(-0.06, 0.26, inside) * (0.03 + 0.6 * step(0.15, 0.85, cover)), shadowing=0.5)
        solidity = step(0.2, 0.92, (cover + reach) / 2 + 0.075 * wisps)
        yield faded(stack(veil, faded(volume.picture, solidity)), margin)


SPRITES = (
    Sprite("smoke", smoke, oversample=1),
    Sprite("cloud", clouds, {"turns": False}, oversample=1),
)
