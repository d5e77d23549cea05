"""Paints snow, ice and rock, and the black water between the floes."""

import numpy as np

from ground.arctic.sea_ice import SeaIce
from ground.arctic.terrain import WIND_HEADING, Terrain
from ground.noise import Grain, noise
from ground.palette import Palette
from ground.plan import Plan
from ground.ripples import CREST_HEADING
from ground.surface import paint_built
from ground.water import Water
from ground.window import Map, Window, as_map, blur, coat, fade, ramp, shaded, steepness
from pipeline.sheet import PIXELS_PER_UNIT

LOW_SUN = (198, 196, 166)
SUNKEN_ICE = (30, 128, 146)
WATER_OPACITY = 0.72


def paint_snow(grain: Grain, palette: Palette, terrain: Terrain) -> Map:
    snow = ramp(palette.meadow, grain.broad * 0.5 + grain.medium * 0.15 + terrain.drifts * 0.3)
    southward, eastward = np.gradient(blur(terrain.height, 0.5))
    sunward = (eastward * 0.83 + southward * 0.56) * PIXELS_PER_UNIT
    coat(snow, LOW_SUN, fade(0, 0.42, sunward) * 0.75)
    # A slope that faces the sun would otherwise be as white as the core of a bullet.
    return shaded(snow, fade(0.1, 1, sunward) * -0.14)


def paint_ice(picture: Map, window: Window, grain: Grain, palette: Palette, terrain: Terrain, ice: SeaIce) -> None:
    afloat = fade(2, -2, np.maximum(terrain.from_sea, ice.into_berg))
    streaks = noise(window, 16, 54, 2, 5, WIND_HEADING)
    young = fade(0.3, -1.1, ice.age + ice.packed - 1 + streaks * 0.16 + terrain.drifts * 0.12) * afloat
    coat(picture, shaded(palette.river, grain.medium * 0.04 + 0.3), young * 0.62)
    coat(picture, ramp(palette.sand, 0.35), fade(2.4, 0, ice.into_floe) * afloat * 0.6)
    coat(picture, shaded(palette.river, grain.medium * 0.08 - 0.12), (ice.into_floe < -0.5) * afloat)

    flow = noise(window, 13, 55, 1.9, 9)
    scoured = fade(-0.7, 1.5, flow * 0.55 + grain.broad * 0.5 - terrain.drifts * 0.2) * fade(0, 0.5, terrain.glacier)
    coat(picture, ramp(palette.sand, 0.16 + flow * 0.07), scoured * 0.8 * (1 - terrain.rocky))
    icy = np.max([fade(-1, 1, ice.into_berg), fade(0, 0.2, terrain.glacier), fade(10, 4, np.abs(terrain.from_sea))], 0)
    wall = fade(0.45, 1.5, steepness(blur(terrain.height, 0.5))) * icy * (1 - terrain.rocky)
    depth = 0.62 - terrain.height / 80 + grain.fine * 0.06 + np.sin(terrain.height * 0.9) * 0.05
    coat(picture, ramp(palette.sand, depth), wall * 0.95)
    coat(picture, ramp(palette.sand, 0.3 + terrain.pit * 0.65), fade(0, 0.14, terrain.pit))

    veins = fade(0.07, 0.01, np.abs(noise(window, 30, 56, 2.7)))
    pond = ramp(palette.sand, 0.3 + fade(0, 34, terrain.melt) * 0.45 + streaks * 0.025 - veins * 0.2)
    coat(picture, pond, fade(-1, 2, terrain.melt))


def paint_land(plan: Plan, grain: Grain, palette: Palette, terrain: Terrain, ice: SeaIce, woods: Map) -> Map:
    picture = paint_snow(grain, palette, terrain)
    snow = picture.copy()
    coat(picture, palette.undergrowth, woods * 0.6)
    paint_ice(picture, plan.window, grain, palette, terrain, ice)
    moraine = fade(0.2, 0.9, blur(plan.mask("dirt"), 3) + grain.fine * 0.1 + grain.medium * 0.06) * (1 - terrain.pit)
    coat(picture, shaded(palette.dirt, grain.fine * 0.1 + grain.grit * 0.06), moraine * 0.8)
    rock = ramp(palette.rock, np.sin(terrain.height * 0.6) * 0.4 + grain.fine * 0.45 + terrain.joints * 0.6)
    coat(picture, rock, terrain.bare_rock)
    coat(picture, palette.river, terrain.tracks * (0.5 + grain.medium * 0.1))

    paint_built(picture, plan, grain)
    blown = noise(plan.window, 15, 57, 1.9, 6, WIND_HEADING) * 0.6 + grain.broad * 0.45 + grain.fine * 0.1
    drifted = fade(0, 2, blown + fade(-13, 1, terrain.from_built) * 1.5) * 0.85 + 0.08
    coat(picture, snow, drifted * (terrain.from_built < 2))
    return picture


def paint_sea(window: Window, grain: Grain, palette: Palette, terrain: Terrain, ice: SeaIce) -> Water:
    colour = ramp(palette.sea, -terrain.from_water)
    slush = fade(0.2, 1.3, grain.broad * 0.5 + grain.medium * 0.2 + ice.packed * 0.6) * fade(0.1, 0.6, ice.packed)
    coat(colour, palette.river, slush * 0.2)
    keel = fade(-27, 3, np.maximum(ice.into_berg, terrain.from_sea - 5) + grain.medium * 3.5)
    coat(colour, SUNKEN_ICE, keel ** 1.6 * 0.9)
    colour = shaded(colour, noise(window, 24, 32, 3, 3.5, CREST_HEADING) * 0.05 + grain.broad * 0.04)
    opacity = WATER_OPACITY + (1 - WATER_OPACITY) * np.maximum(keel, slush) * 0.5
    return Water(colour, as_map(opacity), as_map(np.abs(grain.fine) * 0.5), np.full_like(keel, 0.16))
