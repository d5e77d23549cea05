"""Writes a building's shapes as POV-Ray. They are spelled out, because calling a macro for each is slow."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

import numpy as np

from ground.povray import vector
from ground.window import Map, as_map

STOREY = 6


def box(low: Iterable[float], high: Iterable[float], material: str) -> str:
    return f"box {{ {vector(low)}, {vector(high)} texture {{ {material} }} }}"


def mesh(left: Map, right: Map, material: str) -> str:
    """The surface between two lines of points."""
    count = len(left)
    faces = [f"<{here}, {here + 1}, {here + count}>, <{here + 1}, {here + count + 1}, {here + count}>"
             for here in range(count - 1)]
    corners = ", ".join(map(vector, [*left.tolist(), *right.tolist()]))
    return (f"mesh2 {{ vertex_vectors {{ {2 * count}, {corners} }} "
            f"face_indices {{ {2 * len(faces)}, {', '.join(faces)} }} texture {{ {material} }} }}")


def rectangle(half_width: float, half_depth: float, corner_cut: float = 0) -> Map:
    """An outline, as [x, z] anticlockwise from above."""
    wide, deep = half_width - corner_cut, half_depth - corner_cut
    south = [(-half_width, -deep), (-wide, -half_depth), (wide, -half_depth), (half_width, -deep)]
    half = as_map(south if corner_cut else south[1:3])
    return np.vstack([half, -half])


def oval(half_width: float, half_depth: float) -> Map:
    angles = np.linspace(0, 2 * np.pi, 20, endpoint=False)
    return as_map(np.stack([np.cos(angles) * half_width, np.sin(angles) * half_depth], -1))


def shrunk(outline: Map, inset: float) -> Map:
    return as_map(outline * (1 - inset / outline.max(0)))


def ring(outline: Map, height: float) -> Map:
    return as_map(np.insert(np.vstack([outline, outline[:1]]), 1, height, axis=1))


@dataclass
class Structure:
    """One building, about its own origin. `heading` says which of its walls the camera will see."""

    heading: float
    dice: Random
    parts: list[str] = field(default_factory=list)

    def any_of(self, materials: str) -> str:
        """Each family of materials in fabric.inc has six members."""
        return f"{materials}[{self.dice.randrange(6)}]"

    def put(self, model: str, x: float, height: float, z: float, turn: float = 0, scale: float = 1) -> None:
        self.parts.append(f"object {{ {model} scale {scale:.2f} rotate y * {turn} translate {vector((x, height, z))}}}")

    def skin(self, lower: Map, bottom: float, upper: Map, top: float, material: str) -> None:
        self.parts.append(mesh(ring(lower, bottom), ring(upper, top), material))

    def cap(self, outline: Map, height: float, material: str) -> None:
        self.skin(outline, height, outline * 0, height, material)

    def walls(self, outline: Map, bottom: float, top: float, material: str, glazing: str, pier: float) -> None:
        """Walls with windows. `pier` is the share of each bay that is masonry."""
        self.skin(outline, bottom, outline, top, material)
        for start, end in zip(outline, np.roll(outline, -1, 0)):
            turn, length = -math.degrees(math.atan2(*(end - start)[::-1])), math.dist(start, end)
            if math.cos(math.radians(turn + self.heading)) > 0.2:
                front = self.facade(length, top - bottom, material, glazing, pier)
                self.parts.append(f"union {{ {front} rotate y * {turn:.2f} "
                                  f"translate {vector((start[0], bottom, start[1]))} }}")

    def facade(self, length: float, height: float, material: str, glazing: str, pier: float) -> str:
        """One sheet of randomly lit cells, behind a grid of piers and spandrels."""
        bays, floors = max(1, round(length / 4.6)), max(1, round(height / STOREY))
        bay, storey = length / bays, height / floors
        rooms = f"{glazing} translate <{self.dice.randrange(999)}, 0, 0.5> scale {vector((bay, storey, 9))}"
        pieces = [box((0, 0, -0.1), (length, height - 0.1, 0), rooms)]
        for line in np.arange(bays + 1) * bay:
            pieces.append(box((max(0, line - bay * pier / 2), 0, -0.3),
                              (min(length, line + bay * pier / 2), height - 0.05, 0), material))
        for line in np.arange(floors + 1) * storey:
            pieces.append(box((0, max(0, line - 1.2), -0.25), (length, min(height - 0.05, line + 1.2), 0), material))
        return "\n".join(pieces)
