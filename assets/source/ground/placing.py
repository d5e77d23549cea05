"""Stands the props that a stage's sections list, as lines of POV-Ray.

A section's YAML maps a footing to props (objects or macro calls from props/), each with a list of
[x, y, heading, scale]; the last two may be left out. The footings:

afloat     on the water
level      at road level, on paving, quays and decks
grounded   on the terrain, in a yard that trees and crops keep out of
loose      on the terrain, among whatever grows there
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml

from ground.povray import vector
from ground.stage import LEVEL
from ground.window import Map, Window

# The heights of the footings that do not follow the terrain. A stage may have others.
LEVELS = {"afloat": 0, "level": LEVEL}
YARD = 17
# Half the length of the longest prop, which may show in a chunk that its centre is far from.
OVERHANG = 200


@dataclass(frozen=True)
class Prop:
    footing: str
    model: str
    x: float
    y: float
    heading: float = 0
    scale: float = 1

    def line(self, height: float) -> str:
        place = vector((self.x, height, -self.y))
        return f"Put({self.model}, {place}, {self.heading:.0f}, {self.scale:.2f})"


def read_props(sections: Sequence[Path]) -> list[Prop]:
    lists = [path.with_suffix(".yaml") for path in sections]
    return [Prop(footing, model, *place)
            for path in lists if path.exists()
            for footing, models in yaml.safe_load(path.read_text()).items()
            for model, places in models.items()
            for place in places]


def from_yards(props: Sequence[Prop], window: Window) -> Map:
    distance = np.full(window.shape, 99, np.float32)
    for prop in props:
        if prop.footing == "grounded" and window.grown(60).contains(prop.x, prop.y):
            distance = np.minimum(distance, np.hypot(window.x - prop.x, window.y - prop.y) - YARD * prop.scale)
    return distance


def placed(props: Sequence[Prop], window: Window, height: Map, levels: Mapping[str, float] = LEVELS) -> Iterator[str]:
    for prop in props:
        if prop.footing in ("grounded", "loose"):
            if window.contains(prop.x, prop.y):
                yield prop.line(height[window.pixel(prop.x, prop.y)])
        elif window.grown(OVERHANG).contains(prop.x, prop.y):
            yield prop.line(levels[prop.footing])
