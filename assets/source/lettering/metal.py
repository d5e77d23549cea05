"""Finishes for the logo's shapes: chrome, gold, enamel and the block they stand on.

Each takes `depth`, the distance in pixels inside a shape's edge, and gives a layer.
"""

import numpy as np
from scipy import ndimage

from effects import noise
from effects.paint import WHITE, Array, Ramp, bell, layer, light, normals, ramp, rgb, stack, step, tinted, turned

SAMPLES = 3
INK = (5, 8, 20)

# What a chrome face mirrors, by pixels below the horizon: a storm sky, a line of fire, then the glowing land.
LANDSCAPE: Ramp = {-118: (200, 226, 250), -96: (96, 160, 226), -64: (20, 62, 150), -44: (80, 152, 228),
                   -22: (184, 228, 252), -7: WHITE, -2.5: (255, 246, 200), -0.6: (255, 170, 40), 1.0: (44, 10, 14),
                   9: (92, 20, 16), 25: (206, 66, 14), 42: (255, 160, 36), 58: (255, 236, 160), 70: (255, 190, 70),
                   92: (214, 84, 20)}
# What a facet mirrors, from facing away from the sun to facing it.
STEEL: Ramp = {-1: (255, 196, 120), -0.85: (176, 92, 48), -0.55: (36, 40, 66), -0.1: (70, 96, 142),
               0.3: (170, 202, 234), 0.7: (236, 247, 255), 1: WHITE}
GOLD: Ramp = {-1: (226, 104, 6), -0.4: (250, 156, 10), 0.2: (255, 214, 48), 1: (255, 254, 206)}
ENAMEL: Ramp = {-1: (104, 4, 8), 0: (222, 30, 20), 0.6: (255, 88, 44), 1: (255, 176, 128)}


def coverage(depth: Array) -> Array:
    return step(-0.35, 0.35, depth)


def facing(depth: Array) -> Array:
    """How squarely the nearest edge faces the light, from -1 to 1."""
    return np.asarray(normals(depth, SAMPLES)[..., :2] @ (np.array((-0.55, -0.835)) * 2 ** 0.5))


def inked(depth: Array, width: float) -> Array:
    return layer(rgb(INK), coverage(depth + width))


def bevelled(depth: Array, colours: Ramp, sheen: Array) -> Array:
    """Cut to a ridge along the shape's middle."""
    return layer(ramp(facing(depth) + sheen, colours), coverage(depth))


def chrome(depth: Array, x: Array, y: Array, horizon: float, bevel: float = 5.5) -> Array:
    skyline = horizon + 2.5 * np.sin(x / 47) + 0.7 * noise.fractal(x[:1] / 22, 0.0, 0.0, 3)
    # The faces are slightly domed, so the reflection bends as it nears an edge.
    below = y - skyline + 4 * step(bevel + 9, bevel, depth)
    brushing = 1 + 0.022 * noise.smooth(x / 60, y / 0.9, 0.0)
    gleams = step(0.55, 0.75, np.sin((x + 0.9 * y) / 31)) + 0.7 * step(0.93, 0.99, np.sin((x + 0.9 * y) / 31 + 1.45))
    face = ramp(below, LANDSCAPE) * brushing[..., None] + tinted(gleams * step(6, -6, below), (26, 30, 30))
    face *= (1 - 0.4 * bell(depth - bevel, 1.2))[..., None]
    edge = bevelled(depth, STEEL, 0.16 * np.sin(x / 19 + y / 27) + 0.03 * (depth - bevel / 2))
    crest = layer(rgb(WHITE), bell(depth - bevel + 0.5, 0.55) * (0.65 + 0.3 * facing(depth)))
    return stack(edge, layer(face, coverage(depth - bevel)), crest)


def block(depth: Array, thickness: int, plate: Array, backing: Array) -> Array:
    """The shape extruded away from the light, on a plate of the colour `backing`. A red keyline surrounds both."""
    solid = np.maximum(depth + 3.5, plate)
    side = np.zeros((*depth.shape, 4))
    walls = ramp(facing(depth), {-1: (22, 36, 78), -0.6: (62, 96, 160), -0.1: (14, 20, 44)})
    for drop in range(thickness, 0, -1):
        offset = (drop * SAMPLES, drop * SAMPLES // 3)
        lowered = ndimage.shift(depth + 3.5, offset, order=0, mode="nearest")
        shade = 1.2 - 0.75 * drop / thickness
        side = stack(side, layer(np.roll(walls, offset, (0, 1)) * shade, coverage(lowered)))
        solid = np.maximum(solid, lowered)
    keyline = layer(ramp(0.25 + 0.5 * facing(solid), ENAMEL), coverage(solid + 3.6))
    return stack(inked(solid, 6), keyline, inked(solid, 1), layer(backing, coverage(plate - 1)), side, inked(depth, 3))


def glint(x: Array, y: Array, size: float) -> Array:
    """A star of light at the origin."""
    strength = bell(np.hypot(x, y), size / 9) + 0.35 * bell(np.hypot(x, y), size / 3)
    for angle, length in (0.0, size), (np.pi / 2 + 0.26, size * 0.7):
        along, across = turned(x, y, angle)
        taper = np.clip(1 - np.abs(along) / length, 0, 1)
        strength = strength + 1.3 * taper * bell(across, 0.3 + size / 22 * taper ** 2)
    return light(tinted(strength, (226, 243, 255)))
