"""The shape of the frozen land: drifts, the glacier and its crevasses, ridges, and ploughed banks."""

from dataclasses import dataclass

import numpy as np

from ground.arctic.sea_ice import SeaIce, plates
from ground.noise import Grain, noise
from ground.plan import Plan
from ground.relief import Relief, terraced
from ground.stage import LEVEL
from ground.window import Map, Window, as_map, blur, fade, steepness

# The wind blows across the sunlight, so that what it carves is lit on one side.
WIND_HEADING = 56
GLACIER_THICKNESS = 30
CREVASSE_SPACING = 52
RIDGE_MASS = 46


@dataclass(frozen=True)
class Terrain(Relief):
    """`pit` is the depth of a crevasse, as a share of the deepest."""

    glacier: Map
    melt: Map
    tracks: Map
    drifts: Map


def carve_drifts(window: Window, grain: Grain) -> Map:
    """Long dunes with sharp crests, and patches of the low steps that wind cuts in old snow."""
    dunes = 1 - np.sqrt(noise(window, 62, 50, 3.6, 2.8, WIND_HEADING) ** 2 + 0.002)
    steps = terraced(noise(window, 11, 51, 3, 4.5, WIND_HEADING), 1.1, as_map(grain.fine * 0.03))
    scoured = fade(-0.7, 1.2, grain.broad + grain.medium * 0.3)
    return blur(dunes * 3.3 + steps * (0.12 + scoured * 0.5), 0.5)


def open_crevasses(window: Window, grain: Grain, strain: Map) -> Map:
    """Rows of lens-shaped cracks, bowed downstream where the middle of the glacier runs ahead."""
    along = (window.y + (window.x - 250) ** 2 * 0.0017 + grain.broad * 7 + grain.medium * 1.5) / CREVASSE_SPACING
    row = np.floor(along)
    gape = (np.sin(window.x / 31 + row * 2.4) + np.sin(window.x / 57 + row * 4.1)) * 4.6 + strain * 16 - 11
    return fade(0, 10, gape + grain.fine * 0.4 - np.abs(along - row - 0.5) * CREVASSE_SPACING)


def raise_ridges(plan: Plan, grain: Grain) -> Map:
    inside = np.maximum(plan.distance("crags") + grain.medium * 1.2 + grain.broad * 5, 0)
    if not inside.any():
        return as_map(inside)
    # The distance from a plate's edge is a pyramid, whose faces meet in sharp crests.
    _, peaks = plates(plan.window, grain, 112, 140)
    _, spurs = plates(plan.window, grain, 41, 160)
    mass = RIDGE_MASS * np.tanh(np.minimum(inside, 110) / 80) * fade(-16, 24, inside)
    return blur(mass + (np.minimum(peaks, 58) * 0.8 + spurs * 0.42) * fade(-10, 56, inside) * fade(0, 10, inside), 1)


def shape_terrain(plan: Plan, grain: Grain, ice: SeaIce) -> Terrain:
    window = plan.window
    from_sea = plan.distance("land")
    glacier = blur(plan.mask("glacier"), 8)
    ridges = raise_ridges(plan, grain)
    broken = ridges.any() or glacier.any() or (np.abs(from_sea) < 20).any()
    joints = plates(window, grain, 21, 130)[0] if broken else np.zeros_like(from_sea)
    from_sea = as_map(from_sea + joints * 4 + grain.medium * 1.5)
    from_built = -plan.distance("paving", "roads")
    melt = as_map(plan.distance("melt") + grain.medium * 2.2 + grain.fine * 0.4)
    tracks = blur(plan.mask("tracks"), 0.5)
    untrodden = fade(0.14, 0.02, blur(tracks, 8))
    wild = fade(2, 30, from_built) * fade(0, -14, melt)

    drifts = carve_drifts(window, grain)
    strain = blur(plan.mask("crevasses"), 12) * untrodden * wild * fade(8, 0, ridges)
    pit = open_crevasses(window, grain, as_map(strain))
    seracs = joints * 6 * fade(40, 24, from_sea + joints * 14) * glacier
    bank = fade(0, 4, from_built) * fade(11, 4, from_built) * (2 + grain.medium * 0.5 + grain.fine * 0.3)
    land = LEVEL + glacier * GLACIER_THICKNESS + seracs + bank - pit * (4 + glacier * 17) - fade(-3, 1, melt) * 1.5
    drifting = (0.4 + 0.6 * untrodden) * (1 - glacier * 0.5) * fade(30, 0, ridges)
    land += (drifts * drifting + ridges) * wild - tracks * 0.7

    exposure = steepness(blur(ridges * wild, 0.5)) + grain.broad * 0.1 + grain.fine * 0.04 + joints * 0.12
    bare_rock = fade(0.9, 1, exposure) * fade(3, 12, ridges)
    land += bare_rock * (joints * 0.9 + grain.fine * 0.2)
    afloat = ice.height + np.maximum(drifts * 0.55, -1.2) * fade(2, 20, np.maximum(ice.into_floe, ice.into_berg))
    afloat -= tracks * 0.5
    height = np.maximum(np.minimum(np.maximum(land, 1), from_sea * 4), np.where(ice.height > 0.05, afloat, -1))
    from_water = np.max([from_sea, ice.into_floe, ice.into_berg], 0)
    return Terrain(height=as_map(height), from_sea=from_sea, from_river=-melt, from_water=from_water,
                   from_beach=from_sea, from_built=from_built, rocky=fade(0, 10, ridges), bare_rock=as_map(bare_rock),
                   pit=pit, joints=joints, glacier=glacier, melt=melt, tracks=tracks, drifts=drifts)
