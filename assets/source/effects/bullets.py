"""Enemy bullets. Each has a white core, a saturated body and a dark rim, so it shows on any ground, even in grey."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from numpy.typing import NDArray

from effects import noise
from effects.paint import (OVERSAMPLE, WHITE, Array, Ramp, bell, blur, depth_inside, grid, layer, phases, ramp, rgb,
                           stack, step, turned)
from effects.sprite import Sprite

# From the rim, at 0, to the core.
PINK: Ramp = {-0.6: (34, 0, 18), 0: (232, 12, 112), 0.25: (255, 44, 146), 0.45: (255, 146, 204), 0.62: WHITE}
VIOLET: Ramp = {-0.6: (20, 0, 40), 0: (146, 22, 232), 0.25: (200, 66, 255), 0.45: (234, 164, 255), 0.62: WHITE}
HALO_WIDTH = 7
PULSE = {"fps": 14}


def cell(width: int, height: int) -> tuple[Array, Array]:
    """A grid with room for the halo, and an even size so that the pivot lies between pixels."""
    return grid(width + width % 2 + 2 * HALO_WIDTH, height + height % 2 + 2 * HALO_WIDTH)


def encased(depth: Array, energy: Array, colours: Ramp, rim: float, halo: float) -> Array:
    """Puts the rim and the halo around a body."""
    glow = layer(rgb(colours[0.25]), halo * np.clip(1 + depth / (HALO_WIDTH - 0.5), 0, 1) ** 2)
    shade = step(rim + 0.9, rim - 0.5, depth)
    return stack(glow, layer(ramp(energy * (1 - shade) - 0.6 * shade, colours), step(-0.3, 0.3, depth)))


def bullet(outline: NDArray[np.bool_], colours: Ramp, phase: float, rim: float = 2.2) -> Array:
    depth = depth_inside(outline)
    rounded = blur(depth, OVERSAMPLE * 0.8)
    pulse = np.sin(2 * np.pi * phase)
    energy = np.maximum(rounded - rim, 0) / (rounded.max() - rim) * (1.12 + 0.14 * pulse)
    return encased(depth, energy, colours, rim, halo=0.46 + 0.1 * pulse)


def ellipse(width: int, height: int, colours: Ramp, rim: float) -> list[Array]:
    x, y = cell(width, height)
    return [bullet(np.hypot(x / width, y / height) < 0.5, colours, phase, rim) for phase in phases(4)]


def needle() -> list[Array]:
    x, y = cell(12, 44)
    half_width = 6 * np.clip(1 - np.abs(y / 22) ** 2.8, 0, 1)
    return [bullet(np.abs(x) < half_width, PINK, phase, rim=1.3) for phase in phases(4)]


def shell() -> list[Array]:
    """A pointed nose on a blunt base."""
    x, y = cell(18, 26)
    nose = (1 - np.clip((5 - y) / 18, 0, 1) ** 2.3) ** 0.85
    base = np.sqrt(1 - np.clip((y - 5) / 8, 0, 1) ** 2.6)
    outline = np.abs(x) < 9 * nose * base
    return [bullet(outline, PINK, phase, rim=1.9) for phase in phases(4)]


def star() -> Iterator[Array]:
    points = 5
    x, y = cell(32, 32)
    for phase in phases(8):
        # Folded onto half of one point, where the outline is a straight edge.
        angle = np.abs((np.arctan2(x, -y) * points / (2 * np.pi) - phase + 0.5) % 1 - 0.5) * 2 * np.pi / points
        reach = np.hypot(x, y) * (np.cos(angle) + 1.55 * np.sin(angle))
        yield bullet((reach < 17) & (np.hypot(x, y) < 15.8), VIOLET, 0.25, rim=1.7)


def orb() -> Iterator[Array]:
    """Three arms of plasma wind into the core. A loop is a third of a turn."""
    x, y = cell(72, 72)
    radius = np.hypot(x, y) / 36
    depth = 36 * (1 - radius)
    for phase in phases(12):
        u, v = turned(x, y, 2 * np.pi * phase / 3 - 2.6 * radius)
        angle = 3 * np.arctan2(v, u)
        grain = noise.fractal(1.1 * np.cos(angle), 1.1 * np.sin(angle), radius * 3, 3)
        arms = (0.5 + 0.5 * np.cos(angle + 0.45 * grain)) ** 2
        energy = (0.95 * bell(radius, 0.4) + arms * (0.66 - 0.25 * radius) + 0.06 * grain - 0.2
                  + 0.55 * bell(depth - 4.6, 2.2))
        violet, pink = (encased(depth, energy, colours, rim=2.8, halo=0.55) for colours in (VIOLET, PINK))
        yield violet + (pink - violet) * step(0.85, 0.3, radius)[..., None]


SPRITES = (
    Sprite("bullet_round", partial(ellipse, 27, 27, PINK, 2.3), {"turns": False, **PULSE}),
    Sprite("bullet_small", partial(ellipse, 18, 18, PINK, 1.8), {"turns": False, **PULSE}),
    Sprite("bullet_oval", partial(ellipse, 20, 36, VIOLET, 2.0), PULSE),
    Sprite("bullet_needle", needle, PULSE),
    Sprite("bullet_shell", shell, PULSE),
    Sprite("bullet_star", star, {"turns": False, "fps": 40}),
    Sprite("bullet_orb", orb, {"turns": False, "fps": 24}),
)
