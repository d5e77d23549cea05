"""A repeating patch of storm waves, and the tile of ripples that the game moves over them."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy import spatial

from ground.noise import PERIOD, interpolated, noise, tile
from ground.ripples import RIPPLE_TILE, sunward
from ground.window import Map, Window, as_map, coat, fade, shaded
from pipeline.sheet import PIXELS_PER_UNIT

# Headings: the wind blows towards the lower left, and the crests lie across it.
WIND, CREST = 26, 116
# Each train of waves: its cycles across and down the patch, its height in units, and how readily it breaks.
TRAINS = ((-2, 7, 17.0, 0.55), (-6, 11, 7.5, -0.1), (1, 23, 3.2, -0.75), (-17, 25, 1.7, -1.1))


@dataclass(frozen=True)
class Swell:
    """`whitecaps` is the amount of foam; `lace` is 0 along the threads that foam thins into, and 1 in its holes."""

    height: Map
    whitecaps: Map
    lace: Map


def sample(patch: Map, x: Map, y: Map) -> Map:
    """Reads a repeating map at any coordinates, in units."""
    return interpolated(patch, x * PIXELS_PER_UNIT, y * PIXELS_PER_UNIT)


def bubbles(count: int, seed: int) -> Map:
    """A small repeating net of cells, drawn out down the screen."""
    cell = Window(0, 0, PERIOD.width // 3, PERIOD.height // 4)
    box = cell.width, cell.height / 1.7
    tree = spatial.cKDTree(np.random.default_rng(seed).random((count, 2)) * box, boxsize=box)
    distances, _ = tree.query(np.stack(np.broadcast_arrays(cell.x, cell.y / 1.7), -1), 2)
    return as_map(1 - distances[..., 0] / distances[..., 1])


def foam_lace() -> Map:
    # Leaning by one net's width in half the patch keeps the repeat, and lays the cells along the wind.
    x = PERIOD.x + PERIOD.y * 0.375 + noise(PERIOD, 16, 60, 2.9) * 3.2
    y = PERIOD.y + noise(PERIOD, 16, 61, 2.9) * 3.6
    coarse, fine = sample(bubbles(330, 1), x, y), sample(bubbles(2600, 2), x, y)
    return as_map(coarse * 0.8 + fine * 0.42 + noise(PERIOD, 5, 62, 1.5, 2, WIND) * 0.1)


@cache
def storm_swell() -> Swell:
    height, whitecaps = np.zeros((2, *PERIOD.shape), np.float32)
    ragged = noise(PERIOD, 7, 63, 2.3, 1.8, WIND)
    for index, (across, down, rise, readiness) in enumerate(TRAINS):
        length = 1 / float(np.hypot(across / PERIOD.width, down / PERIOD.height))
        phase = PERIOD.x * (across / PERIOD.width) + PERIOD.y * (down / PERIOD.height)
        phase = (phase + noise(PERIOD, length * 1.5, 64 + index, 3.5) * 0.3 + ragged * (0.8 / length)) % 1
        group = noise(PERIOD, length * 0.8, 70 + index, 3.6, 1.6, CREST)
        breaking = fade(-0.1, 1.3, group + readiness + height * 0.07 + ragged * 0.16)
        # A cusp at the crest, with a steep face ahead of it and a long back.
        height += (np.abs(1 - 2 * phase ** 0.78) ** 2.1 - 0.33) * rise * np.clip(0.9 + group * 0.3, 0.1, 2)
        ahead, behind = phase * length, (1 - phase) * length
        spill = fade(1, 0.4, ahead / (0.5 + breaking * length * 0.03 * np.clip(1.1 + ragged * 0.5, 0.2, 3)))
        trail = np.exp(-behind / (length * 0.05)) * 0.6 + fade(length * 0.75, 0, behind) * 0.42
        whitecaps = np.maximum(whitecaps, np.maximum(spill * 1.1, trail) * breaking)
    for size, rise in (17, 0.75), (7, 0.3), (3, 0.09):
        height -= (np.hypot(noise(PERIOD, size, 80 + size, 4.2, 2, CREST - size), 0.2) - 0.8) * rise
    spindrift = fade(0.5, 2.6, noise(PERIOD, 7, 75, 2.2, 13, WIND)) * 0.3
    return Swell(as_map(height), as_map(np.maximum(whitecaps, spindrift)), foam_lace())


def wind_ripples() -> Map:
    chop = -np.hypot(tile(RIPPLE_TILE, 34, 90, 4, 2.2, CREST), 0.25) + tile(RIPPLE_TILE, 11, 91, 3.4, 2, 95) * 0.1
    facing_sun = sunward(chop)
    picture = shaded((52, 76, 76), np.tanh(facing_sun * 0.6) * 0.62 + tile(RIPPLE_TILE, 90, 92, 3, 2.4, CREST) * 0.14)
    coat(picture, (150, 176, 176), fade(1, 3, facing_sun) * 0.7)
    gusts = fade(0.3, 2.2, tile(RIPPLE_TILE, 70, 93, 3, 1.8, WIND))
    coat(picture, (226, 236, 232), fade(0.2, 2.2, tile(RIPPLE_TILE, 4, 94, 2, 11, WIND)) * gusts * 0.75)
    return picture
