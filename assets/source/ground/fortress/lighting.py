"""Lights a site: the sun and its shadows, the sky, and the glow of lamps and molten metal."""

import numpy as np
from PIL import Image
from scipy import ndimage

from ground.finishing import sunken
from ground.fortress.layer import Layer, Site
from ground.fortress.shapes import AXIS
from ground.noise import noise
from ground.window import Map, Ramp, as_map, fade, ramp
from pipeline.sheet import PIXELS_PER_UNIT

# The colours of the light, by ground y: hard and white outside, then each hall's own.
SUN: Ramp = {
    -9300: (0.66, 0.74, 0.9), -8900: (1.1, 0.95, 0.82), -8350: (1.1, 0.95, 0.82), -8150: (0.62, 0.84, 1),
    -7350: (0.62, 0.84, 1), -7150: (0.9, 0.82, 0.8), -6500: (0.9, 0.82, 0.8), -6300: (0.92, 1.02, 1.16),
    -5200: (0.92, 1.02, 1.16), -5000: (0.9, 0.74, 0.62), -3900: (0.9, 0.74, 0.62), -3700: (1.3, 1.28, 1.24)}
SKY: Ramp = {-3900: (0.19, 0.23, 0.31), -1900: (0.19, 0.25, 0.36), -1300: (0.12, 0.15, 0.22)}
SUNWARD = (-0.64, -0.43, 0.64)
HALFWAY = (-0.353, -0.237, 0.905)
# One step towards the sun, in pixels up and left, and how far a ray climbs in it.
SUN_STEP = (2, 3)
CLIMB = 0.62 * float(np.hypot(*SUN_STEP)) / PIXELS_PER_UNIT
GIRDER_DEPTH = 4


def shifted(values: Map, down: int, right: int) -> Map:
    moved = np.full_like(values, -999)
    moved[down:, right:] = values[:values.shape[0] - down, :values.shape[1] - right]
    return moved


def sunshine(site: Site) -> Map:
    height = site.floor.height
    # The height of the shadow's top. Each pass doubles the distance that it has been carried.
    shadow = np.maximum(shifted(height, 1, 1) - CLIMB * 0.5, shifted(height, 1, 2) - CLIMB * 0.7)
    shadow = np.maximum(shadow, height - 0.3)
    for steps in 1, 2, 4, 8, 16, 32:
        shadow = np.maximum(shadow, shifted(shadow, SUN_STEP[0] * steps, SUN_STEP[1] * steps) - CLIMB * steps)
    lit = fade(1.1, 0, shadow - height)
    if site.overhead.cover.any():
        girders = as_map(np.where(site.overhead.cover > 0.4, site.overhead.height - GIRDER_DEPTH / 2, -999))
        for steps in range(1, 44):
            down, right = SUN_STEP[0] * steps, SUN_STEP[1] * steps
            gap = girders[:-down, :-right] - height[down:, right:] - CLIMB * steps
            lit[down:, right:] *= np.abs(gap) > GIRDER_DEPTH / 2
    # Indoors the light falls in broad slanting shafts, and fails towards the walls.
    shafts = fade(-1, 0.9, noise(site.floor.window, 170, 88, 4, 2.5, 124)) * fade(380, 120, np.abs(site.floor.x - AXIS))
    return as_map(ndimage.uniform_filter(lit, 2) * (1 + (shafts * 0.95 - 0.55) * fade(-3700, -3900, site.floor.y)))


def spread(light: Map, units: float) -> Map:
    """A wide blur, done at a quarter of the size."""
    size = light.shape[1], light.shape[0]
    small = [ndimage.gaussian_filter(np.asarray(Image.fromarray(channel).reduce(4)), units * PIXELS_PER_UNIT / 4)
             for channel in np.ascontiguousarray(light.transpose(2, 0, 1))]
    return np.dstack([np.asarray(Image.fromarray(part).resize(size, Image.Resampling.BILINEAR)) for part in small])


def shade(layer: Layer, sunlit: Map, pools: Map, grime: Map) -> tuple[Map, Map]:
    """The linear light from the layer's upper faces, and from the walls below them."""
    south, east = (np.clip(slope * PIXELS_PER_UNIT, -2.2, 2.2) for slope in np.gradient(layer.height))
    upright = 1 / np.sqrt(1 + south * south + east * east)
    diffuse, glint = (np.maximum((up - east * right - south * down) * upright, 0)
                      for right, down, up in (SUNWARD, HALFWAY))
    lost = sunken(layer.height, ((1, 2, 0.3), (6, 9, 0.45)), -0.25)
    albedo = (layer.colour * (grime / 255)[..., None]) ** 2
    ambient = ramp(SKY, layer.y) * (0.45 + 0.55 * upright)[..., None] + pools
    direct = (diffuse * 1.15 + glint ** 32 * 1.2 * fade(-1150, -1400, layer.y)) * sunlit
    tops = albedo * (ramp(SUN, layer.y) * direct[..., None] + ambient) * (1 - lost)[..., None]
    return as_map(tops), as_map(albedo * (ambient * 1.3 + 0.1))
