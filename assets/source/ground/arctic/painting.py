"""Composes a chunk of the arctic, and lays the aurora and the base's lamplight over it.

Its drawings use land, crags, pines, dirt, paving, roads, markings and stains as plan.py describes them, and also:

pack, brash   how much of the sea is covered by great floes, and by small ones, as opacity
leads         open water through the pack
bergs, peaks  icebergs with flat tops, and with pinnacles
glacier       its thickness, as opacity
crevasses     how badly it is cracked, as opacity
melt          frozen ponds
tracks        ruts pressed into the snow
lamps         pools of light, in their own colours; blurred
"""

from functools import partial

import numpy as np

from ground.arctic.colouring import paint_land, paint_sea
from ground.arctic.sea_ice import freeze
from ground.arctic.terrain import shape_terrain
from ground.chunk import traced
from ground.noise import PERIOD, Grain, noise
from ground.palette import Palette
from ground.placing import from_yards, placed, read_props
from ground.plan import Plan
from ground.povray import Scene
from ground.scattering import Scatter
from ground.stage import Stage
from ground.water import Water
from ground.window import Map, Window, as_map, blur, blur_paint, fade

# The low sun throws shadows further than the usual margin allows for.
SHADOW_MARGIN = 84
LAMP_MARGIN = 24
AURORA = (14, 150, 84)
# The aurora brightens between these ground y, as the rocket climbs towards it.
AURORA_RISES = (-6500, -8800)


def compose(palette: Palette, stage: Stage, chunk: Window) -> tuple[Scene, Water]:
    window, sections = chunk.grown(SHADOW_MARGIN), stage.sections(chunk)
    plan, grain, props = Plan(sections, window), Grain.over(window), read_props(sections)
    ice = freeze(plan, grain)
    terrain = shape_terrain(plan, grain, ice)
    free = (from_yards(props, window) > 6) * (terrain.from_built > 12) * (blur(terrain.tracks, 3) < 0.03)
    free = free * (terrain.melt < -4) * (terrain.from_sea > 10)
    woods = as_map(fade(0.2, 0.9, blur(plan.mask("pines"), 12) * (1 + grain.medium * 0.3)) * (1 - terrain.bare_rock))
    land = paint_land(plan, grain, palette, terrain, ice, woods)
    water = paint_sea(window, grain, palette, terrain, ice)

    scatter = Scatter(window, grain, palette, terrain)
    scree = (terrain.rocky * (1 - terrain.rocky) * 0.3 + plan.mask("dirt") * 0.16) * fade(-0.5, 1, grain.medium) * free
    lines = [*placed(props, window, terrain.height),
             *scatter.plants("Conifer", as_map(woods * free * 0.66), 14, (0.9, 2), 2)]
    for x, y, (variant, turn, size, _) in scatter.spots(as_map(scree), 7, 7):
        lines.append(scatter.tinted(f"Boulder[{int(variant * 4)}]", x, y, turn, 0.5 + size ** 3 * 1.6,
                                    as_map(palette.dirt)))
    return Scene(window, terrain.height, land, water.colour, lines), water


def aurora(window: Window) -> Map:
    """Winding curtains, each with a sharp hem and rays that fade away from it."""
    turn = window.y * (2 * np.pi / PERIOD.height)
    fold = window.x / 520 + turn / np.pi + np.sin(window.x / 95 + turn) * 0.13 + noise(window, 150, 60, 5) * 0.05
    above_hem = -fold % 1
    rays = 1 + noise(window, 7, 61, 2.6, 26, 8) * 0.2 * fade(0, 0.2, above_hem)
    curtain = fade(0, 0.07, above_hem) * fade(0.8, 0, above_hem) ** 2 * rays
    return as_map(curtain * (0.8 + noise(window, 260, 62, 4) * 0.22))


def paint(palette: Palette, stage: Stage, chunk: Window) -> tuple[Map, Map]:
    picture, opacity = traced(partial(compose, palette), stage, chunk)
    mirror = fade(1, 0.85, opacity)
    strength = 0.1 + mirror * 0.17 + fade(*AURORA_RISES, chunk.y) * (0.1 + mirror * 0.2)
    curtains = (aurora(chunk) * strength / opacity)[..., None]
    picture = picture * (1 - curtains * as_map((0.7, 0.25, 0.25))) + curtains * as_map(AURORA)

    window = chunk.grown(LAMP_MARGIN)
    colour, cover = Plan(stage.sections(chunk), window).paint("lamps")
    light = blur_paint(colour, cover, 6)[window.slices(chunk)] / 255
    # Lamplight shows what it falls on, and drives out the blue of the dusk.
    picture = picture * (1 - light.max(-1, keepdims=True) * 0.75) + light * (picture.mean(-1, keepdims=True) * 1.1 + 70)
    return as_map(picture), opacity
