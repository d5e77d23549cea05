"""Composes a chunk of open country from every layer that plan.py lists."""

import numpy as np

from ground.chunk import MAP_MARGIN
from ground.coast.farmland import sow
from ground.coast.planting import Planting
from ground.coast.sea import paint_water
from ground.noise import Grain
from ground.palette import Palette
from ground.placing import from_yards, placed, read_props
from ground.plan import Plan
from ground.povray import Scene, slab
from ground.relief import shape_land
from ground.stage import Stage
from ground.surface import paint_bare_ground, paint_built, paint_meadow
from ground.water import Water
from ground.window import Window, as_map, blur, fade


def countryside(palette: Palette, stage: Stage, chunk: Window) -> tuple[Scene, Water]:
    window, sections = chunk.grown(MAP_MARGIN), stage.sections(chunk)
    plan, grain, props = Plan(sections, window), Grain.over(window), read_props(sections)
    relief = shape_land(plan, grain)
    from_yard = from_yards(props, window)
    free = np.min([from_yard, relief.from_built - 3, relief.from_beach - 3, -plan.distance("dirt", "pits")], 0)
    woods = fade(0.3, 0.7, blur(plan.mask("woods"), 8) + grain.medium * 0.13)
    pines = fade(0.1, 0.9, blur(plan.mask("pines"), 20))

    land = paint_meadow(window, grain, palette, as_map(woods * fade(0, 10, free)))
    farm = sow(land, plan, grain, as_map(np.minimum(free, -plan.distance("woods"))))
    yards = fade(3, -7, from_yard + grain.medium * 2) * 0.66
    paint_bare_ground(land, grain, palette, relief, as_map(np.maximum(plan.mask("dirt"), yards)))
    paint_built(land, plan, grain)
    water = paint_water(plan, grain, palette, relief)

    scatter = Planting(window, grain, palette, relief)
    reefs = fade(0.8, 1, blur(plan.mask("shoals"), 10)) * relief.rocky * 0.16
    lines = [*(slab("Deck", corners) for corners in plan.polygons("decks")),
             *(slab("Quay", corners) for corners in plan.polygons("quays")),
             *placed(props, window, relief.height), *scatter.wild_plants(woods, pines, free, farm),
             *scatter.gardens(from_yard, free), *scatter.farm_props(farm, free),
             *scatter.stones(as_map(reefs), from_yard)]
    return Scene(window, relief.height, land, water.colour, lines), water
