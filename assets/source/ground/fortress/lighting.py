"""Lights a site, and shows it through the same sheared camera as the ray-traced stages."""

import numpy as np
from PIL import Image
from scipy import ndimage

from ground.fortress.layer import Layer, Site
from ground.fortress.shapes import AXIS
from ground.noise import cell_random, noise, tile
from ground.povray import SHEAR
from ground.window import Map, Ramp, Window, as_map, blur, coat, fade, ramp
from pipeline.sheet import PIXELS_PER_UNIT

# The colours of the light, by ground y: hard and white outside, then each hall's own.
SUN: Ramp = {
    -9300: (0.66, 0.74, 0.9), -8900: (1.1, 0.95, 0.82), -8350: (1.1, 0.95, 0.82), -8150: (0.62, 0.84, 1),
    -7350: (0.62, 0.84, 1), -7150: (0.9, 0.82, 0.8), -6500: (0.9, 0.82, 0.8), -6300: (0.92, 1.02, 1.16),
    -5200: (0.92, 1.02, 1.16), -5000: (0.9, 0.74, 0.62), -3900: (0.9, 0.74, 0.62), -3700: (1.3, 1.28, 1.24)}
SKY: Ramp = {-3900: (0.19, 0.23, 0.31), -1900: (0.19, 0.25, 0.36), -1300: (0.12, 0.15, 0.22)}
# What deep places fade into.
HAZE: Ramp = {-8000: (7, 20, 34), -7500: (8, 60, 78),
              -7300: (138, 50, 14), -6300: (138, 50, 14), -6000: (12, 16, 24)}
SUNWARD = (-0.64, -0.43, 0.64)
HALFWAY = (-0.353, -0.237, 0.905)
# One step towards the sun, in pixels up and left, and how far a ray climbs in it.
SUN_STEP = (2, 3)
CLIMB = 0.62 * float(np.hypot(*SUN_STEP)) / PIXELS_PER_UNIT
GIRDER_DEPTH = 4
MELT = (170, 56, 10)
MELT_OPACITY = 0.3


def melt_tile() -> Map:
    """Rafts of dark slag on bright metal."""
    shape = (512, 512)
    veins = np.abs(tile(shape, 46, 81, 2.1, 1.4, 60))
    heat = 1 - veins * 0.8 + tile(shape, 90, 82, 2.4, 1, 0) * 0.16 + tile(shape, 5, 83, 1.6, 1, 0) * 0.04
    return ramp({0: (34, 8, 8), 0.35: (96, 16, 8), 0.6: (200, 54, 8), 0.85: (255, 132, 18), 1.2: (255, 214, 84)}, heat)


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
    sunken = sum(np.clip((blur(layer.height, size) - layer.height) / depth, -0.25, 1) * weight
                 for size, depth, weight in ((1, 2, 0.3), (6, 9, 0.45)))
    albedo = (layer.colour * (grime / 255)[..., None]) ** 2
    ambient = ramp(SKY, layer.y) * (0.45 + 0.55 * upright)[..., None] + pools
    direct = (diffuse * 1.15 + glint ** 32 * 1.2 * fade(-1150, -1400, layer.y)) * sunlit
    tops = albedo * (ramp(SUN, layer.y) * direct[..., None] + ambient) * as_map(1 - sunken)[..., None]
    return as_map(tops), as_map(albedo * (ambient * 1.3 + 0.1))


def sight_lines(height: Map) -> Map:
    """For each pixel of the picture, the row of the map that it shows, which is fractional part-way up a wall."""
    rows = np.arange(height.shape[0], dtype=np.float32)
    shown_at = rows[:, None] - height * (SHEAR * PIXELS_PER_UNIT)
    unhidden = np.minimum.accumulate(shown_at[::-1])[::-1]
    return as_map(np.stack([np.interp(rows, column, rows) for column in unhidden.T], 1))


def sample(values: Map, rows: Map) -> Map:
    above = np.minimum(rows.astype(np.intp), rows.shape[0] - 2)
    pixels = above * rows.shape[1] + np.arange(rows.shape[1])
    flat = values.reshape(-1, *values.shape[2:])
    first, part = flat.take(pixels, 0), as_map(rows - above)
    change = flat.take(pixels + rows.shape[1], 0) - first
    return as_map(first + change * (part[..., None] if values.ndim == 3 else part))


def show_floor(floor: Layer, tops: Map, walls: Map) -> tuple[Map, Map]:
    """The floor as the camera sees it, with ribbed walls and haze in the depths, and where it is molten."""
    rows = sight_lines(floor.height)
    height = as_map((rows - np.arange(rows.shape[0])[:, None]) / (SHEAR * PIXELS_PER_UNIT))
    picture = sample(tops, rows)
    sheer = fade(0.4, 0.15, np.gradient(rows, axis=0))
    panels = 1 + cell_random(floor.x / 9, height / 11, 5) * 0.25
    panels *= 1 - 0.55 * np.maximum(floor.x % 9 < 1, height % 11 < 1.6)
    coat(picture, sample(walls, as_map(np.maximum(np.floor(rows) - 2, 0))) * panels[..., None], sheer)
    coat(picture, (ramp(HAZE, floor.y) / 255) ** 2, fade(-14, -200, height) ** 1.3)
    return picture, sample(floor.molten, rows)


def show_overhead(picture: Map, molten: Map, overhead: Layer, tops: Map) -> None:
    """Draws the overhead layer over the floor. Each pixel is drawn again a little lower and darker, as its side."""
    rows, columns = overhead.cover.nonzero()
    cover = overhead.cover[rows, columns]
    colour = tops[rows, columns] / np.maximum(cover, 0.3)[:, None]
    shown_at = np.rint(rows - overhead.height[rows, columns] * SHEAR * PIXELS_PER_UNIT).astype(np.intp)
    for drop, tone in (3, 0.12), (2, 0.2), (1, 0.3), (0, 1):
        place = np.clip(shown_at + drop, 0, picture.shape[0] - 1), columns
        picture[place] += (colour * tone - picture[place]) * cover[:, None]
        molten[place] *= 1 - cover


def photograph(site: Site, chunk: Window) -> tuple[Map, Map]:
    floor, window = site.floor, site.floor.window
    grime = as_map(1 + noise(window, 60, 84, 1.3) * 0.06 + noise(window, 2.4, 85, 1.3, 6) * 0.022)
    emitted = (floor.light / 255) ** 2 + floor.molten[..., None] * (as_map(MELT) / 255) ** 2
    halo = spread(emitted, 4)
    pools = halo * 3.5 + spread(emitted, 22) * 8
    tops, walls = shade(floor, sunshine(site), pools, grime)
    picture, molten = show_floor(floor, tops + emitted + halo * 0.16 + pools * 0.006, walls)
    if site.overhead.cover.any():
        tops, _ = shade(site.overhead, as_map(1), pools * 0.3, grime)
        show_overhead(picture, molten, site.overhead, tops + (site.overhead.light / 255) ** 2)
    picture = np.sqrt(np.maximum(picture, 0)) * 255
    picture += (picture - ndimage.gaussian_filter(picture, (0.9, 0.9, 0))) * 0.25
    inner = window.slices(chunk)
    return picture[inner], as_map(1 - molten * (1 - MELT_OPACITY))[inner]
