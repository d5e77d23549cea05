"""Small things that the wind carries."""

from collections.abc import Iterator

import numpy as np

from effects.paint import WHITE, Array, bell, grid, layer, ramp, rgb, step
from effects.sprite import Sprite

# Each leaf's shaded and sunlit halves.
LEAVES = (((52, 104, 40), (124, 172, 60)), ((110, 116, 36), (190, 184, 70)), ((36, 92, 56), (84, 152, 84)))


def flake() -> Iterator[Array]:
    x, y = grid(16, 16)
    yield layer(rgb(WHITE), bell(np.hypot(x, y), 4.4) * step(8, 5, np.hypot(x, y)))


def leaves() -> Iterator[Array]:
    x, y = grid(16, 28)
    from_rib = x - 1.6 * (1 - (y / 12) ** 2)
    half_width = 5 * (1 - (y / 12) ** 2) * (1 + y / 40)
    for shaded, sunlit in LEAVES:
        colour = ramp(step(0.6, -0.6, from_rib) * (1 - 0.03 * y), {0: shaded, 1: sunlit})
        yield layer(colour, step(0, 0.8, half_width - np.abs(from_rib)))


SPRITES = (
    Sprite("flake", flake, {"turns": False}),
    Sprite("leaf", leaves),
)
