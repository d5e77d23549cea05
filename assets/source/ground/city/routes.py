"""Reads the lines of a section: each path in a group of one of these classes, drawn with M, L, Q and C alone.

lane, street, avenue   roads at ground level, which buildings face
flyover                a road on piers, drawn where its deck shows; data-heights are spread evenly along it,
                       data-width is its width, and data-traffic the share of it that cars fill
railway                one track; data-train gives the distance to a train's first carriage, and how many it has
parking                an aisle between two rows of bays
grove, lamps           a row of trees, or of lamps
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ground.plan import Plan
from ground.window import Map, as_map

# The distance between a route's points.
STEP = 2
WIDTHS = {"lane": 18, "street": 38, "avenue": 62, "flyover": 40, "railway": 15, "parking": 46, "grove": 0, "lamps": 0}
ROADS = ("lane", "street", "avenue")


@dataclass(frozen=True)
class Route:
    kind: str
    points: Map
    settings: Mapping[str, str]

    @property
    def half_width(self) -> float:
        return self.numbers("width", WIDTHS[self.kind])[0] / 2

    @cached_property
    def rightward(self) -> Map:
        run = np.gradient(self.points, axis=0)
        return as_map(run[:, ::-1] * (-1, 1) / np.hypot(*run.T)[:, None])

    def numbers(self, setting: str, default: float) -> list[float]:
        return [float(word) for word in self.settings.get(f"data-{setting}", str(default)).split()]

    def beside(self, offset: float) -> Map:
        return as_map(self.points + self.rightward * offset)

    def heading(self, index: int) -> float:
        return float(np.degrees(np.arctan2(self.rightward[index, 1], self.rightward[index, 0])))

    def every(self, spacing: float, first: float = 0) -> range:
        return range(round(first / STEP), len(self.points), round(spacing / STEP))


def bezier(controls: Map) -> Map:
    along = np.linspace(0, 1, 48)[:, None]
    curves = [np.broadcast_to(control, (along.size, 2)) for control in controls]
    while len(curves) > 1:
        curves = [start + (end - start) * along for start, end in zip(curves, curves[1:])]
    return as_map(curves[0])


def trace_path(outline: str) -> Map:
    pieces: list[Map] = []
    for numbers in re.split("[MLQC]", outline)[1:]:
        controls = as_map([float(number) for number in re.findall(r"-?[\d.]+", numbers)]).reshape(-1, 2)
        pieces.append(bezier(np.vstack([pieces[-1][-1], controls]))[1:] if pieces else controls)
    points = np.vstack(pieces)
    travelled = np.concatenate([[0], np.hypot(*np.diff(points.astype(float), axis=0).T).cumsum()])
    wanted = np.append(np.arange(0, travelled[-1] - STEP / 2, STEP), travelled[-1])
    return as_map(np.stack([np.interp(wanted, travelled, axis) for axis in points.T], -1))


def read_routes(plan: Plan) -> list[Route]:
    return [Route(kind, trace_path(path.attrib["d"]), {**group.attrib, **path.attrib})
            for kind in reversed(WIDTHS) for group in plan.groups(kind) for path in group]
