"""The logo's shapes as polygons, drawn upright and slanted afterwards.

Lengths are pixels of the logo, from its centre with y down. A shape is an outline followed by its holes.
"""

from collections.abc import Sequence

import numpy as np

from effects.paint import Array

Polygon = Sequence[tuple[float, float]]
Shape = Sequence[Polygon]

SLANT = 0.27
CAP_LINE, BASELINE = -54, 74


def placed(left: float, *polygons: Polygon) -> Shape:
    """Moves a letter whose origin is its top left corner onto the line."""
    return [[(left + x, CAP_LINE + y) for x, y in polygon] for polygon in polygons]


def letter_s(upper_blade: float, lower_blade: float) -> Polygon:
    """Taller than the other letters. Its two ends are drawn out into blades of these lengths."""
    return ((28, -50), (132 + upper_blade, -50), (132 + upper_blade * 0.1, -13), (54, -13), (45, -4), (45, 22),
            (52, 30), (108, 40), (132, 64), (132, 130), (104, 158), (-lower_blade, 158), (-lower_blade * 0.1, 120),
            (78, 120), (87, 111), (87, 86), (80, 78), (24, 68), (0, 44), (0, -22))


def letter_l(foot: float, toe: float) -> Polygon:
    return (0, 10), (10, 0), (39, 0), (39, 95), (foot + toe, 95), (foot, 128), (16, 128), (0, 112)


S = placed(-326, letter_s(upper_blade=520, lower_blade=38))
QUALL = (
    placed(-183, ((22, 0), (92, 0), (114, 22), (114, 106), (92, 128), (22, 128), (0, 106), (0, 22)),
           ((44, 31), (70, 31), (76, 37), (76, 91), (70, 97), (44, 97), (38, 91), (38, 37))),
    placed(-58, ((0, 10), (10, 0), (38, 0), (38, 90), (44, 96), (64, 96), (70, 90), (70, 0), (108, 0), (108, 106),
                 (86, 128), (22, 128), (0, 106))),
    placed(61, ((0, 128), (0, 40), (36, 0), (90, 0), (112, 22), (112, 128), (74, 128), (74, 97), (38, 97), (38, 128)),
           ((38, 67), (38, 48), (53, 31), (74, 31), (74, 67))),
    placed(184, letter_l(foot=82, toe=0)),
    placed(276, letter_l(foot=78, toe=36)),
)
# The Q's tail.
BOLT: Shape = (((-134, 24), (-104, 18), (-66, 72), (-87, 76), (-24, 136), (-127, 80), (-105, 62)),)
UNDERLINE: Shape = (((-44, 95), (338, 95), (323, 109), (-30, 109)),)
PLATE: Shape = (((-296, -105), (326, -105), (326, 44), (398, 44), (398, 54), (329, 117.5), (-329, 117.5),
                 (-329, -74)),)

# The initial alone, centred for the icon.
MONOGRAM: Shape = ([(1.25 * (x - 66), y - 54) for x, y in letter_s(upper_blade=14, lower_blade=14)],)


def slanted(polygon: Polygon) -> Array:
    return np.array([(x - SLANT * y, y) for x, y in polygon])


def depth_in(shapes: Sequence[Shape], x: Array, y: Array) -> Array:
    """The exact distance to the shapes' edges, positive inside. Bevels cut from it have clean facets."""
    nearest = np.full_like(x, np.inf)
    inside = np.zeros(x.shape, bool)
    for corners in (slanted(polygon) for shape in shapes for polygon in shape):
        for start, end in zip(corners, np.roll(corners, -1, axis=0)):
            edge_x, edge_y = end - start
            from_x, from_y = x - start[0], y - start[1]
            along = np.clip((from_x * edge_x + from_y * edge_y) / (edge_x ** 2 + edge_y ** 2), 0, 1)
            nearest = np.minimum(nearest, (from_x - along * edge_x) ** 2 + (from_y - along * edge_y) ** 2)
            if edge_y:
                inside ^= ((y < start[1]) != (y < end[1])) & (from_x < from_y * edge_x / edge_y)
    return np.asarray(np.sqrt(nearest) * np.where(inside, 1, -1))
