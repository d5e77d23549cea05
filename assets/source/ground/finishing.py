"""Turns a traced picture into a chunk: darkens crevices, sharpens, and opens the water to the ripples."""

import numpy as np
from scipy import ndimage

from ground.water import FOAM, Water, froth
from ground.window import Map, as_map, blur, coat, fade

# Crevices keep some blue, as the sky still lights them.
CREVICE_TINT = (1.0, 0.94, 0.86)
# The ground gives up some colour, so that sprites stand out from it.
SATURATION = 0.86
LUMINANCE = (0.3, 0.59, 0.11)


def darken_crevices(picture: Map, heights: Map) -> Map:
    sunken = sum(np.clip((blur(heights, radius) - heights) / depth, -0.2, 1) * weight
                 for radius, depth, weight in ((1, 2.5, 0.22), (4, 6, 0.3)))
    return as_map(picture * (1 - as_map(sunken)[..., None] * as_map(CREVICE_TINT)))


def finish(picture: Map, heights: Map, water: Water, ripples: Map) -> tuple[Map, Map]:
    """The picture and its opacity. `water` is aligned with the picture; `ripples` is their mean colour."""
    wet = as_map(heights < 0.06)
    sunlit = fade(0.62, 0.9, picture.sum(-1) / water.colour.sum(-1))
    picture = darken_crevices(picture, heights)
    # Only what stands in the water is ringed with foam, and not a bridge or a bough above it.
    awash = as_map((heights >= 0.06) & (heights < 4))
    lapping = froth(as_map(np.minimum(blur(awash, 1.5) * 1.9, 0.7)), water.lace) * wet * water.unrest
    coat(picture, FOAM, lapping * (0.25 + 0.5 * sunlit))
    picture += (picture - ndimage.gaussian_filter(picture, (1, 1, 0))) * 0.45
    coat(picture, (picture * as_map(LUMINANCE)).sum(-1, keepdims=True), 1 - SATURATION)

    clear = (1 - water.opacity) * ndimage.minimum_filter(wet, 3) * (1 - lapping) * (0.35 + 0.65 * sunlit)
    clear = ndimage.uniform_filter(clear, 3)[..., None]
    # Takes out the colour that the ripples will add, so that they bring movement and nothing else.
    return as_map((picture - clear * ripples) / (1 - clear)), as_map(1 - clear[..., 0])
