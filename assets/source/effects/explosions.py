"""Explosions, from flash through fireball to thinning smoke.

Lobes fly out from the centre and give the shape, on a coarse grid. Billows of noise roughen it at full size. Their
crowns cool to soot first while their creases still glow, and at last eddies pull the smoke into wisps.
Lengths are in half cells, and `age` runs from 0 to 1.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import numpy as np

from effects import noise
from effects.paint import Array, Ramp, bell, blur, faded, grid, layer, light, ramp, step, tinted, turned
from effects.sprite import Sprite
from effects.volume import Volume

FLAME: Ramp = {-0.1: (22, 15, 13), 0.04: (44, 14, 8), 0.16: (96, 18, 4), 0.34: (200, 52, 4), 0.52: (252, 122, 12),
               0.72: (255, 194, 52), 0.92: (255, 240, 150), 1.15: (255, 255, 240)}
COARSE_SAMPLES = 56
HALF_DEPTH = 0.62


@dataclass(frozen=True)
class Blast:
    name: str
    size: int
    frames: int
    fps: int
    seed: int
    arms: int
    billows_per_length: float


@dataclass(frozen=True)
class Lobe:
    destination: Array
    radius: float
    birth: float
    heat: float


def scatter_lobes(blast: Blast) -> list[Lobe]:
    random = np.random.default_rng(blast.seed)

    def direction(turn: float, rise: float) -> Array:
        return np.array((np.cos(2 * np.pi * turn), np.sin(2 * np.pi * turn), rise)) / math.hypot(1, rise)

    lobes = [Lobe(np.zeros(3), 0.35, 0, 1.1)]
    # The body. Its lobes burst one after another, which keeps it rolling.
    for index in range(13):
        reach = random.uniform(0.3, 0.58)
        lobes.append(Lobe(reach * direction(index * 0.382 + random.uniform(0, 0.1), random.uniform(-0.5, 0.8)),
                          random.uniform(0.17, 0.26), random.uniform(0, 0.16) * (index % 2), random.uniform(0.8, 1.1)))
    # The arms: trails behind burning fragments.
    for index in range(blast.arms):
        heading = direction((index + random.uniform(0, 0.8)) / blast.arms, random.uniform(-0.2, 0.3))
        length = random.uniform(0.66, 0.82)
        lobes += [Lobe(heading * length * part + random.normal(0, 0.012, 3), 0.25 - 0.205 * part, 0, 0.8)
                  for part in np.linspace(0.58, 1, 6)]
    return lobes


def expansion(age: float) -> float:
    """A violent start, then a drift that never quite stops."""
    return float(0.26 + 0.6 * (1 - np.exp(-age * 12)) + 0.17 * age)


def coarse_fields(lobes: list[Lobe], age: float, seed: int) -> Array:
    """The depth inside the lobes, their heat, and the eddies' push in x and y: each indexed by z, y and x."""
    axis = np.linspace(-1, 1, COARSE_SAMPLES)
    z, y, x = np.meshgrid(axis * HALF_DEPTH, axis, axis, indexing="ij", sparse=True)
    presence = np.full((COARSE_SAMPLES,) * 3, 1e-30)
    heat = np.zeros_like(presence)
    for lobe in (lobe for lobe in lobes if lobe.birth <= age):
        lobe_age = age - lobe.birth
        centre = lobe.destination * expansion(age)
        distance = np.sqrt((x - centre[0]) ** 2 + (y - centre[1]) ** 2 + (z - centre[2]) ** 2)
        share = np.exp(45 * (lobe.radius * expansion(lobe_age) - distance))
        presence += share
        heat += share * (lobe.heat + 1.6 * lobe.birth)
    scale = 2.6 / expansion(age)
    eddies = [noise.fractal(x * scale + offset, y * scale + seed, z * scale + age * 1.3, 2) for offset in (0, 7)]
    return np.array([np.log(presence) / 45, heat / presence, *eddies])


def stretcher(count: int) -> Array:
    """The matrix that interpolates a coarse axis to `count` samples."""
    places = np.linspace(0, COARSE_SAMPLES - 1, count)
    return np.asarray(np.maximum(1 - np.abs(places[:, None] - np.arange(COARSE_SAMPLES)), 0))


def fireball(blast: Blast, lobes: list[Lobe], age: float) -> Array:
    x, y = (axis / (blast.size / 2) for axis in grid(blast.size, blast.size, 1))
    grown, decay = expansion(age), float(step(0.25, 1, age))
    slices = 40 + blast.size // 10
    spacing = 2 * HALF_DEPTH / slices
    fields = np.einsum("sz,fzyx->sfyx", stretcher(slices), coarse_fields(lobes, age, blast.seed))
    stretch = stretcher(blast.size)
    smoke = (round(92 + 26 * decay), round(82 + 32 * decay), round(74 + 36 * decay))
    volume = Volume(x.shape, spacing * blast.size / 2, lit=smoke, shaded=(14, 13, 15))
    for z, coarse in zip(np.linspace(HALF_DEPTH, -HALF_DEPTH, slices), fields[::-1]):
        if coarse[0].max() < -0.13:
            continue
        full = stretch @ coarse @ stretch.T
        near = (full[0] > -0.13) & (volume.picture[..., 3] < 0.995)
        depth, fuel, push_x, push_y = full[:, near]
        from_axis = np.hypot(x[near], y[near]) / grown
        # The fringe meets clear air first, so it frays sooner than the core.
        fray = step(0.15, 1, age + 0.3 * step(0.35, 0.8, from_axis) * step(0, 0.2, age))
        push = 0.01 + 0.05 * decay
        scale = blast.billows_per_length / grown ** 0.75
        u, v = (x[near] + push * push_x) * scale + blast.seed, (y[near] + push * push_y) * scale
        w = z * scale - 1.1 * age
        billow, wisp = noise.billows(u, v, w), noise.fractal(u * 3, v * 3, w * 2, 2, 0.7)
        inside = depth + grown * (0.04 * billow + (0.008 + 0.036 * fray) * wisp) + 0.015
        density = step(-0.02 - 0.04 * fray, 0.04 + 0.12 * fray, inside) * step(-0.13, -0.05, depth)
        core = fuel * (1.5 - 0.95 * from_axis * (1 - 0.75 * decay)) - 2.5 * age + 0.25 * bell(age, 0.1)
        crust = (0.11 + 0.3 * min(age, 0.45)) * billow - 0.06 * wisp
        heat = core - crust - 0.3 * decay + 3.2 * np.clip(inside, -0.1, 0.12) + 0.13 * push_x * step(0, 0.3, age)
        thickness, emission = np.zeros_like(x), np.zeros((*x.shape, 4))
        thickness[near] = density * spacing * 60 * np.exp(-2.05 * fray)
        emission[near] = layer(ramp(heat, FLAME), step(-0.45, 0.2, heat))
        # Rays that have ended are not sampled further, but what they hit still casts a shadow.
        thickness[~near & (full[0] > 0)] = 0.5
        volume.add_slice(thickness, emission)
    return faded(volume.picture, step(1.01, 0.72, age) * step(1, 0.9, np.hypot(x, y)))


def embers(x: Array, y: Array, age: float, seed: int) -> Array:
    """The light of specks that outrun the fireball, streaked while they are fast."""
    size = len(x)
    strength = np.zeros_like(x)
    random = np.random.default_rng(seed)
    for angle, reach, life in random.uniform((0, 0.55, 0.35), (2 * np.pi, 0.93, 0.9), (size // 7, 3)):
        along, across = turned(x, y, angle)
        speed = np.exp(-age * 7)
        streak = bell(along - reach * (1 - 0.75 * speed), 2.4 / size + 0.11 * speed) * bell(across, 1.7 / size)
        strength += streak * step(life, 0.4 * life, age)
    return tinted(1.7 * strength, (255, round(190 - 130 * age), 40))


def with_glare(picture: Array, age: float, seed: int) -> Array:
    """Adds the bloom of the flames, embers, and the flash of the first frames."""
    size = len(picture)
    x, y = (axis / (size / 2) for axis in grid(size, size, 1))
    radius = np.hypot(x, y)
    flames = np.clip(picture[..., 0] - 0.55, 0, 1) * 2.2
    bloom = tinted(blur(flames, size / 22) * 0.6, (255, 120, 24))
    rays = 1 + 0.22 * noise.fractal(3 * x / radius, 3 * y / radius, 0.0, 2)
    flash = bell(age, 0.075) * (tinted(1.7 * bell(radius, 0.3 * rays), (255, 236, 190))
                                + tinted(0.5 * bell(radius, 0.55), (255, 150, 40)))
    haze = faded(bloom * (1 - 0.85 * picture[..., 3:]) + flash, step(1, 0.7, radius))
    glare = light(haze + embers(x, y, age, seed))
    return np.asarray(picture + glare * (1 - picture))


def explosion(blast: Blast) -> Iterator[Array]:
    lobes = scatter_lobes(blast)
    for frame in range(blast.frames):
        age = frame / (blast.frames - 1)
        yield with_glare(fireball(blast, lobes, age), age, blast.seed)


BLASTS = (
    Blast("explosion_small", size=128, frames=20, fps=40, seed=3, arms=5, billows_per_length=3.0),
    Blast("explosion_medium", size=224, frames=28, fps=35, seed=11, arms=6, billows_per_length=3.7),
    Blast("explosion_medium_b", size=224, frames=28, fps=35, seed=24, arms=7, billows_per_length=3.7),
    Blast("explosion_large", size=352, frames=32, fps=27, seed=37, arms=9, billows_per_length=4.6),
)
SPRITES = tuple(
    Sprite(blast.name, partial(explosion, blast), {"turns": False, "fps": blast.fps, "loop": False}, oversample=1)
    for blast in BLASTS)
