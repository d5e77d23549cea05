"""Paints one chunk of the far view, from the furthest layer to the nearest."""

import numpy as np

from ground.chunk import VIEW_MARGIN
from ground.orbit import cloudscape, earth, moon, space, structures
from ground.stage import Stage
from ground.window import Map, Window, as_map

# Things this far outside a chunk can shade it, or bloom into it.
MARGIN = 40
# The dawn's shadows are long, and fall down the screen.
SHADOW_MARGIN = 80


def paint(stage: Stage, chunk: Window) -> tuple[Map, Map]:
    window = chunk.grown(MARGIN)
    if window.bottom > cloudscape.END:
        window = Window(window.left, window.top - SHADOW_MARGIN, window.width, window.height + SHADOW_MARGIN)
    picture = np.zeros((*window.shape, 3), np.float32)
    if window.top < earth.LIMB + earth.SAG:
        picture = space.deep_space(window)
    if window.bottom > earth.LIMB - earth.GLOW_REACH:
        earth.draw(picture, window)
    if window.bottom > cloudscape.END:
        cloudscape.draw(picture, window)
    moon.draw(picture, window)
    view = chunk.grown(VIEW_MARGIN)
    picture = picture[window.slices(view)]
    structures.draw(picture, view, stage.folder)
    return picture[view.slices(chunk)], as_map(np.ones(chunk.shape))
