"""What destruction leaves behind: flames, shards of metal and craters."""

from collections.abc import Iterator

import numpy as np

from effects import noise
from effects.paint import (SUN, Array, bell, depth_inside, grid, layer, normals, phases, ramp, rgb, stack, step, tinted,
                           turned)
from effects.sprite import Sprite


def fire() -> Iterator[Array]:
    """Tongues stream away from a seat just below the centre, leaning up the screen as rising things do."""
    x, y = (axis / 32 for axis in grid(64, 64))
    reach = np.hypot(x / (0.9 + 0.22 * y), (y - 0.18) / np.where(y < 0.18, 1.2, 0.72))
    margin = step(1, 0.82, np.hypot(x, y))

    def flow(time: float) -> Array:
        u, v = noise.swirled(x * (2.4 + 0.5 * y), y * 1.5 + time * 2.2, time * 0.7, 0.14)
        return noise.fractal(u * 1.2, v * 1.2, time, 3)

    for phase in phases(12):
        heat = (1.12 - 1.3 * reach + noise.looped(flow, phase) * (0.13 + 0.1 * step(0.4, -0.5, y))) * margin
        colour = ramp(heat, {0: (120, 20, 2), 0.2: (220, 62, 4), 0.45: (255, 140, 16), 0.72: (255, 212, 72),
                             1.05: (255, 252, 214)})
        yield stack(layer(rgb((230, 76, 8)), 0.45 * bell(reach, 0.65) * margin), layer(colour, step(0, 0.3, heat)))


def debris() -> Iterator[Array]:
    """Torn plates, each creased once so that it catches the light in two tones."""
    x, y = grid(24, 24)
    random = np.random.default_rng(12)
    for variant in range(8):
        u, v = turned(x, y, random.uniform(0, np.pi))
        slimness = random.uniform(1.1, 2.1)
        corners = np.linspace(0, 2 * np.pi, 4 + variant % 3, endpoint=False)
        outside = np.max([turned(u, v * slimness, angle + random.uniform(-0.4, 0.4))[0] - random.uniform(5.5, 9)
                          for angle in corners], axis=0)
        grain = noise.fractal(x / 5, y / 5, variant * 2.0, 2)
        depth = depth_inside((outside + 0.6 * grain < 0) & (np.hypot(x, y) < 10.7))
        crease = np.abs(v + u * random.uniform(-0.7, 0.7))
        sunlight = np.clip(normals(np.minimum(depth, 1.8) * 0.8 - 0.55 * crease + 0.08 * grain) @ SUN, 0, 1)
        metal = ramp(sunlight, {0: (20, 21, 26), 0.6: (66, 70, 80), 0.88: (122, 126, 134), 1: (226, 222, 210)})
        colour = metal * (step(-0.6, 1.1, depth) * (0.9 + 0.1 * grain))[..., None]
        if variant % 2:
            colour = colour + tinted(step(2.4, 0.6, depth) * step(1, 6, u), (255, 96, 10))
        yield layer(colour, step(-0.3, 0.2, depth))


def craters() -> Iterator[Array]:
    """The colours are dark and nearly neutral, to suit grass, sand and concrete alike."""
    x, y = grid(128, 128)
    distance = np.hypot(x, y)
    for seed in 1.0, 5.0, 9.0:
        radius = distance / 29 * (1 + 0.06 * noise.fractal(x / 24, y / 24, seed, 3))
        rubble = noise.billows(x / 15, y / 15, seed)
        rays = noise.fractal(2.6 * x / distance, 2.6 * y / distance, distance / 50 + seed, 4, 0.7)
        height = (-11 * step(1.05, 0.25, radius) + 4 * bell(radius - 1, 0.27) + 0.45 * noise.fractal(x / 9, y / 9, seed)
                  + rubble * (0.4 + 0.35 * bell(radius - 1.1, 0.4)))
        sunlight = np.clip(normals(height) @ SUN, 0, 1)
        under_rim = step(0.75, 1.05, np.hypot(x - 11, y - 8) / 29) * step(1, 0.85, radius)
        earth = ramp(radius + 0.08 * rubble,
                     {0.1: (42, 39, 38), 0.6: (72, 64, 56), 0.98: (112, 100, 84), 1.4: (52, 47, 42)})
        colour = earth * (0.24 + 0.95 * sunlight ** 1.5 * (1 - 0.8 * under_rim))[..., None]
        scorch = 0.86 * step(64, 32, distance - 5.5 * rays) * step(64, 52, distance)
        clods = step(0, 0.3, rubble - 2.4 * (radius - 1.2)) * step(60, 50, distance)
        yield stack(layer(rgb((14, 12, 11)), scorch), layer(colour, np.maximum(step(1.4, 1.05, radius), clods)))


SPRITES = (
    Sprite("fire", fire, {"turns": False, "fps": 20}),
    Sprite("debris", debris),
    Sprite("crater", craters, {"turns": False}),
)
