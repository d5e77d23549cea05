"""Paints one chunk of the far view, from the furthest layer to the nearest."""

import numpy as np
from scipy import ndimage

from ground.chunk import VIEW_MARGIN
from ground.finishing import LUMINANCE
from ground.orbit import cloudscape, earth, moon, space, structures
from ground.stage import Stage
from ground.window import Map, Window, as_map, blur
from pipeline.sheet import PIXELS_PER_UNIT

# Things this far outside a chunk can shade it, or bloom into it.
MARGIN = 40
# The dawn's shadows are long, and fall down the screen.
SHADOW_MARGIN = 80
# The most that the grey may deviate over a patch the size of a bullet.
CALM = 36


def calmed(picture: Map) -> Map:
    """Eases the highlights wherever the contrast is harsh enough to hide a bullet."""
    patch = 12 * PIXELS_PER_UNIT + 1
    grey = picture @ as_map(LUMINANCE)
    mean = ndimage.uniform_filter(grey, patch)
    deviation = np.sqrt(np.maximum(ndimage.uniform_filter(grey ** 2, patch) - mean ** 2, 1))
    gain = blur(np.minimum(CALM / ndimage.maximum_filter(deviation, patch // 2), 1), 1)
    return as_map(picture * (1 - (1 - gain) * np.maximum(1 - 0.7 * mean / (grey + 1), 0) * 1.2)[..., None])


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
    return calmed(picture)[view.slices(chunk)], as_map(np.ones(chunk.shape))
