"""Paints the jungle's dry land: forest floor, cliffs, rice, dug earth and mossy pavements."""

import numpy as np

from ground.jungle.terrain import FLOOR, Terrain
from ground.noise import Grain, cell_random, noise
from ground.plan import Plan
from ground.window import Map, as_map, blur, coat, fade, ramp, shaded, steepness

GRASS = {-2.0: (34, 72, 42), 0.0: (58, 100, 48), 2.0: (96, 120, 56)}
LIMESTONE = {-2.0: (62, 66, 58), 0.0: (108, 106, 88), 2.0: (146, 138, 110)}
LATERITE = {-2.0: (84, 52, 38), 0.0: (124, 82, 54), 2.0: (146, 112, 74)}
RICE = {-0.25: (52, 104, 62), 0.2: (66, 122, 52), 0.65: (100, 134, 52), 1.0: (126, 130, 60)}
FOREST_FLOOR = (18, 46, 34)
MOSS = (58, 90, 46)
MUD = (112, 104, 74)
BUND = (52, 76, 40)
FLAGSTONE = (16, 10)


def paint_rice(picture: Map, grain: Grain, terrain: Terrain) -> None:
    paddies = terrain.paddies
    rows = np.sin(paddies.contour * (2 * np.pi * 7))
    rice = shaded(ramp(RICE, paddies.growth), rows * 0.07 + grain.medium * 0.04 + grain.fine * 0.03 - 0.06)
    coat(rice, shaded(BUND, grain.fine * 0.12), paddies.bund)
    coat(picture, rice, paddies.cover)


def paint_earth(picture: Map, plan: Plan, grain: Grain, terrain: Terrain) -> None:
    slope = steepness(terrain.height)
    strata = np.sin(terrain.height * 0.9 + grain.medium * 0.5)
    coat(picture, shaded(MUD, grain.fine * 0.05), fade(9, 2, terrain.from_water + grain.medium * 3) * 0.85)
    rock = ramp(LIMESTONE, strata * 0.7 + grain.fine * 0.35 + grain.medium * 0.4)
    coat(rock, MOSS, fade(-0.2, 1, grain.medium * 0.7 + grain.fine * 0.6 - slope * 0.3) * 0.85)
    coat(picture, rock, terrain.cliff)
    trodden = fade(0.25, 0.8, blur(plan.mask("dirt"), 2) + grain.fine * 0.1 + grain.medium * 0.08)
    tone = grain.medium * 0.3 + grain.broad * 0.4 + grain.fine * 0.18
    tone += terrain.pit * (strata * fade(0.3, 1, slope) * 0.7 + (terrain.height - FLOOR) * 0.05 + 0.5)
    coat(picture, ramp(LATERITE, tone), np.maximum(trodden * 0.92, terrain.pit))


def flagstone_wear(plan: Plan, grain: Grain) -> tuple[Map, Map]:
    """The tone of each stone in a running bond, and the joints between them."""
    course = as_map((plan.window.y + grain.medium * 0.35) / FLAGSTONE[1])
    along = as_map((plan.window.x + grain.medium * 0.3) / FLAGSTONE[0] + cell_random(course * 0, course, 53))
    joints = np.maximum(fade(0.07, 0.02, along % 1), fade(0.12, 0.04, course % 1))
    return cell_random(along, course, 54), as_map(joints)


def paint_pavements(picture: Map, plan: Plan, grain: Grain, terrain: Terrain) -> None:
    colour, cover = plan.paint("paving", "slabs")
    if not cover.any():
        return
    flagged = 1 - plan.mask("slabs")
    tone, joints = flagstone_wear(plan, grain)
    pigment, painted = plan.paint("markings")
    coat(colour, pigment, painted * np.clip(0.72 + grain.fine * 0.12 + grain.medium * 0.12, 0, 1))
    cracks = fade(0.05, 0.01, np.abs(noise(plan.window, 50, 55, 2.5))) * fade(-0.5, 0.8, grain.medium)
    colour = shaded(colour, (tone * 0.08 - joints * 0.26) * flagged - cracks * 0.3 + terrain.carving * 0.12
                    + grain.medium * 0.035 + grain.broad * 0.04 + grain.fine * 0.025)
    damp = grain.broad * 0.55 + grain.medium * 0.45 + grain.fine * 0.3 + (joints * 0.8 + tone * 0.3) * flagged
    damp += fade(-16, 0, terrain.from_paving) * 0.9 - terrain.carving * 0.6 + (1 - flagged) * 0.1
    coat(colour, shaded(MOSS, grain.fine * 0.08), fade(0.4, 1.7, damp) * 0.85)
    coat(picture, colour, cover)


def paint_soil(plan: Plan, grain: Grain, terrain: Terrain, woods: Map) -> Map:
    picture = ramp(GRASS, grain.broad * 0.5 + grain.medium * 0.55 + grain.fine * 0.45)
    coat(picture, FOREST_FLOOR, woods * 0.9)
    paint_earth(picture, plan, grain, terrain)
    paint_rice(picture, grain, terrain)
    paint_pavements(picture, plan, grain, terrain)
    coat(picture, (34, 26, 22), blur(plan.mask("stains"), 0.5) * np.clip(0.9 + grain.fine * 0.2, 0, 1))
    return shaded(picture, grain.grit * 0.025)
