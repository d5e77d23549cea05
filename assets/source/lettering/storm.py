"""The weather behind the logo: a whirl of dark cloud, blades of wind, and lightning."""

from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw

from effects import noise
from effects.paint import WHITE, Array, bell, blur, layer, light, ramp, stack, step, tinted
from lettering.metal import SAMPLES

# Each blade's radius, the turn at which it starts, its length in turns and its half width.
BLADES = ((0.93, 0.50, 0.42, 0.036), (0.93, 0.00, 0.42, 0.036), (0.80, 0.60, 0.36, 0.026), (0.80, 0.10, 0.36, 0.026),
          (0.68, 0.56, 0.30, 0.016), (0.68, 0.06, 0.30, 0.016), (0.98, 0.44, 0.30, 0.008), (0.98, 0.94, 0.30, 0.008))


def whirl(x: Array, y: Array) -> Array:
    """Fills the unit circle, which the caller stretches and tilts."""
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    spiral = angle - 3.2 * radius
    streaks = noise.fractal(1.2 * np.cos(spiral), 1.2 * np.sin(spiral), radius * 10, 4, 0.6)
    cloud = ramp(streaks, {-1.5: (4, 10, 28), 0: (12, 36, 82), 1.1: (30, 88, 160), 2.4: (120, 196, 240)})
    picture = layer(cloud, 0.94 * step(1.0, 0.82, radius - 0.03 * streaks) * step(1, 0.92, radius))
    for blade_radius, start, length, half_width in BLADES:
        along = np.minimum((angle / (2 * np.pi) - start) % 1 / length, 1)
        width = half_width * np.sin(np.pi * along ** 1.8) + 1e-6
        across = (radius - blade_radius + 0.07 * (1 - along)) / width
        colour = ramp(along + 0.25 * across, {0: (10, 70, 190), 0.5: (40, 176, 255), 0.95: (226, 252, 255)})
        picture = stack(picture, layer(colour, step(1, 0.8, np.abs(across)) * step(0, 0.4, along)))
    return picture


def jagged(start: Array, end: Array, random: np.random.Generator) -> Array:
    """A path of 33 points, from nudging the middle of each leg aside five times over."""
    points = np.array([start, end])
    for _ in range(5):
        legs = np.diff(points, axis=0)
        middles = points[:-1] + legs / 2 + legs[:, ::-1] * (1, -1) * random.normal(0, 0.14, (len(legs), 1))
        points = np.insert(points, np.arange(1, len(points)), middles, axis=0)
    return points


def lightning(x: Array, y: Array, strikes: Sequence[tuple[int, int, int, int]], seed: int) -> Array:
    """Each strike is x and y of its thick end, then of its tip."""
    random = np.random.default_rng(seed)
    page = Image.new("L", (x.shape[1], x.shape[0]))
    pen = ImageDraw.Draw(page)
    for strike in strikes:
        start, end = (np.reshape(strike, (2, 2)) - (x[0, 0], y[0, 0])) * SAMPLES
        trunk = jagged(start, end, random)
        spread = 0.12 * np.linalg.norm(end - start)
        forks = [jagged(trunk[index], (trunk[index] + end) / 2 + random.normal(0, spread, 2), random)
                 for index in (9, 15, 21)]
        for path, thickness in (trunk, 3.4), *((fork, 1.3) for fork in forks):
            for index, leg in enumerate(zip(path, path[1:])):
                width = thickness * SAMPLES * (1 - 0.85 * index / len(path))
                pen.line([(point[0], point[1]) for point in leg], fill=255, width=max(round(width), 1))
    core = np.asarray(page) / 255
    halo = 1.3 * blur(core, 2 * SAMPLES) + 2.2 * blur(core, 7 * SAMPLES)
    return light(tinted(blur(core, 1), WHITE) + tinted(halo, (50, 150, 255)))


def horizon_flare(x: Array, y: Array, length: float) -> Array:
    """The sun on the chrome's horizon, at the origin, smeared sideways as if by a lens."""
    streak = bell(y, 1.3) * np.exp(-np.abs(x) / length) + 0.5 * bell(np.hypot(x / 3, y), 7)
    return light(tinted(streak, (255, 226, 150)))
