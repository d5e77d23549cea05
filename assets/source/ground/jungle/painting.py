"""Paints a chunk of the jungle, whose water lies at many heights. The layers of its sections:

lowland, wells  the country below the falls, and sinkholes; everything else is the plateau
rivers          water, in its own colour
lilies, foam    where lily pads float, and where the water is white
hills, paddies  height, as opacity; where the hills are terraced for rice
glades          where no tree stands
dirt, pits      tracks and yards; excavations
paving, slabs   flagstones and smooth stone, in their own colours; both stand clear of any water
carving         raised stonework
markings        old pigment on the stone
stains          ruts and soot
mist            spray in its own colour, over everything

Props with the footing `level` stand on the plateau's floor, and those `afloat` on the lowland's water.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ground.chunk import MAP_MARGIN, VIEW_MARGIN, mean_ripples
from ground.finishing import finish
from ground.jungle.foliage import plant_meshes
from ground.jungle.forest import Forest
from ground.jungle.soil import paint_soil
from ground.jungle.terrain import FLOOR, Terrain, shape_terrain
from ground.jungle.waters import cascades, paint_waters
from ground.noise import Grain
from ground.placing import Prop, from_yards, placed, read_props
from ground.plan import Plan
from ground.povray import SHEAR, Scene, render
from ground.stage import LEVEL, Stage
from ground.water import Water
from ground.window import Map, Window, as_map, coat, fade, steepness
from pipeline.sheet import PIXELS_PER_UNIT

# The view moves up by as much as the plateau leans, so that its floor shows exactly at stage coordinates.
LEAN = round((FLOOR - LEVEL) * SHEAR)
HAZE = (96, 150, 140)
# Trees and statues are so tall that the full shading of crevices would ring them with black.
CREVICE_DEPTH = 0.65


def compose(plan: Plan, grain: Grain, terrain: Terrain, water: Water, props: Sequence[Prop]) -> Scene:
    window = plan.window
    room = as_map(np.min([from_yards(props, window), terrain.from_water, terrain.from_paving,
                          -plan.distance("dirt", "pits", "paddies")], 0))
    glade = as_map(grain.medium * 3 - plan.distance("glades"))
    land = paint_soil(plan, grain, terrain, fade(4, 22, np.minimum(room, glade)))
    coat(land, water.colour, np.maximum(fade(0.8, -0.2, terrain.from_water), terrain.paddies.flooded))
    lines = [*plant_meshes(), *placed(props, window, terrain.height, {"afloat": 0, "level": FLOOR}),
             *Forest(window, grain, terrain).grow(plan, room, glade)]
    # The scene's own sea lies just under the lowland's water, where it cannot show.
    return Scene(window, as_map(np.maximum(terrain.height, 0.1)), land, water.colour, lines)


def veil(picture: Map, plan: Plan, above_datum: Map) -> None:
    """Lays spray over the picture, and damp air in the depths between the trees."""
    grain = Grain.over(plan.window)
    coat(picture, HAZE, fade(34, 0, above_datum) * (0.035 + fade(0, 2, grain.broad) * 0.07))
    colour, cover = plan.paint("mist")
    coat(picture, colour, cover * (1 + grain.medium * 0.17 + grain.fine * 0.03))


def paint(stage: Stage, chunk: Window) -> tuple[Map, Map]:
    window, view, sections = chunk.grown(MAP_MARGIN), chunk.grown(VIEW_MARGIN), stage.sections(chunk)
    plan, grain = Plan(sections, window), Grain.over(window)
    terrain = shape_terrain(plan, grain)
    water = paint_waters(plan, grain, terrain)
    scene = compose(plan, grain, terrain, water, read_props(sections))
    picture, heights = render(scene, replace(view, top=view.top - LEAN), stage.folder)

    rows, columns = np.mgrid[window.slices(view)]
    rows = np.clip(rows + np.round((heights - FLOOR) * SHEAR * PIXELS_PER_UNIT).astype(int), 0, window.shape[0] - 1)

    def as_seen(values: Map) -> Map:
        """What the map holds beneath the point that each pixel of the picture shows."""
        return as_map(values[rows, columns])

    uncovered = heights - as_seen(terrain.height) < 0.4 + as_seen(steepness(terrain.height))
    wet = uncovered & ((as_seen(terrain.from_water) < 0) | (as_seen(terrain.paddies.flooded) > 0))
    spray, falling = map(as_seen, cascades(plan, terrain))
    coat(picture, spray, falling * wet)
    water_level = np.where(terrain.paddies.cover > 0.5, terrain.height, terrain.datum - terrain.pit * 24)
    above_water = as_map(np.where(wet, 0, np.maximum(heights - as_seen(water_level), 0.1)))
    veil(picture, Plan(sections, view), above_water)
    picture, opacity = finish(picture, above_water * CREVICE_DEPTH, water.mapped(as_seen), mean_ripples(stage))
    return picture[view.slices(chunk)], opacity[view.slices(chunk)]
