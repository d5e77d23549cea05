"""Ray-traces what has been built on the peaks and in orbit, and lays it over the far view."""

from pathlib import Path

import numpy as np
from scipy import ndimage

from ground.finishing import darken_crevices, sharpen
from ground.orbit.light import shifted
from ground.orbit.peaks import LEDGES
from ground.povray import SHEAR, Scene, render
from ground.stage import LEVEL
from ground.window import Map, Window, as_map, blur
from pipeline.sheet import PIXELS_PER_UNIT

# Decks float this far above the scene's black floor, which leaves room for what hangs beneath them.
DECK = 60
# The macro that builds each, its x and ground y, and how far it reaches down and up the stage.
LANDMARKS = (
    *(("Observatory()" if radius > 30 else "GunPad()", x, y, 70, 70) for x, y, radius, _ in LEDGES),
    ("Tether()", 240, -4500, 1100, 0),
    ("Terminal()", 240, -4500, 260, 260),
    ("SolarFarm()", 240, -4720, 20, 900),
    ("RingStation()", 220, -6330, 460, 460),
)


def draw(picture: Map, view: Window, folder: Path) -> None:
    lines = [f"#declare Luck = seed(11); object {{ {macro} translate <{x}, {DECK}, {-y - (DECK - LEVEL) * SHEAR}> }}"
             for macro, x, y, down, up in LANDMARKS if y - up < view.bottom and y + down > view.top]
    if not lines:
        return
    black = np.zeros((2, 2, 3), np.float32)
    traced, heights = render(Scene(view, black[..., 0] - 1, black, black, lines), view, folder)
    solid = as_map(heights > 1)
    # Empty space takes the height of a deck, or every edge would be lit as a ridge.
    traced = darken_crevices(traced, as_map(np.where(solid, heights, DECK - 6)))
    sharpen(traced, 1, 0.15 * solid[..., None])
    if view.bottom > min(ledge[1] for ledge in LEDGES):
        picture *= 1 - 0.55 * shifted(blur(solid, 1), 4 * PIXELS_PER_UNIT, 6 * PIXELS_PER_UNIT)[..., None]
    # Traced over black, the picture is already weighted by its coverage.
    picture *= 1 - ndimage.gaussian_filter(solid, 0.5)[..., None]
    picture += np.maximum(traced, 0)
