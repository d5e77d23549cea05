"""Divides farmland into fields and paints their crops."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ground.noise import Grain
from ground.plan import Plan
from ground.window import Colour, Map, as_map, coat, fade, shaded

LARGEST_FIELD = 150
HEADLAND = 9
ORCHARD_SPACING = 13


@dataclass(frozen=True)
class Crop:
    colour: Colour
    between_rows: Colour
    row_spacing: float
    tramlines: bool = False
    # A prop that stands about in the field, and the share of the scattering grid's cells that hold one.
    prop: str = ""
    prop_odds: float = 0
    orchard: bool = False


CROPS = (
    Crop((132, 116, 68), (116, 101, 58), 2.1, tramlines=True),  # wheat
    Crop((132, 120, 80), (108, 98, 62), 5.5, prop="HayBale", prop_odds=0.3),  # stubble
    Crop((98, 76, 56), (70, 54, 42), 2.8),  # ploughed
    Crop((72, 100, 48), (72, 66, 44), 3.6),  # potatoes
    Crop((80, 102, 52), (76, 97, 50), 9, prop="Sheep", prop_odds=0.28),  # pasture
    Crop((96, 112, 54), (82, 100, 48), 2.1, tramlines=True),  # barley
    Crop((78, 96, 50), (88, 100, 56), 6.5, orchard=True),
    Crop((126, 120, 58), (102, 106, 52), 1.9, tramlines=True),  # rapeseed
    Crop((62, 88, 52), (46, 66, 42), 3),  # maize
)


@dataclass(frozen=True)
class Farmland:
    """`crop` indexes CROPS, and is -1 outside the fields."""

    crop: NDArray[np.int8]
    from_boundary: Map
    from_edge: Map
    orchard_trees: list[tuple[float, float]]


def sides(corners: Map) -> Map:
    return as_map(np.roll(corners, -1, 0) - corners)


def divide(corners: Map, random: np.random.Generator) -> Iterator[Map]:
    """Cuts a quadrilateral across its length, again and again."""
    lengths = np.hypot(*sides(corners).T)
    if lengths.max() < LARGEST_FIELD * random.uniform(0.75, 1.25):
        yield corners
        return
    first, second, third, fourth = np.roll(corners, -int(lengths.argmax()), 0)
    share = random.uniform(0.36, 0.64)
    near = first + (second - first) * share
    far = fourth + (third - fourth) * (share + random.uniform(-0.06, 0.06))
    yield from divide(as_map([first, near, far, fourth]), random)
    yield from divide(as_map([near, second, third, far]), random)


def fields(plan: Plan) -> Iterator[tuple[Map, int]]:
    for outline in plan.polygons("fields"):
        random = np.random.default_rng(int(np.abs(outline).sum()))
        rotation = random.permutation(len(CROPS))
        for number, corners in enumerate(divide(outline, random)):
            yield corners, int(rotation[number % len(CROPS)])


def depth_inside(corners: Map, x: Map, y: Map) -> Map:
    """The corners run clockwise."""
    depths = [(dx * (y - corner[1]) - dy * (x - corner[0])) / np.hypot(dx, dy)
              for corner, (dx, dy) in zip(corners, sides(corners))]
    return as_map(np.min(depths, 0))


def crop_colour(crop: Crop, across: Map, from_edge: Map, patchiness: Map) -> Map:
    # Machines turn at the edge of a field, so the outermost rows follow the hedge.
    rows = np.where(from_edge < HEADLAND, from_edge, across)
    colour = shaded(crop.colour, np.sin(rows * 0.39) * 0.035)
    coat(colour, crop.between_rows, fade(-0.4, 0.9, np.sin(rows * (2 * np.pi / crop.row_spacing)) + patchiness * 0.28))
    if crop.tramlines:
        colour = shaded(colour, -0.24 * fade(0.7, 0.2, np.abs(np.abs(rows % 21 - 7) - 1.5)))
    return colour


def sow(picture: Map, plan: Plan, grain: Grain, room: Map) -> Farmland:
    """`room` is the distance from anything that a field must keep clear of."""
    window = plan.window
    land = Farmland(np.full(window.shape, -1, np.int8), np.full(window.shape, 99, np.float32),
                    np.zeros(window.shape, np.float32), [])
    x, y = window.x + grain.broad * 1.3, window.y + grain.broad
    for corners, index in fields(plan):
        area = window.area(*(corners.min(0) - 9), *(corners.max(0) + 9))
        if not room[area].size:
            continue
        inside = depth_inside(corners, x[area], y[area])
        from_edge = np.minimum(inside, room[area])
        along = max(sides(corners), key=lambda side: float(np.hypot(*side)))
        along = along / np.hypot(*along)
        across = as_map(window.y[area[0]] * along[0] - window.x[:, area[1]] * along[1] + grain.broad[area] * 0.4)
        colour = crop_colour(CROPS[index], across, from_edge, grain.fine[area] + grain.medium[area])
        colour = shaded(colour, grain.medium[area] * 0.035 + grain.broad[area] * 0.05)
        coat(picture[area], colour, fade(2.5, 4, from_edge + grain.fine[area] * 0.4))
        land.crop[area][from_edge > 0] = index
        land.from_edge[area] = np.maximum(land.from_edge[area], from_edge)
        land.from_boundary[area] = np.minimum(land.from_boundary[area], np.abs(inside))
        if CROPS[index].orchard:
            land.orchard_trees.extend(orchard(corners, along))
    return land


def orchard(corners: Map, along: Map) -> list[tuple[float, float]]:
    first, second = np.mgrid[-9:10, -9:10].reshape(2, -1, 1) * ORCHARD_SPACING
    spots = as_map(corners.mean(0) + first * along + second * (-along[1], along[0]))
    return [(x, y) for x, y in spots[depth_inside(corners, spots[:, 0], spots[:, 1]) > HEADLAND]]
