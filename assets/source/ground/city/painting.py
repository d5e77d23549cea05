"""Makes a chunk of the city: plans its sections, traces them in the last sunlight, and lights the lamps."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from ground.chunk import VIEW_MARGIN, mean_ripples
from ground.city.flyovers import lay_flyover
from ground.city.lamplight import switch_on
from ground.city.layout import LEAN, Layout
from ground.city.lots import Surveyor
from ground.city.routes import read_routes
from ground.city.streets import lay_routes
from ground.city.surface import paint_floor, paint_river
from ground.finishing import finish
from ground.noise import Grain
from ground.placing import read_props
from ground.plan import Plan
from ground.povray import EYE, SHEAR, Scene, render
from ground.stage import LEVEL, Stage, extent
from ground.window import Map, Window, as_map, fade

MAP_MARGIN = 36
# A building this far north can cast a shadow into a chunk, and one this far south can lean into it.
NORTHWARD, SOUTHWARD = 170, 120


@lru_cache
def plan_section(section: Path) -> Layout:
    """A section is planned from its own drawing alone, so that every chunk finds the same buildings in it."""
    plan = Plan([section], extent(section))
    layout, routes = Layout(), read_routes(plan)
    lay_routes(layout, routes)
    for route in routes:
        if route.kind == "flyover":
            lay_flyover(layout, route)
    for prop in read_props([section]):
        layout.landmarks.append(prop.line(0 if prop.footing == "afloat" else LEVEL))
    plan.elements += layout.paint
    Surveyor(plan, layout, routes).develop()
    return layout


def paint(stage: Stage, chunk: Window) -> tuple[Map, Map]:
    window, view, sections = chunk.grown(MAP_MARGIN), chunk.grown(VIEW_MARGIN), stage.sections(chunk)
    layouts = [plan_section(section) for section in sections]
    plan, grain = Plan(sections, window), Grain.over(window)
    plan.elements += [element for layout in layouts for element in layout.paint]
    offshore = plan.distance("rivers")
    # Dry land is level, and a height map of a few points is much quicker to trace.
    height = fade(0.6, -0.6, offshore) * (LEVEL + 1) - 1 if offshore.max() > 0 else np.full((2, 2), LEVEL)
    water = paint_river(plan, grain, offshore)
    lines = [f"LeanCamera({LEAN})", *(line for layout in layouts for line in layout.landmarks),
             *(line for layout in layouts for y, line in layout.solids
               if chunk.top - NORTHWARD < y < chunk.bottom + SOUTHWARD)]
    scene = Scene(window, as_map(height), paint_floor(plan, grain, offshore), water.colour, lines)

    picture, heights = render(scene, view, stage.folder)
    # `render` measures depth along the usual line of sight.
    heights = as_map(EYE - (EYE - heights) * np.hypot(1, SHEAR) / np.hypot(1, LEAN))
    picture = switch_on(picture, heights, view, plan, [pool for layout in layouts for pool in layout.pools])
    seen = water.mapped(lambda values: values[window.slices(view)])
    picture, opacity = finish(picture, heights, seen, mean_ripples(stage))
    return picture[view.slices(chunk)], opacity[view.slices(chunk)]
