"""Decides where props stand, as lines of POV-Ray.

A section's YAML maps a footing to props (objects or macro calls from props/), each with a list of
[x, y, heading, scale]; the last two may be left out. The footings:

afloat     on the water
level      at road level, on paving, quays and decks
grounded   on the terrain, in a yard that trees and crops keep out of
loose      on the terrain, among whatever grows there
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml

from ground.farmland import HEADLAND, Farmland
from ground.noise import Grain
from ground.relief import Relief
from ground.stage import LEVEL, Palette
from ground.window import Map, Window, as_map, fade, ramp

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
        return f"Put({self.model}, <{self.x:.2f}, {height:.2f}, {-self.y:.2f}>, {self.heading:.0f}, {self.scale:.2f})"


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


def placed(props: Sequence[Prop], window: Window, height: Map) -> Iterator[str]:
    for prop in props:
        if prop.footing in ("grounded", "loose"):
            if window.contains(prop.x, prop.y):
                yield prop.line(height[window.pixel(prop.x, prop.y)])
        elif window.grown(OVERHANG).contains(prop.x, prop.y):
            yield prop.line({"afloat": 0, "level": LEVEL}[prop.footing])


@dataclass(frozen=True)
class Scatter:
    """Plants and stones, drawn from grids fixed to the stage so that neighbouring chunks agree."""

    window: Window
    grain: Grain
    palette: Palette
    relief: Relief

    def spots(self, odds: Map, spacing: float, seed: int) -> Iterator[tuple[float, float, Sequence[float]]]:
        """Yields places, each with four random numbers in 0..1."""
        window = self.window
        columns = np.arange(int(window.width / spacing))
        for row in range(int(window.top // spacing), int(window.bottom // spacing) + 1):
            dice = np.random.default_rng([seed, row % 2 ** 32]).random((columns.size, 7))
            for column, (jitter_x, jitter_y, chance, *rest) in enumerate(dice.tolist()):
                x, y = window.left + (column + jitter_x) * spacing, (row + jitter_y) * spacing
                if window.contains(x, y) and chance < odds[window.pixel(x, y)]:
                    yield x, y, rest

    def tinted(self, model: str, x: float, y: float, turn: float, scale: float, colour: Map) -> str:
        height = self.relief.height[self.window.pixel(x, y)]
        tint = ", ".join(f"{channel:.0f}" for channel in colour)
        return f"Strew({model}, <{x:.2f}, {height:.2f}, {-y:.2f}>, {turn * 360:.0f}, {scale:.2f}, <{tint}>)"

    def plants(self, kind: str, odds: Map, spacing: float, sizes: tuple[float, float], seed: int) -> Iterator[str]:
        for x, y, (variant, turn, size, hue) in self.spots(odds, spacing, seed):
            pixel = self.window.pixel(x, y)
            tone = (hue - 0.5) * 2.6 + self.grain.medium[pixel] * 0.35 + self.grain.broad[pixel] * 0.45
            colour = ramp(self.palette.foliage, tone * 0.5 - 1.5 if kind == "Conifer" else tone)
            scale = sizes[0] + (sizes[1] - sizes[0]) * size ** 2
            yield self.tinted(f"{kind}[{int(variant * 4)}]", x, y, turn, scale, colour)

    def wild_plants(self, woods: Map, pines: Map, free: Map, farm: Farmland) -> Iterator[str]:
        """`free` is the distance from anything that plants must not cover."""
        fallow = (farm.crop < 0) * (1 - self.relief.bare_rock)
        trees = as_map((woods * 0.85 + 0.012) * fallow * (free > 7))
        yield from self.plants("Broadleaf", as_map(trees * (1 - pines)), 9.5, (0.8, 1.6), 1)
        yield from self.plants("Conifer", as_map(trees * pines), 8, (0.75, 1.4), 2)
        scrub = fade(0.5, 1.6, self.grain.medium) * 0.4 + woods * (1 - woods) * 1.6 + 0.006
        yield from self.plants("Broadleaf", as_map(scrub * fallow * (free > 2)), 5, (0.2, 0.55), 3)

    def gardens(self, from_yard: Map, free: Map) -> Iterator[str]:
        beside_house = (from_yard < 9) * (free > -1) * (self.relief.from_built > 6) * (1 - self.relief.rocky)
        yield from self.plants("Broadleaf", as_map(beside_house * 0.3), 7, (0.35, 1.1), 8)

    def farm_props(self, farm: Farmland, free: Map) -> Iterator[str]:
        hedge = as_map((farm.from_boundary < 2) * (free > 3) * (self.grain.medium > -1.1))
        yield from self.plants("Broadleaf", hedge, 2.6, (0.3, 0.5), 4)
        yield from self.plants("Broadleaf", as_map(hedge * 0.16 * (free > 9)), 5, (0.7, 1.35), 5)
        for x, y in farm.orchard_trees:
            if self.window.contains(x, y) and farm.from_edge[self.window.pixel(x, y)] > 6:
                pixel = self.window.pixel(x, y)
                colour = ramp(self.palette.foliage, 0.6 + self.grain.fine[pixel] * 0.4)
                yield self.tinted("Broadleaf[0]", x, y, x * y % 1, 0.62 + self.grain.grit[pixel] * 0.04, colour)
        for index, crop in enumerate(self.palette.crops):
            if crop.prop:
                odds = as_map((farm.crop == index) * (farm.from_edge > HEADLAND) * crop.prop_odds)
                for x, y, dice in self.spots(odds, 12, 6):
                    prop = Prop("grounded", crop.prop, x, y, dice[0] * 360)
                    yield prop.line(self.relief.height[self.window.pixel(x, y)])

    def stones(self, reefs: Map, from_yard: Map) -> Iterator[str]:
        relief = self.relief
        clumps = fade(-0.8, 1.2, self.grain.medium)
        waterline = fade(13, 2, np.abs(relief.from_water)) * (relief.rocky * 0.6 + (relief.from_river < 9) * 0.2)
        odds = (waterline + relief.bare_rock * 0.07 + relief.rocky * (relief.from_water > 0) * 0.015 + reefs) * clumps
        odds *= (relief.from_built > 8) * (from_yard > -4) * (1 - relief.pit)
        for x, y, (variant, turn, size, hue) in self.spots(as_map(odds), 5.5, 7):
            wet = relief.from_water[self.window.pixel(x, y)] < 1
            colour = ramp(self.palette.rock, hue * 2.4 - 1.1) * (0.75 if wet else 1)
            yield self.tinted(f"Boulder[{int(variant * 4)}]", x, y, turn, 0.45 + size ** 4 * 2.1, as_map(colour))
