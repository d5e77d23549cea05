"""Colours the desert: soil, beds of rock, sand and salt, what was built on them, and the water."""

import numpy as np

from ground.canyon.colours import CLAYS, DAM, GRAVEL, MIRRORED_SKY, ORES, PALETTE, REGIONAL_TINT, SAGE, SALT
from ground.canyon.landforms import LAKE_LEVEL, Land, region, steepness_of
from ground.noise import Grain, noise
from ground.plan import Plan
from ground.surface import paint_built
from ground.water import FOAM, froth
from ground.window import Map, as_map, blur, coat, fade, ramp, shaded

# The tone of each thin bed of rock, from the bottom of the gorge to the top of the mesas.
BEDS = np.random.default_rng(4).uniform(-1, 1, 130)
BED_HEIGHTS = np.linspace(-130, 130, BEDS.size)


def paint_rock(picture: Map, grain: Grain, land: Land) -> None:
    height = land.bed + grain.broad * 1.2 + grain.medium * 0.3
    rock = ramp(PALETTE.rock, height)
    for ramp_of_heights, cover in (CLAYS, land.clay), (ORES, land.mine):
        if cover.any():
            coat(rock, ramp(ramp_of_heights, height + grain.medium * land.mine * 2), cover)
    face = fade(0.35, 1.4, land.steepness)
    rock = shaded(rock, (land.blocks - 0.5) * 0.09 * land.bare_rock + grain.fine * 0.025)
    dust = (1 - face) * (1 - land.clay) * fade(-1, 1.5, grain.medium + grain.fine * 0.3) * 0.4
    coat(picture, rock, np.maximum(np.maximum(land.bare_rock, land.clay), land.mine) * (1 - dust))


def rock_faces(grain: Grain, land: Land) -> tuple[Map, Map]:
    """How plainly the rock shows its beds, and the height among them."""
    face = fade(0.2, 1.6, land.steepness) * (1 - land.dam) * (1 - land.sand * (1 - land.bare_rock))
    return as_map(face * (land.bed == land.surface)), as_map(land.bed + grain.broad * 1.2 + grain.fine * 0.15)


def bedded(picture: Map, face: Map, level: Map) -> Map:
    """Draws the beds on the finished view, since a cliff is too narrow on the map to hold them."""
    return shaded(picture, np.interp(level, BED_HEIGHTS, BEDS) * face * 0.3)


def paint_salt(picture: Map, grain: Grain, land: Land, gusts: Map) -> None:
    cracks = fade(0, 0.12, steepness_of(land.blocks)) * fade(-1.6, 0.8, grain.broad + grain.medium * 0.4)
    crust = ramp(SALT, grain.broad * 0.6 + gusts * 0.45 + grain.fine * 0.15 + land.blocks * 0.5)
    coat(picture, shaded(crust, cracks * -0.15), land.salt)


def paint_works(picture: Map, plan: Plan, grain: Grain, land: Land, gusts: Map) -> None:
    if plan.groups("dirt"):
        trodden = fade(0.1, 1, region(plan, 3, "dirt") * (1 + grain.fine * 0.14 + grain.medium * 0.16))
        coat(picture, shaded(PALETTE.dirt, grain.medium * 0.04 - land.mine * 0.16), trodden * 0.68)
    if plan.groups("tints"):
        colour, cover = plan.paint("tints")
        mottled = shaded(colour, grain.medium * 0.04 + grain.broad * 0.08 + grain.fine * 0.015)
        coat(picture, mottled, cover * fade(0.45, 0.85, blur(cover, 2.5) + grain.medium * 0.07 + grain.fine * 0.06))
    if land.dam.any():
        streaks = noise(plan.window, 3, 56, 1.8, 14) * 0.05 - (land.bed % 12 < 1.4) * (land.bed < -2) * 0.13
        coat(picture, shaded(DAM, streaks - (plan.window.x % 24 < 0.8) * 0.14 + land.bed * 0.002), land.dam)
    if plan.groups("paving", "roads", "markings", "stains"):
        built = picture.copy()
        paint_built(built, plan, grain)
        drifted = fade(0, 2.6, gusts * 0.45 + grain.broad * 0.7 + grain.medium * 0.3 + land.sand) * 0.6
        # Paint stops at the rim of a gorge, where a bridge takes over.
        coat(picture, built, (1 - drifted) * np.maximum(fade(-7, -4, land.bed), land.mine))


def paint_desert(plan: Plan, grain: Grain, land: Land) -> Map:
    gusts = noise(plan.window, 14, 55, 2, 5, 125)
    picture = ramp(PALETTE.meadow, grain.broad * -0.55 + grain.medium * 0.3 + gusts * 0.35 + grain.fine * 0.2)
    gravel = gusts * 0.3 - grain.broad * 0.8 - grain.medium * 0.25 + grain.fine * 0.2
    coat(picture, GRAVEL, fade(0.2, 1.6, gravel) * 0.6)
    coat(picture, PALETTE.dirt, land.wash * 0.7)
    picture *= ramp(REGIONAL_TINT, plan.window.y) / 100
    paint_rock(picture, grain, land)
    if land.sand.any():
        sand = ramp(PALETTE.sand, grain.broad * 0.4 + gusts * 0.2 + np.minimum(land.bed, 24) * 0.1 - 1.2)
        coat(picture, sand, fade(0, 0.6, land.sand) * (1 - land.bare_rock))
    if land.salt.any():
        paint_salt(picture, grain, land, gusts)
    coat(picture, PALETTE.undergrowth, fade(0.15, 0.9, land.lush + grain.fine * 0.1) * fade(1.4, 0.7, land.steepness))
    paint_works(picture, plan, grain, land, gusts)
    leaves = ramp(PALETTE.foliage, grain.fine * 0.7 + grain.medium * 0.5)
    coat(leaves, SAGE, (1 - land.lush) * 0.75)
    coat(picture, leaves, land.scrub * 0.9)
    return shaded(picture, grain.grit * 0.008)


def flood(picture: Map, plan: Plan, grain: Grain, land: Land) -> Map:
    """Paints the water in, and says how much of the moving ripples may show through it."""
    depth = land.surface - land.bed
    wet = fade(0, 0.7, depth)
    if not wet.any():
        return wet
    water = shaded(ramp(PALETTE.sea, blur(depth, 1.5)), grain.medium * 0.025)
    rapids = fade(0.6, 2, grain.broad + grain.medium * 0.5) * (land.surface < LAKE_LEVEL - 1) * 0.4
    lace = as_map(np.abs(noise(plan.window, 7, 57, 2.2, 3)) * 0.5)
    foam = froth(as_map(rapids + region(plan, 5, "foam")), lace)
    coat(water, FOAM, blur(foam, 0.5) * 0.75)
    coat(picture, water, wet * (0.6 + 0.4 * fade(0, 6, depth)))
    return as_map(fade(0.5, 4, depth) * 0.24 * (1 - foam))


def fill_ponds(picture: Map, plan: Plan, grain: Grain) -> Map:
    """Paints the brine, with salt creeping out from its dykes. Says how much of the ripples may show through it."""
    if not plan.groups("brine"):
        return as_map(0)
    colour, cover = plan.paint("brine")
    offshore = -plan.distance("dykes")
    depth = offshore * (0.8 + grain.broad * 0.25) + grain.medium * 3.5 + grain.fine * 0.9
    brine = shaded(colour, 0.08 - fade(0, 34, depth) * 0.42 + np.sin(depth * 0.8) * fade(26, 6, depth) * 0.04)
    breeze = noise(plan.window, 46, 61, 3, 4, 125) + noise(plan.window, 3, 62, 3, 4, 35) * 0.2
    coat(brine, MIRRORED_SKY, fade(0.3, 2.2, breeze) * 0.34)
    crust = fade(5, 1.5, depth)
    coat(brine, SALT[2], crust * 0.9)
    wet = cover * fade(0, 1.5, offshore)
    coat(picture, shaded(SALT[0], grain.fine * 0.03), region(plan, 0.5, "dykes") * 0.8)
    coat(picture, brine, wet)
    return as_map(wet * (1 - crust) * 0.2)
