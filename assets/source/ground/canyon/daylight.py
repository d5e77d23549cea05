"""Lights a height map, and shows it as the sheared camera would."""

import numpy as np

from ground.finishing import sunken
from ground.window import Map, Window, as_map, fade
from pipeline.sheet import PIXELS_PER_UNIT

# Steeper than other stages' view, to show more of the cliffs.
SHEAR = 0.45
# Towards the sun: right, down the screen, and up.
SUN = (-0.72, -0.41, 0.56)
SUNLIGHT = as_map((0.88, 0.85, 0.78))
SKYLIGHT = as_map((0.13, 0.16, 0.23))
# Sunlit ground glows on the walls that face away from the sun.
BOUNCE = as_map((0.36, 0.24, 0.16))


def sunshine(height: Map) -> Map:
    """Carries the top of the shadow across the map a column at a time, which also softens it with distance."""
    slide, drop = SUN[1] / SUN[0], SUN[2] / -SUN[0] / PIXELS_PER_UNIT
    columns = np.ascontiguousarray(height.T)
    shadow = columns.copy()
    for index in range(1, len(columns)):
        before = np.maximum(shadow[index - 1], columns[index - 1])
        shadow[index, 1:] = before[1:] * (1 - slide) + before[:-1] * slide - drop
    return fade(1.1, -0.1, shadow.T - height)


def illuminate(colour: Map, height: Map, unshaded: Map) -> Map:
    """`unshaded` is 0 in the shadows of props."""
    down, right = (as_map(slope * -PIXELS_PER_UNIT) for slope in np.gradient(height))
    up = 1 / np.sqrt(1 + down * down + right * right)
    sun = np.maximum(right * SUN[0] + down * SUN[1] + SUN[2], 0) * up / SUN[2] * sunshine(height) * unshaded
    bounce = np.maximum(right * 0.35 + down * 0.9 + 0.12, 0) * up
    lost = sunken(height, ((1.5, 3, 0.3), (9, 14, 0.26)), -0.35)
    light = sun[..., None] * SUNLIGHT + (0.65 + 0.35 * up)[..., None] * SKYLIGHT + bounce[..., None] * BOUNCE
    return as_map(colour * np.sqrt(light * (1 - lost)[..., None]))


def seen_from_south(height: Map, window: Window, view: Window, *pictures: Map) -> list[Map]:
    """High ground moves up the screen and hides what lies behind it."""
    across = window.slices(view)[1]
    on_screen = (window.y - height[:, across] * SHEAR).T
    skyline = np.minimum.accumulate(on_screen[:, ::-1], 1)[:, ::-1]
    rows = np.arange(len(height))
    source = np.stack([np.interp(view.y[:, 0], column, rows) for column in skyline], 1)
    above = np.minimum(source.astype(int), len(height) - 2)
    part = as_map(source - above)
    columns = np.arange(across.start, across.stop)
    # Transposed, so that `part` applies alike to pictures with channels and without.
    return [as_map(picture[above, columns].T * (1 - part.T) + picture[above + 1, columns].T * part.T).T
            for picture in pictures]
