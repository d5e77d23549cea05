"""Grows the meshes of the jungle's plants, as POV-Ray. They have no colour until they are strewn."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from ground.povray import vector
from ground.window import Map, as_map

VARIANTS = 3
UP = as_map((0, 1, 0))
GOLDEN_ANGLE = 2.39996


def unit(vectors: Map) -> Map:
    return as_map(vectors / np.linalg.norm(vectors, axis=-1, keepdims=True))


def dome(random: np.random.Generator, count: int, radius: float, sag: float) -> Map:
    """Points spread like a sunflower's seeds over a dome whose rim hangs `sag` below its top."""
    reach = np.sqrt((np.arange(count) + 0.3) / count)
    turn = np.arange(count) * GOLDEN_ANGLE
    points = np.stack([np.cos(turn) * reach * radius, -sag * reach ** 2, np.sin(turn) * reach * radius], -1)
    return as_map(points + random.uniform(-1, 1, (count, 3)) * radius * (0.16, 0.07, 0.16))


def tufts(random: np.random.Generator, centres: Map, radius: float) -> Iterator[str]:
    """A cushion of leaves at each centre. Leaves are lit as if they faced outward, so each shades as one mass."""
    for centre in centres:
        spokes = unit(as_map(random.normal(size=(84, 3))))
        spokes[:, 1] = np.abs(spokes[:, 1])
        places = centre + spokes * (1, 0.6, 1) * radius * random.uniform(0.8, 1.15)
        lean = (centre - centres.mean(0)) * (1, 0, 1) / np.abs(centres[:, 0]).max()
        facings = unit(spokes * 0.75 + UP * 0.45 + lean * 0.45 + random.normal(size=spokes.shape) * 0.13)
        tips = unit(as_map(np.cross(facings, random.normal(size=spokes.shape)))) * radius * 0.34
        for place, facing, tip, edge in zip(places, facings, tips, np.cross(facings, tips) * 0.8):
            corners, normal = (place + tip, place - tip / 2 + edge, place - tip / 2 - edge), vector(facing)
            yield "smooth_triangle{" + ",".join(f"{vector(corner)},{normal}" for corner in corners) + "}"


def fronds(random: np.random.Generator, count: int, height: float, width: float, comb: float) -> Iterator[str]:
    """Arching leaves round a stem. `comb` is how far their sides are split into leaflets."""
    along = np.linspace(0, 1, 11)[:, None]
    for index in range(count):
        turn, age = index * GOLDEN_ANGLE + random.uniform(-0.2, 0.2), index / count
        outward, across = as_map((np.cos(turn), 0, np.sin(turn))), as_map((-np.sin(turn), 0, np.cos(turn)))
        spine = outward * along * (8 + 6 * age) + UP * (height + along * (9 - 6 * age) - along ** 2 * 6)
        for side in -1, 1:
            edge = spine + (across * side - UP * 0.35 + outward * 0.5) * width * np.sin(0.25 + along * 2.7)
            for here in range(10):
                split = edge[here + 1] + (edge[here] - edge[here + 1]) * comb
                for corners in (spine[here], spine[here + 1], edge[here]), (spine[here + 1], split, edge[here]):
                    yield "triangle{" + ",".join(map(vector, corners)) + "}"


@cache
def plant_meshes() -> list[str]:
    random = np.random.default_rng(5)
    lines = [f"#declare {kind} = array[{VARIANTS}];" for kind in ("Crown", "Giant", "Palm", "Banana")]
    for variant in range(VARIANTS):
        boughs = np.concatenate([bough + dome(random, 6, 7, 2.5) for bough in dome(random, 8, 25, 9)])
        kinds = {"Crown": tufts(random, dome(random, 14 + variant * 4, 11, 6) + UP * 15, 5 - variant * 0.6),
                 "Giant": tufts(random, boughs + UP * 35, 4.7),
                 "Palm": fronds(random, 13 + variant, 15, 2.1, 0.8),
                 "Banana": fronds(random, 7 + variant, 2, 2.6, 0.1)}
        for kind, triangles in kinds.items():
            lines += [f"#declare {kind}[{variant}] = mesh {{", *triangles, "}"]
    return lines
