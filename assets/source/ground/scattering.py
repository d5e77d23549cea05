"""Scatters plants and stones over the land by chance, as lines of POV-Ray."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ground.noise import Grain
from ground.palette import Palette
from ground.povray import tint, vector
from ground.relief import Relief
from ground.window import Map, Window, as_map, fade, ramp


def strewn(model: str, x: float, y: float, height: float, turn: float, scale: float, colour: Map) -> str:
    """`turn` is a share of the circle."""
    return f"Strew({model}, {vector((x, height, -y))}, {turn * 360:.0f}, {scale:.2f}, {tint(colour)})"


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
        return strewn(model, x, y, self.relief.height[self.window.pixel(x, y)], turn, scale, colour)

    def plants(self, kind: str, odds: Map, spacing: float, sizes: tuple[float, float], seed: int) -> Iterator[str]:
        for x, y, (variant, turn, size, hue) in self.spots(odds, spacing, seed):
            pixel = self.window.pixel(x, y)
            tone = (hue - 0.5) * 2.6 + self.grain.medium[pixel] * 0.35 + self.grain.broad[pixel] * 0.45
            colour = ramp(self.palette.foliage, tone * 0.5 - 1.5 if kind == "Conifer" else tone)
            scale = sizes[0] + (sizes[1] - sizes[0]) * size ** 2
            yield self.tinted(f"{kind}[{int(variant * 4)}]", x, y, turn, scale, colour)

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
