"""Streaks of hot gas, all pointing up: the player's shots, sparks, muzzle flashes and engine exhaust."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from effects import noise
from effects.paint import (OVERSAMPLE, WHITE, Array, Ramp, bell, blur, grid, layer, light, phases, ramp, rgb, stack,
                           step, turned)
from effects.sprite import Sprite

AMBER: Ramp = {0: (236, 84, 0), 0.28: (255, 160, 24), 0.52: (255, 228, 110), 0.8: (255, 255, 240)}
SCARLET: Ramp = {0: (226, 22, 0), 0.3: (255, 84, 8), 0.52: (255, 196, 70), 0.74: (255, 255, 244)}
# These start from black, as they are added to the picture.
FIRE_LIGHT: Ramp = {0: (0, 0, 0), 0.15: (150, 44, 0), 0.35: (255, 138, 16), 0.6: (255, 220, 96), 0.9: (255, 255, 236)}
BLUE_LIGHT: Ramp = {0: (0, 0, 0), 0.16: (8, 44, 180), 0.38: (36, 136, 255), 0.66: (140, 226, 255), 0.95: WHITE}
GREEN_LIGHT: Ramp = {0: (0, 0, 0), 0.18: (0, 92, 40), 0.45: (30, 210, 84), 0.75: (160, 255, 170), 1.05: WHITE}


def streak(x: Array, y: Array, head: float, length: float, half_width: float) -> Array:
    """The heat of a round-nosed dart whose tip is at y = `head`, and which cools towards its tail."""
    along = np.clip((y - head) / length, 0, 1)
    width = half_width * np.minimum(along * 6, 1) ** 0.55 * (1 - 0.7 * along) + 1e-6
    return np.asarray(np.clip(1 - (np.abs(x) / width) ** 1.3, 0, 1) * (1.2 - 0.85 * along) * step(1, 0.7, along))


def tongue(x: Array, y: Array, length: float, half_width: float) -> Array:
    """The heat of a flame that swells from the origin and draws to a point above it."""
    along = np.clip(-y / length, 0, 1)
    width = half_width * 2.9 * np.sqrt(along) * (1 - along) ** 1.2 + 1e-6
    return np.asarray(np.clip(1 - np.abs(x) / width, 0, 1) * (1.35 - 0.9 * along))


def tracers(width: int, height: int, heads: Sequence[tuple[float, float]], colours: Ramp) -> list[Array]:
    x, y = grid(width, height)
    heat = np.max([streak(x - across, y, head, height / 2 - head, 4.9) for across, head in heads], axis=0)
    opacity = step(0, 0.4, heat)
    glow = blur(opacity, 1.5 * OVERSAMPLE) * step(width / 2, width / 2 - 3, np.abs(x))
    return [stack(layer(rgb(colours[0]), 0.5 * glow), layer(ramp(heat, colours), opacity))]


def laser() -> Iterator[Array]:
    """Each end fades over 32 pixels, so bolts 96 pixels apart add up to an even beam."""
    x, y = grid(24, 128)
    for phase in phases(4):
        weave = 6 * np.sin(2 * np.pi * (y / 96 + phase))
        heat = 0.72 * bell(x, 4) + 0.48 * bell(x, 9) + 0.2 * (bell(x - weave, 1) + bell(x + weave, 1))
        yield light(ramp(heat * step(12, 8, np.abs(x)), BLUE_LIGHT) * step(64, 32, np.abs(y))[..., None])


def plasma() -> Iterator[Array]:
    x, y = grid(48, 48)
    radius = np.hypot(x, y) / 24
    for frame in range(8):
        arcs = bell(noise.fractal(x / 26, y / 26, frame * 1.7, 3, 0.45), 0.15)
        heat = 0.72 * bell(radius, 0.34) + 0.34 * bell(radius, 0.7) + 0.6 * arcs * step(1.05, 0.35, radius)
        yield light(ramp(heat * step(1, 0.75, radius), GREEN_LIGHT))


def spark() -> list[Array]:
    x, y = grid(8, 32)
    return [light(ramp(streak(x, y, -15, 31, 3.4), FIRE_LIGHT))]


def muzzle() -> Iterator[Array]:
    x, y = grid(32, 96)
    for variant, (length, spread) in enumerate(((47, 0.6), (38, 0.85), (43, 0.45))):
        heat = tongue(x, y, length, 6.5)
        for side in -1, 1:
            heat = np.maximum(heat, tongue(*turned(x, y, side * spread), 15 / np.sin(spread), 3))
        heat = heat * (1.1 + 0.14 * noise.fractal(x / 3, y / 12, variant * 3.0, 2))
        glow = 0.3 * bell(np.hypot(x, (y + 11) / 1.6), 9) * step(16, 10, np.abs(x))
        yield light(ramp(heat + glow, FIRE_LIGHT))


def impact() -> Iterator[Array]:
    """A white flash that throws out splinters of light."""
    x, y = grid(48, 48)
    radius = np.hypot(x, y)
    random = np.random.default_rng(5)
    splinters = [(2 * np.pi * (turn + random.uniform(0, 0.1)), random.uniform(0.4, 1)) for turn in phases(11)]
    for age in phases(6):
        heat = (1.2 * bell(radius, 6 + 3 * age) + 0.35 * bell(radius, 14)) * (1 - age) ** 2.5
        for angle, speed in splinters:
            across, along = turned(x, y, angle)
            tip, tail = speed * (21 + 4 * age), speed * 23 * age ** 1.2
            heat = heat + tongue(across, along + tail, tip - tail, 2.1 - 1.2 * age) * (1 - 0.4 * age)
        yield light(ramp(heat * step(24, 21, radius), FIRE_LIGHT))


def exhaust() -> Iterator[Array]:
    x, y = grid(16, 128)
    for frame, length in enumerate((63, 56, 61, 53)):
        along = np.clip(-y / length, 0, 1)
        width = 7.8 * (0.7 + 0.3 * step(0, 0.2, along)) * (1 - along ** 2.3) + 1e-6
        plume = np.clip(1 - (x / width) ** 2, 0, 1) * (0.72 - 0.58 * along) * step(1, 0.75, along)
        heat = plume * (1 + 0.1 * noise.smooth(x / 2, y / 20, frame * 2.0)) + 0.5 * bell(np.hypot(x, y / 2), 4.5)
        for index in range(4):
            diamond = np.abs(x) / (3.9 - 0.55 * index) + np.abs(along - 0.19 - 0.175 * index) / 0.105
            heat = heat + (0.5 - 0.04 * index) * step(1, 0.2, diamond)
        yield light(ramp(heat * step(3, -3, y) * step(7.5, 6, np.abs(x)), BLUE_LIGHT))


SPRITES = (
    Sprite("shot_vulcan", partial(tracers, 24, 60, ((-4.8, -27), (4.8, -27)), AMBER)),
    Sprite("shot_vulcan_heavy", partial(tracers, 34, 68, ((-8.8, -23), (0, -31), (8.8, -23)), SCARLET)),
    Sprite("shot_laser", laser, {"fps": 30}),
    Sprite("shot_beam", plasma, {"fps": 30}),
    Sprite("spark", spark),
    Sprite("muzzle", muzzle),
    Sprite("impact", impact, {"fps": 36, "loop": False}),
    Sprite("exhaust", exhaust, {"fps": 30}),
)
