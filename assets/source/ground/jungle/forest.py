"""Decides where the jungle's plants and stones stand, as lines of POV-Ray."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ground.jungle.foliage import VARIANTS
from ground.jungle.soil import LIMESTONE
from ground.jungle.terrain import Terrain
from ground.noise import PERIOD, Grain
from ground.plan import Plan
from ground.scattering import strewn
from ground.window import Map, Ramp, Window, as_map, blur, fade, ramp, steepness

CANOPY = {-2.5: (16, 66, 58), -1.0: (22, 84, 56), 0.3: (36, 102, 54), 1.4: (66, 118, 50), 2.5: (104, 130, 52)}
EMERGENT = {-2.0: (40, 106, 72), 0.0: (68, 124, 60), 2.0: (108, 136, 58)}
FRONDS = {-2.0: (42, 108, 64), 0.0: (76, 130, 56), 2.0: (120, 142, 58)}
BLOSSOM = {-1.5: (166, 92, 38), 0.0: (164, 122, 42), 1.5: (152, 142, 50)}
LILY = {-2.0: (58, 112, 60), 0.0: (84, 130, 60), 2.0: (120, 138, 62)}


@dataclass(frozen=True)
class Species:
    """`rows` of its scattering grid make up one period of the noise, so that the stage's loop joins."""

    model: str
    rows: int
    sizes: tuple[float, float]
    colours: Ramp


@dataclass(frozen=True)
class Forest:
    window: Window
    grain: Grain
    terrain: Terrain

    def strew(self, species: Species, odds: Map, seed: int) -> Iterator[str]:
        window, spacing = self.window, PERIOD.height / species.rows
        dice = np.random.default_rng(seed).random((species.rows, int(window.width / spacing) + 1, 7))
        smallest, largest = species.sizes
        for row in range(int(window.top // spacing), int(window.bottom // spacing) + 1):
            for column, (across, down, chance, variant, turn, size, hue) in enumerate(dice[row % species.rows]):
                x, y = window.left + (column + across * 0.8) * spacing, (row + down * 0.8) * spacing
                if window.contains(x, y) and chance < odds[pixel := window.pixel(x, y)]:
                    tone = (hue - 0.5) * 2.8 + self.grain.broad[pixel] * 0.6
                    scale = smallest + (largest - smallest) * size ** 2
                    model = f"{species.model}[{int(variant * VARIANTS)}]"
                    yield strewn(model, x, y, self.terrain.height[pixel], turn, scale, ramp(species.colours, tone))

    def grow(self, plan: Plan, room: Map, glade: Map) -> Iterator[str]:
        """`room` is the distance from what no plant may cover, and `glade` that from where no tree may stand."""
        terrain, clumps = self.terrain, fade(-0.6, 1.2, self.grain.medium)
        depth = np.minimum(room, glade)
        sheer = fade(0.3, 0.7, terrain.cliff)
        fringe = (depth > 3) * fade(30, 10, depth) * (1 - sheer * 0.7)
        lilies = blur(plan.mask("lilies"), 10) * (terrain.from_water < -9)
        scree = terrain.cliff * (terrain.from_water > -5) * (steepness(terrain.datum) < 0.8) * (terrain.from_paving > 5)
        stands = [
            (Species("Crown", 64, (0.8, 1.55), CANOPY), (depth > 13) * (1 - sheer)),
            (Species("Crown", 16, (1.35, 1.6), BLOSSOM), (depth > 22) * (1 - sheer) * 0.13),
            (Species("Giant", 11, (1.1, 1.38), EMERGENT), (depth > 42) * (1 - sheer) * 0.62),
            (Species("Palm", 72, (0.85, 1.35), FRONDS), fringe * 0.6 + (depth > 30) * clumps * 0.08),
            (Species("Palm", 32, (1.45, 1.7), FRONDS), (depth > 25) * fade(0.2, 1.2, self.grain.broad) * 0.7),
            (Species("Banana", 110, (0.45, 0.95), FRONDS), (room > 2) * fade(24, 8, np.abs(depth)) * 0.45),
            (Species("Crown", 128, (0.25, 0.55), CANOPY),
             (room > 1) * (fade(22, 8, np.abs(depth)) * 0.5 + clumps * (glade < 0) * 0.12 + sheer * 0.3)),
            (Species("LilyPad", 60, (0.65, 1.45), LILY), lilies * (0.65 + clumps * 0.35)),
            (Species("Boulder", 128, (0.7, 2.6), LIMESTONE), scree * clumps * 0.4),
        ]
        for seed, (species, odds) in enumerate(stands):
            yield from self.strew(species, as_map(odds), seed)
