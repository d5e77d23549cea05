"""Foam and splashes."""

from collections.abc import Iterator

import numpy as np

from effects import noise
from effects.paint import WHITE, Array, bell, faded, grid, layer, phases, ramp, rgb, stack, step
from effects.sprite import Sprite

SPRAY = {0.0: (150, 204, 220), 0.5: (222, 242, 248), 1.0: WHITE}


def froth(x: Array, y: Array, seed: float, amount: Array) -> Array:
    """A layer of foam: solid where `amount` is 1, opening into lace as it falls to 0."""
    u, v = noise.swirled(x / 14, y / 14, seed, 0.1)
    lace = -0.2 * noise.billows(u, v, seed) + 0.11 * noise.fractal(x / 4, y / 4, seed, 2)
    cover = step(0.25, 1.1, amount + lace) * step(0, 0.25, amount)
    return layer(ramp(cover, SPRAY), cover + 0.16 * amount)


def foam() -> Iterator[Array]:
    x, y = grid(64, 64)
    for seed in 0.7, 2.9, 6.2, 8.6:
        radius = np.hypot(x, y)
        patch = step(37, 6, radius + 4 * noise.smooth(x / 16, y / 16, seed))
        yield faded(froth(x, y, seed, 0.74 * patch), step(32, 24, radius))


def droplets(x: Array, y: Array, age: float) -> Array:
    random = np.random.default_rng(4)
    cover = np.zeros_like(x)
    for angle, speed, size in random.uniform((0, 0.4, 0.6), (2 * np.pi, 1, 1.5), (70, 3)):
        reach = speed * (14 + 46 * (1 - (1 - age) ** 2.5))
        cover += bell(np.hypot(x - reach * np.cos(angle), y - reach * np.sin(angle)), size * (1.2 - 0.6 * age))
    return layer(rgb(WHITE), 1.5 * cover * step(0.85, 0.4, age))


def splash() -> Iterator[Array]:
    """A crown of spray rises and collapses, leaving a ring of foam and ripples."""
    x, y = grid(128, 128, 2)
    radius = np.hypot(x, y)
    facing_sun = -(0.8 * x + 0.6 * y) / radius
    for age in phases(14):
        front = 12 + 42 * (1 - (1 - age) ** 2)
        wobble = radius + 1.2 * noise.fractal(x / 14, y / 14, age, 2)
        ripple = np.sin((wobble - front) / 1.7) * bell(wobble - front + 3, 8) * (0.75 + 0.25 * facing_sun)
        ring = 0.85 * bell(wobble - 0.8 * front, 5 + 4 * age) + 0.7 * bell(radius, 0.45 * front)
        jets = noise.fractal(2.5 * x / radius, 2.5 * y / radius, radius / 34 - age, 3, 0.75)
        crown_radius = (12 + 36 * np.sin(np.pi * min(age * 1.15, 1)) ** 0.7) * (1 + 0.17 * jets)
        mist = noise.fractal(x / 5, y / 5, age * 2, 2)
        crown = step(1.1, 0.35, radius / crown_radius + 0.07 * mist) * step(0.68, 0.22, age + 0.04 * mist)
        shading = 0.75 + 0.16 * jets + 0.25 * facing_sun * step(0, 25, radius) + bell(radius, 12)
        picture = stack(layer(rgb((6, 34, 54)), -0.35 * ripple), layer(rgb(SPRAY[0.5]), 0.6 * ripple),
                        froth(x, y, 1 + 0.3 * age, ring * (1 - 0.5 * age)), layer(ramp(shading, SPRAY), crown),
                        droplets(x, y, age))
        yield faded(picture, step(0.98, 0.55, age) * step(64, 58, radius))


SPRITES = (
    Sprite("foam", foam),
    Sprite("splash", splash, {"turns": False, "fps": 20, "loop": False}, oversample=2),
)
