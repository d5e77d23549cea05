"""The shape of the jungle: a plateau above the falls, with wells, pits and rice terraces cut into it."""

from dataclasses import dataclass

import numpy as np

from ground.noise import Grain, cell_random, noise
from ground.plan import Plan
from ground.relief import fractured, terraced
from ground.window import Map, as_map, blur, fade, steepness

# The heights of the water on the plateau, of any bank above its water, and of the ruins' pavements.
PLATEAU = 48
BANK = 4
FLOOR = PLATEAU + BANK
HIGHEST_HILL = 40
PADDY_STEP = 3.1
CARVING_DEPTH = 2.4


@dataclass(frozen=True)
class Paddies:
    """`cover` and `bund` run from 0 to 1. `growth` runs from -1, newly flooded, to 1, ripe."""

    cover: Map
    bund: Map
    growth: Map
    contour: Map

    @property
    def flooded(self) -> Map:
        return as_map((self.cover > 0.9) * (self.bund < 0.1) * (self.growth < -0.25))


@dataclass(frozen=True)
class Terrain:
    """`datum` is the height that water would have. `cliff`, `pit` and `carving` run from 0 to 1."""

    height: Map
    datum: Map
    from_water: Map
    from_paving: Map
    below_brink: Map
    cliff: Map
    pit: Map
    carving: Map
    paddies: Paddies


def terrace_hills(plan: Plan, grain: Grain, hills: Map) -> tuple[Map, Paddies]:
    """Steps the hills along their contours, and divides each step into plots."""
    contour = as_map(hills / PADDY_STEP + noise(plan.window, 70, 50, 4.5) * 0.36)
    step = np.floor(contour)
    from_lip = (contour - step) / (steepness(contour) + 1e-3)
    along = as_map((plan.window.x + plan.window.y * 0.6) / 130 + step * 0.37 + grain.medium * 0.006)
    bund = np.maximum(fade(3.4, 2, from_lip), fade(0.014, 0.007, np.abs(along - np.round(along))) * 0.6)
    cover = fade(-2, 2, plan.distance("paddies") + grain.medium * 2)
    stepped = (step - fade(2, 0, from_lip)) * PADDY_STEP + bund * 0.7
    return as_map(hills + (stepped - hills) * cover), Paddies(cover, bund, cell_random(along, step, 51), contour)


def shape_terrain(plan: Plan, grain: Grain) -> Terrain:
    below_brink = as_map(plan.distance("lowland") + grain.medium * 3)
    into_well = plan.distance("wells") + grain.medium * 2
    cliff = np.maximum(fade(-14, -4, below_brink) * fade(104, 90, below_brink),
                       fade(-16, -6, into_well + grain.fine * 2) * fade(46, 36, into_well))
    joints = fractured(plan, grain, cliff)
    ledge = below_brink + noise(plan.window, 46, 52, 3) * 7
    drop = fade(0, 44, below_brink) * 0.66 + fade(64, 86, ledge) * 0.34 + fade(0, 30, into_well + joints) * 0.8
    datum = as_map(PLATEAU * (1 - drop))

    from_paving = -plan.distance("paving", "slabs")
    wild = fade(0, 14, from_paving)
    from_water = -plan.distance("rivers") + (grain.medium * 2 + grain.broad * 2) * wild
    from_water = as_map(np.maximum(from_water, -from_paving * 4))
    hills, paddies = terrace_hills(plan, grain, blur(plan.mask("hills"), 30) * HIGHEST_HILL)
    rough = (grain.medium * 0.4 + grain.fine * 0.1) * wild * (1 - paddies.cover)
    crags = (terraced(datum, 8, as_map(joints * 0.12)) - datum + joints + 3) * cliff * wild

    into_pit = plan.distance("pits") + grain.medium * 1.2
    benches = terraced(as_map(np.clip(into_pit * 0.36, 0, 21)), 7, grain.fine * 0.006)
    carving = blur(plan.mask("carving"), 0.5)
    dry_land = BANK + hills * wild + rough + crags - benches + carving * CARVING_DEPTH
    height = datum + np.maximum(dry_land, -datum) * fade(0, 7, from_water)
    return Terrain(as_map(height), datum, from_water, from_paving, below_brink, as_map(cliff), fade(-8, 0, into_pit),
                   carving, paddies)
