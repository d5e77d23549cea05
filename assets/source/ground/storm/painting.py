"""Makes a chunk: traces whatever stands in the sea over flat water, then paints the waves in round it.

Flat water traces far faster than foam would, and a chunk of empty sea is not traced at all.
Here the plan's `decks` stand high on legs, and props on them have the footing `aloft`.
"""

from collections.abc import Sequence

import numpy as np

from ground.chunk import MAP_MARGIN, VIEW_MARGIN, mean_ripples
from ground.finishing import finish
from ground.noise import Grain
from ground.placing import LEVELS, Prop, placed, read_props
from ground.plan import FARTHEST, Plan
from ground.povray import Scene, render, slab
from ground.stage import Stage
from ground.storm.basalt import basalt_columns
from ground.storm.island import paint_island
from ground.storm.sea import paint_sea, shine
from ground.surface import paint_built
from ground.window import Map, Window, as_map

FLAT_WATER = (84, 104, 102)
DECK_HEIGHT = 30


def compose(plan: Plan, grain: Grain, props: Sequence[Prop]) -> tuple[Scene, Map]:
    """The scene, and the distance from its nearest rock."""
    window = plan.window
    flat = as_map(np.broadcast_to(FLAT_WATER, (*window.shape, 3)))
    height, land = np.full(window.shape, -1, np.float32), flat.copy()
    offshore = np.full(window.shape, FARTHEST, np.float32)
    lines: list[str] = []
    if plan.groups("land"):
        relief, land, lines = paint_island(plan, grain)
        height, offshore = relief.height, -relief.from_water
    if plan.groups("basalt"):
        inland = as_map(plan.distance("basalt") + grain.medium * 3)
        lines += basalt_columns(plan, grain, inland)
        offshore = np.minimum(offshore, -inland)
    if plan.groups("decks", "quays"):
        paint_built(land, plan, grain)
    lines += [f"#declare DeckHeight = {DECK_HEIGHT};"] if plan.groups("decks") else []
    lines += [slab("RigDeck", corners) for corners in plan.polygons("decks")]
    lines += [slab("Quay", corners) for corners in plan.polygons("quays")]
    lines += placed(props, window, height, {**LEVELS, "aloft": DECK_HEIGHT})
    return Scene(window, height, land, flat, lines), offshore


def paint(stage: Stage, chunk: Window) -> tuple[Map, Map]:
    window, view, sections = chunk.grown(MAP_MARGIN), chunk.grown(VIEW_MARGIN), stage.sections(chunk)
    plan, grain = Plan(sections, window), Grain.over(window)
    scene, offshore = compose(plan, grain, read_props(sections))
    sea = paint_sea(plan, grain, offshore).mapped(lambda values: values[window.slices(view)])
    picture, heights = sea.colour.copy(), np.zeros_like(sea.opacity)
    if scene.lines:
        traced, heights = render(scene, view, stage.folder)
        # light.inc leaves level water at its own colour, so what the trace adds to the sea is its shadows.
        picture = np.where(heights[..., None] < 0.06, picture * np.minimum(traced / as_map(FLAT_WATER), 1), traced)
    shine(picture, Plan(sections, view))
    picture, opacity = finish(picture, heights, sea, mean_ripples(stage))
    return picture[view.slices(chunk)], opacity[view.slices(chunk)]
