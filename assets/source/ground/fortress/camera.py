"""Shows a lit site through the same sheared camera as the ray-traced stages."""

import numpy as np

from ground.fortress.layer import Layer
from ground.noise import cell_random
from ground.povray import SHEAR
from ground.window import Map, Ramp, as_map, coat, fade, ramp
from pipeline.sheet import PIXELS_PER_UNIT

# What deep places fade into.
HAZE: Ramp = {-8000: (7, 20, 34), -7500: (8, 60, 78),
              -7300: (138, 50, 14), -6300: (138, 50, 14), -6000: (12, 16, 24)}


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
    """The floor as the camera sees it, with ribbed walls and haze in the depths, and its melt and coolant."""
    rows = sight_lines(floor.height)
    height = as_map((rows - np.arange(rows.shape[0])[:, None]) / (SHEAR * PIXELS_PER_UNIT))
    picture = sample(tops, rows)
    sheer = fade(0.4, 0.15, np.gradient(rows, axis=0))
    panels = 1 + cell_random(floor.x / 9, height / 11, 5) * 0.25
    panels *= 1 - 0.55 * np.maximum(floor.x % 9 < 1, height % 11 < 1.6)
    coat(picture, sample(walls, as_map(np.maximum(np.floor(rows) - 2, 0))) * panels[..., None], sheer)
    coat(picture, (ramp(HAZE, floor.y) / 255) ** 2, fade(-14, -200, height) ** 1.3)
    return picture, sample(np.dstack([floor.molten, floor.coolant]), rows)


def show_overhead(picture: Map, liquids: Map, overhead: Layer, tops: Map) -> None:
    """Draws the overhead layer over the floor. Each pixel is drawn again a little lower and darker, as its side."""
    rows, columns = overhead.cover.nonzero()
    cover = overhead.cover[rows, columns]
    colour = tops[rows, columns] / np.maximum(cover, 0.3)[:, None]
    shown_at = np.rint(rows - overhead.height[rows, columns] * SHEAR * PIXELS_PER_UNIT).astype(np.intp)
    for drop, tone in (3, 0.12), (2, 0.2), (1, 0.3), (0, 1):
        place = np.clip(shown_at + drop, 0, picture.shape[0] - 1), columns
        picture[place] += (colour * tone - picture[place]) * cover[:, None]
        liquids[place] *= 1 - cover[:, None]
