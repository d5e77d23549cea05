"""Turns a traced picture into a chunk: darkens crevices, sharpens, and opens the water to the ripples."""

from collections.abc import Sequence

import numpy as np
from scipy import ndimage

from ground.water import FOAM, Water, froth
from ground.window import Map, as_map, blur, coat, fade

# Crevices keep some blue, as the sky still lights them.
CREVICE_TINT = (1.0, 0.94, 0.86)
# The ground gives up some colour, so that sprites stand out from it.
SATURATION = 0.86
LUMINANCE = (0.3, 0.59, 0.11)


def sunken(heights: Map, scales: Sequence[tuple[float, float, float]], least: float) -> Map:
    """The share of light that each place loses by lying below its surroundings. Ridges gain, down to `least`.

    Each scale is the radius of the surroundings, the depth that counts in full, and its weight.
    """
    return as_map(sum(np.clip((blur(heights, radius) - heights) / depth, least, 1) * weight
                      for radius, depth, weight in scales))


def darken_crevices(picture: Map, heights: Map) -> Map:
    lost = sunken(heights, ((1, 2.5, 0.22), (4, 6, 0.3)), -0.2)
    return as_map(picture * (1 - lost[..., None] * as_map(CREVICE_TINT)))


def sharpen(picture: Map, pixels: float, amount: float | Map) -> None:
    picture += (picture - ndimage.gaussian_filter(picture, (pixels, pixels, 0))) * amount


def less_ripples(picture: Map, clear: Map, ripples: Map) -> Map:
    """Takes out the mean colour that the ripples will add where it is `clear`, so that they bring only movement."""
    return as_map((picture - clear[..., None] * ripples) / (1 - clear[..., None]))


def finish(picture: Map, heights: Map, water: Water, ripples: Map) -> tuple[Map, Map]:
    """The picture and its opacity. `water` is aligned with the picture; `ripples` is their mean colour."""
    wet = as_map(heights < 0.06)
    sunlit = fade(0.62, 0.9, picture.sum(-1) / water.colour.sum(-1))
    picture = darken_crevices(picture, heights)
    # Only what stands in the water is ringed with foam, and not a bridge or a bough above it.
    awash = as_map((heights >= 0.06) & (heights < 4))
    lapping = froth(as_map(np.minimum(blur(awash, 1.5) * 1.9, 0.7)), water.lace) * wet * water.unrest
    coat(picture, FOAM, lapping * (0.25 + 0.5 * sunlit))
    sharpen(picture, 1, 0.45)
    coat(picture, (picture * as_map(LUMINANCE)).sum(-1, keepdims=True), 1 - SATURATION)

    clear = (1 - water.opacity) * ndimage.minimum_filter(wet, 3) * (1 - lapping) * (0.35 + 0.65 * sunlit)
    clear = ndimage.uniform_filter(clear, 3)
    return less_ripples(picture, clear, ripples), as_map(1 - clear)
