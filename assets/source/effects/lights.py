"""Round shapes of pure light: glows, rings, the shield and the marker on the player's hitbox."""

import numpy as np

from effects import noise
from effects.paint import WHITE, Array, bell, grid, layer, light, ramp, rgb, step, tinted, turned
from effects.sprite import Sprite


def disc(size: int) -> tuple[Array, Array, Array]:
    """x, y and the radius, each 1 at the cell's edge."""
    x, y = (axis / (size / 2) for axis in grid(size, size))
    return x, y, np.hypot(x, y)


def glow() -> list[Array]:
    _, _, radius = disc(128)
    return [layer(rgb(WHITE), (0.6 * bell(radius, 0.27) + 0.4 * bell(radius, 0.58)) * step(1, 0.55, radius))]


def flare() -> list[Array]:
    x, y, radius = disc(128)
    strength = bell(radius, 0.11) + 0.36 * bell(radius, 0.32)
    for quarter_turns, length in (0, 1.0), (1, 1.0), (0.5, 0.36), (1.5, 0.36):
        along, across = turned(x, y, quarter_turns * np.pi / 2)
        taper = np.clip(1 - np.abs(along) / length, 0, 1)
        strength = strength + length * taper * bell(across, 0.008 + 0.05 * taper ** 3)
    return [layer(rgb(WHITE), strength)]


def shockwave() -> list[Array]:
    """A sharp front that trails streaks towards the centre."""
    x, y, radius = disc(256)
    streaks = noise.fractal(5 * x / radius, 5 * y / radius, radius * 1.5, 3)
    wake = np.exp(np.minimum(radius - 0.93, 0) / 0.085) * step(0.96, 0.92, radius) * (0.42 + 0.09 * streaks)
    return [layer(rgb(WHITE), 0.65 * bell(radius - 0.935, 0.02) + wake * step(0.4, 0.7, radius))]


def runes(radius: Array, angle: Array) -> Array:
    """A band of glyphs, each a random choice of three arcs and three spokes."""
    count = 20
    place = (angle / (2 * np.pi) % 1) * count
    across, up = (place % 1 - 0.5) / 0.27, (radius - 0.81) / 0.048
    chosen = np.random.default_rng(8).random((6, count)) < 0.6
    strokes = [bell(distance, 0.21) for distance in (up - 1, up, up + 1, across - 1, across, across + 1)]
    ink = np.max(np.array(strokes) * chosen[:, place.astype(int) % count], axis=0)
    return np.asarray(ink * step(1.3, 1.1, np.maximum(np.abs(across), np.abs(up))))


def warp() -> list[Array]:
    x, y, radius = disc(160)
    u, v = turned(x, y, 3.6 * radius)
    grain = noise.fractal(1.8 * u / radius, 1.8 * v / radius, radius * 1.5, 3)
    arms = (0.5 + 0.5 * np.cos(7 * np.arctan2(v, u) + 0.8 * grain)) ** 2
    vortex = (0.12 + arms * (0.5 + 0.12 * grain)) * step(0.8, 0.4, radius) + 0.85 * bell(radius, 0.17)
    rings = 0.7 * bell(radius - 0.91, 0.016) + 0.55 * bell(radius - 0.71, 0.012) + 0.22 * bell(radius - 0.82, 0.14)
    energy = (vortex + rings + 0.6 * runes(radius, np.arctan2(y, x))) * step(1, 0.93, radius)
    return [light(ramp(energy, {0: (0, 0, 0), 0.2: (0, 76, 84), 0.5: (10, 206, 164), 0.75: (120, 255, 224), 1: WHITE}))]


def shield() -> list[Array]:
    """A bubble of hexagons, clear in the middle so that the ship shows."""
    x, y, radius = disc(144)
    sphere = np.minimum(radius / 0.91, 1)
    stretch = 3.4 * np.arcsin(sphere) / radius
    # A honeycomb is two rectangular lattices of cells, and each point belongs to the nearer cell.
    cells = [(np.abs((x * stretch + shift) % 1 - 0.5), np.abs((y * stretch / 3 ** 0.5 + shift) % 1 - 0.5) * 3 ** 0.5)
             for shift in (0, 0.5)]
    from_centre = np.min([np.maximum(u, u / 2 + v * 3 ** 0.5 / 2) for u, v in cells], axis=0)
    skin = 0.05 + 0.5 * sphere ** 7 + 0.3 * sphere ** 3 * step(0.43, 0.5, from_centre)
    glint = 0.6 * bell(sphere - 0.8, 0.06) * step(0.82, 1, -(0.8 * x + 0.6 * y) / radius)
    outside = 0.4 * step(1, 0.88, radius) * step(0.9, 0.92, radius)
    energy = (skin + glint) * step(0.92, 0.9, radius) + outside
    return [light(tinted(energy, (96, 176, 255)) + tinted(0.6 * (glint + bell(radius - 0.9, 0.016)), WHITE))]


def hitbox() -> list[Array]:
    _, _, radius = disc(28)
    colour = ramp(radius, {0.3: WHITE, 0.42: (150, 250, 255), 0.53: (0, 190, 240), 0.6: (0, 14, 34), 0.75: (0, 14, 34),
                           0.81: (110, 236, 255)})
    return [layer(colour, np.maximum(step(0.82, 0.76, radius), 0.7 * step(0.97, 0.74, radius)))]


SPRITES = (
    Sprite("glow", glow),
    Sprite("flare", flare),
    Sprite("shockwave", shockwave),
    Sprite("warp", warp),
    Sprite("shield", shield, {"turns": False}),
    Sprite("hitbox", hitbox, {"turns": False}),
)
