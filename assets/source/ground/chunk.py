"""Makes one chunk of a stage, from its scene to its files."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from ground.calming import calmed
from ground.finishing import finish
from ground.povray import SHEAR, Scene, render
from ground.stage import LEVEL, Stage
from ground.water import Water
from ground.window import Map, Window, as_map, to_image
from pipeline.sheet import PIXELS_PER_UNIT

# Things this far outside a chunk can lean or cast a shadow into it.
MAP_MARGIN = 64
# The filters of finishing.py reach this far.
VIEW_MARGIN = 12
# Of a mask's 255 levels. Finer steps would not show, and would double its file.
MASK_STEP = 5


def mean_ripples(stage: Stage) -> Map:
    return as_map(stage.ripples().mean((0, 1)) if stage.ripples else (0, 0, 0))


def traced(compose: Callable[[Stage, Window], tuple[Scene, Water]], stage: Stage, chunk: Window) -> tuple[Map, Map]:
    """With `compose` bound, a stage's `paint`: ray-traces the scene and finishes the picture."""
    view = chunk.grown(VIEW_MARGIN)
    scene, water = compose(stage, chunk)

    def as_seen(values: Map) -> Map:
        """The sheared camera shows the sea, which lies below road level, a little further down."""
        return as_map(np.roll(values, round(LEVEL * SHEAR * PIXELS_PER_UNIT), 0)[scene.window.slices(view)])

    picture, opacity = finish(*render(scene, view, stage.folder), water.mapped(as_seen), mean_ripples(stage))
    return picture[view.slices(chunk)], opacity[view.slices(chunk)]


def write_chunk(stage: Stage, index: int, path: Path) -> None:
    """Writes the picture to `path`, and its opacity beside it if any water shows."""
    picture, opacity = stage.paint(stage, Window.of_chunk(index))
    to_image(calmed(picture, opacity, mean_ripples(stage))).save(path, quality=stage.quality, optimize=True)
    if opacity.min() < 0.98:
        mask = to_image(opacity * 255).reduce(PIXELS_PER_UNIT)
        mask.point(lambda level: round(level / MASK_STEP) * MASK_STEP).save(path.with_suffix(".png"), optimize=True)
    else:
        path.with_suffix(".png").unlink(missing_ok=True)
