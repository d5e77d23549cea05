"""The shape of the desert. Heights are units above the plain, on which the roads and the railway lie."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from ground.canyon.cells import cells, look_up
from ground.noise import PERIOD, Grain, noise, tile
from ground.plan import FARTHEST, Plan
from ground.relief import terraced
from ground.window import Map, Window, as_map, blur, fade
from pipeline.sheet import PIXELS_PER_UNIT

Profile = Mapping[float, float]

RIVER_LEVEL = -97
LAKE_LEVEL = -15
LEDGE_LEVEL = -34
PIT_DEPTH = 60
DYKE_HEIGHT = 4

# Height over distance inside an outline. The first is loose scree; the rest are beds of rock, each of which is
# broken along joints of its own.
MESA: tuple[Profile, ...] = (
    {-62: 0, -38: 4, -18: 13, -2: 25},
    {-27: 0, -25.5: 3, -14: 3, -12.5: 7},
    {-2: 0, 1: 26, 3.5: 27, 7: 56},
    {15: 0, 16.5: 5, 34: 5, 35.5: 9, 60: 9, 61.5: 12},
)
GORGE: tuple[Profile, ...] = (
    {4: 0, 36: -12, 44: -12, 78: -30, 100: -37, 130: -46},
    {-12: 0, -11: -2, 0: -2, 4: -12, 8: -13, 11: -21},
    {36: 0, 40: -14, 44: -15, 48: -27},
    {22: 0, 23.5: -3, 62: -3, 63.5: -6, 78: -6, 81: -14},
)


@dataclass(frozen=True)
class Land:
    """`bed` is the solid ground and `surface` includes the water. The rest run from 0 to 1."""

    bed: Map
    surface: Map
    steepness: Map
    bare_rock: Map
    blocks: Map
    wash: Map
    sand: Map
    salt: Map
    clay: Map
    mine: Map
    dam: Map
    lush: Map
    scrub: Map


def region(plan: Plan, softness: float, *layers: str) -> Map:
    if not plan.groups(*layers):
        return np.zeros(plan.window.shape, np.float32)
    return blur(plan.mask(*layers), softness)


def follow(profile: Profile, distance: Map) -> Map:
    return as_map(np.interp(distance, list(profile), list(profile.values())))


def unrepeating(window: Window, size: float, seed: int, smoothness: float) -> Map:
    """Noise that slides sideways along the stage, for features so large that they would be known again."""
    values = tile(PERIOD.shape, size * PIXELS_PER_UNIT, seed, smoothness, 1, 0)
    return look_up(values, window.x + window.y * 0.215, window.y)


def gullies(window: Window, distance: Map) -> Map:
    """Noise that is drawn out down the slope, since each point takes it from the nearest point of the outline."""
    down, right = np.gradient(blur(distance, 5))
    reach = distance * PIXELS_PER_UNIT * 0.85
    values = tile(PERIOD.shape, 9 * PIXELS_PER_UNIT, 50, 2.6, 1, 0)
    ribs = 0.8 - np.abs(look_up(values, window.x - right * reach, window.y - down * reach))
    return as_map(ndimage.uniform_filter(ribs, 3))


def stratified(plan: Plan, layer: str, profiles: tuple[Profile, ...], grain: Grain, joints: list[Map]) -> Map:
    distance = plan.distance(layer)
    if distance.max() <= -FARTHEST:
        return np.zeros_like(distance)
    ribs = gullies(plan.window, distance)
    distance = distance + grain.medium * 2.6 + grain.broad * 3
    height = follow(profiles[0], as_map(distance + ribs * 4.5 * np.sign(sum(profiles[0].values()))))
    for profile, joint in zip(profiles[1:], joints):
        height += follow(profile, distance + joint)
    return height


def dunes(window: Window) -> Map:
    """Crests lie across the wind, with a long back and a short slip face towards the south-east."""
    phase = (window.y + window.x * 0.62) / 128 + noise(window, 170, 51, 5.5) * 0.36 + noise(window, 50, 52, 6) * 0.035
    along = phase % 1
    ridge = np.minimum(fade(0, 1.15, along) / 0.76, ((1 - along) / 0.2) ** 1.3)
    size = 15 + np.tanh(noise(window, 90, 53, 5)) * 9
    ripples = np.sin(phase * 2 * np.pi * 24 + noise(window, 14, 54, 4) * 2.2) * fade(0.8, 0.66, along)
    return as_map(ridge * size + ripples * 0.11)


def painted_hills(plan: Plan) -> Map:
    """Rounded humps with creases between them, and shallow rills down their sides."""
    extent = region(plan, 20, "hills")
    if not extent.any():
        return extent
    humps = fade(0.1, 1, extent) * (9 + np.tanh(np.abs(noise(plan.window, 95, 60, 5)) * 0.8) * 36)
    return as_map(humps + gullies(plan.window, as_map(humps * 1.2)) * fade(2, 14, humps) * 0.35)


def mound(from_seed: Map, radius: Map) -> Map:
    return as_map(np.sqrt(np.maximum(radius ** 2 - from_seed ** 2, 0)))


def steepness_of(height: Map) -> Map:
    down, right = np.gradient(height)
    return as_map(np.sqrt(down * down + right * right) * PIXELS_PER_UNIT)


def shape_desert(plan: Plan, grain: Grain) -> Land:
    window = plan.window
    x, y = as_map(window.x + grain.fine * 0.45 + grain.medium), as_map(window.y + grain.fine * 0.45 - grain.medium)
    large, small = (as_map(ndimage.uniform_filter(look_up(cells(spacing)[0], x, y), PIXELS_PER_UNIT + 1) - 0.5)
                    for spacing in (22, 7))
    joints = [as_map(small * 2.4 - large * 8 + grain.fine * 0.3), as_map(large * 10 + small * 1.3),
              as_map(small * 3 + large * 5 - grain.medium * 3)]
    wild = fade(0.42, 0.02, region(plan, 7, "roads", "paving", "dirt", "tints"))
    sand = fade(0.15, 0.85, region(plan, 36, "dunes") + grain.medium * 0.03)
    salt = fade(0.35, 0.65, region(plan, 36, "salt") + grain.medium * 0.05 + grain.broad * 0.06)
    lush = region(plan, 9, "greenery")

    outcrop = np.maximum(unrepeating(window, 150, 59, 4) * 4 + grain.medium * 0.6 + large * 1.4 + small * 0.3 - 2.2, 0)
    stony = (1 - sand) * (1 - salt) * (1 - lush) * wild
    outcrop *= stony
    from_wash = np.abs(unrepeating(window, 280, 58, 4) + grain.medium * 0.035 + small * 0.03)
    wash = as_map(fade(0.13, 0.09, from_wash) * stony)
    height = terraced(as_map(outcrop * (1 - wash)), 2, as_map(0)) - wash * 1.8
    cliffs = stratified(plan, "mesas", MESA, grain, joints) * wild + stratified(plan, "gorges", GORGE, grain, joints)
    cliffs += (LEDGE_LEVEL - cliffs) * fade(0.3, 0.7, region(plan, 3, "ledges") + small * 0.3)
    height += cliffs - fade(0.1, 1, region(plan, 12, "pools") * (1 + grain.medium * 0.16)) * 27
    if sand.any():
        height += dunes(window) * sand * (0.1 + 0.9 * fade(0.4, 0, region(plan, 20, "roads")))
    hills = painted_hills(plan) * wild
    into_pit = plan.distance("pits") + grain.medium * 0.9 + grain.broad * 4 + large * 3 + small
    mine = fade(-6, 2, into_pit)
    height += hills
    if mine.any():
        benches = terraced(as_map(np.clip(into_pit * 0.55, 0, PIT_DEPTH)), 10, as_map(0))
        spoil = fade(0.5, 2.4, grain.medium + grain.broad * 0.5) * (3.5 + small * 2) * wild + large * 0.5
        height -= (height + benches - spoil) * mine
    wall = np.minimum(plan.distance("dams"), 0) * 2
    dam = fade(-1, 1, wall - height + (wall == 0) * 2)

    steepness = steepness_of(height)
    bare_rock = np.maximum(fade(1, 9, np.abs(cliffs)), fade(0.3, 1.6, outcrop) * 0.6) * (1 - dam)
    level = as_map(np.where(region(plan, 0, "lakes") > 0.5, LAKE_LEVEL, RIVER_LEVEL))
    lush = np.maximum(lush, fade(RIVER_LEVEL + 9, RIVER_LEVEL + 4, height) * fade(-0.8, 0.6, grain.medium))
    open_ground = wild * (1 - sand) * (1 - salt) * (1 - mine) * (1 - dam) * (height > level + 1) * (hills < 3)
    lot, from_seed = (look_up(values, x, y) for values in cells(7))
    from_seed += grain.grit * 0.3
    thickets = fade(0, 1.8, grain.medium - grain.broad * 0.6) * 0.18 + fade(0.3, 0.1, from_wash) * (0.4 - wash * 0.38)
    thickets = (thickets + 0.012 + lush) * (steepness < 0.7)
    bushes = mound(from_seed, as_map((lot < thickets * open_ground) * (1.3 + lot * 97 % 1 * 1.4 + lush * 2)))
    rubble = fade(0.3, 0.6, steepness) * (steepness < 1.2) * 0.2 + 0.012
    boulders = mound(from_seed, as_map((1 - lot < rubble * open_ground) * (0.9 + (lot * 97 % 1) ** 3 * 2.6)))
    height += bushes * (0.8 + grain.grit * 0.15) + boulders * 0.8
    height += (grain.fine * (0.04 + bare_rock * 0.05) + grain.grit * 0.012) * (1 - sand) * (0.3 + 0.7 * wild)
    height += (wall - height) * dam + region(plan, 1, "dykes") * DYKE_HEIGHT
    return Land(as_map(height), as_map(np.maximum(height, level)), steepness, as_map(bare_rock), as_map(large + 0.5),
                wash, sand, salt, fade(0.5, 4, hills), mine, dam, as_map(lush), fade(0, 0.8, bushes))
