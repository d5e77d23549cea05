"""Keeps the ground from hiding bullets, by easing its contrast only where a patch of a bullet's size has too much."""

import numpy as np
from scipy import ndimage

from ground.finishing import LUMINANCE
from ground.window import Map, as_map, blur
from pipeline.sheet import PIXELS_PER_UNIT

PATCH = 12 * PIXELS_PER_UNIT + 1
# Of grey within a patch. The smallest bullet has 57.
MOST_DEVIATION = 31


def calmed(picture: Map, opacity: Map, beneath: Map) -> Map:
    """`beneath` is the mean colour of what shows where the picture is not opaque."""
    cover = opacity[..., None]
    seen = np.clip(picture, 0, 255) * cover + beneath * (1 - cover)
    grey = seen @ as_map(LUMINANCE)
    mean = ndimage.uniform_filter(grey, PATCH)
    deviation = np.sqrt(np.maximum(ndimage.uniform_filter(grey * grey, PATCH) - mean * mean, MOST_DEVIATION ** 2))
    gain = blur(ndimage.minimum_filter(MOST_DEVIATION / deviation, PATCH // 2), 2)
    # Drawn toward a broad average, so that an edge grows softer in tone but gets no halo.
    change = (1 - gain) * (blur(grey, 12) - grey)
    return as_map(picture + change[..., None] / np.maximum(cover, 0.5))
