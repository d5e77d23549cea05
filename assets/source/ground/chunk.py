"""Makes one chunk of a stage, from its drawings to its files."""

from pathlib import Path

import numpy as np

from ground.farmland import sow
from ground.finishing import finish
from ground.noise import Grain
from ground.placing import Scatter, from_yards, placed, read_props
from ground.plan import Plan
from ground.povray import SHEAR, Scene, render, slab
from ground.relief import shape_land
from ground.stage import LEVEL, Stage
from ground.surface import paint_bare_ground, paint_built, paint_meadow
from ground.water import Water, paint_water, ripple_tile
from ground.window import Map, Window, as_map, blur, fade, to_image
from pipeline.sheet import PIXELS_PER_UNIT

# Things this far outside a chunk can lean or cast a shadow into it.
MAP_MARGIN = 64
# The filters of finishing.py reach this far.
VIEW_MARGIN = 12


def compose(stage: Stage, chunk: Window) -> tuple[Scene, Water]:
    window, sections, palette = chunk.grown(MAP_MARGIN), stage.sections(chunk), stage.palette
    plan, grain, props = Plan(sections, window), Grain.over(window), read_props(sections)
    relief = shape_land(plan, grain)
    from_yard = from_yards(props, window)
    free = np.min([from_yard, relief.from_built - 3, relief.from_beach - 3, -plan.distance("dirt", "pits")], 0)
    woods = fade(0.3, 0.7, blur(plan.mask("woods"), 8) + grain.medium * 0.13)
    pines = fade(0.1, 0.9, blur(plan.mask("pines"), 20))

    land = paint_meadow(window, grain, palette, as_map(woods * fade(0, 10, free)))
    farm = sow(land, plan, grain, palette.crops, as_map(np.minimum(free, -plan.distance("woods"))))
    yards = fade(3, -7, from_yard + grain.medium * 2) * 0.66
    paint_bare_ground(land, grain, palette, relief, as_map(np.maximum(plan.mask("dirt"), yards)))
    paint_built(land, plan, grain)
    water = paint_water(plan, grain, palette, relief)

    scatter = Scatter(window, grain, palette, relief)
    reefs = fade(0.8, 1, blur(plan.mask("shoals"), 10)) * relief.rocky * 0.16
    lines = [*(slab("Deck", corners) for corners in plan.polygons("decks")),
             *(slab("Quay", corners) for corners in plan.polygons("quays")),
             *placed(props, window, relief.height), *scatter.wild_plants(woods, pines, free, farm),
             *scatter.gardens(from_yard, free), *scatter.farm_props(farm, free),
             *scatter.stones(as_map(reefs), from_yard)]
    return Scene(window, relief.height, land, water.colour, lines), water


def write_chunk(stage: Stage, index: int, path: Path) -> None:
    """Writes the picture to `path`, and its opacity beside it if any water shows."""
    chunk = Window.of_chunk(index)
    view = chunk.grown(VIEW_MARGIN)
    scene, water = compose(stage, chunk)

    def as_seen(values: Map) -> Map:
        """The sheared camera shows the sea, which lies below road level, a little further down."""
        return as_map(np.roll(values, round(LEVEL * SHEAR * PIXELS_PER_UNIT), 0)[scene.window.slices(view)])

    seen = Water(as_seen(water.colour), as_seen(water.opacity), as_seen(water.lace), as_seen(water.unrest))
    ripples = ripple_tile(stage.palette).mean((0, 1))
    picture, opacity = (part[view.slices(chunk)] for part in finish(*render(scene, view), seen, ripples))
    to_image(picture).save(path, quality=85, optimize=True)
    if opacity.min() < 0.98:
        to_image(opacity * 255).reduce(PIXELS_PER_UNIT).save(path.with_suffix(".png"), optimize=True)
    else:
        path.with_suffix(".png").unlink(missing_ok=True)
