"""Makes a chunk of the fortress: builds the parts that reach it, in order, then lights and photographs them."""

import numpy as np

from ground.finishing import less_ripples, sharpen
from ground.fortress import depths, moon, ramparts, works
from ground.fortress.camera import show_floor, show_overhead
from ground.fortress.layer import Layer, Site
from ground.fortress.lighting import shade, spread, sunshine
from ground.noise import noise, tile
from ground.ripples import RIPPLE_TILE
from ground.stage import Stage
from ground.window import Map, Window, as_map, ramp

MELT = (170, 56, 10)
MELT_OPACITY = 0.3
# A stage has one moving tile. This little of the melt's, with its mean colour taken out, makes the coolant shimmer.
COOLANT_CLARITY = 0.22
# Shadows, glows and the lean of deep walls reach this far into a chunk.
MARGIN = 80
# Each part, and the ground y of its south and north ends. A later one covers an earlier.
PARTS = (
    (moon.surface, 800, -1400),
    (ramparts.trench, -1600, -3860),
    (ramparts.wall, -1320, -1740),
    (works.foundry, -3780, -5140),
    (works.shipyard, -5060, -6420),
    (depths.heart, -8800, -11000),
    (depths.shaft, -6340, -7340),
    (depths.reactor, -7260, -8350),
    (depths.throne, -8270, -9280),
)


def melt_tile() -> Map:
    """Rafts of dark slag on bright metal."""
    veins = np.abs(tile(RIPPLE_TILE, 46, 81, 2.1, 1.4, 60))
    heat = 1 - veins * 0.8 + tile(RIPPLE_TILE, 90, 82, 2.4, 1, 0) * 0.16 + tile(RIPPLE_TILE, 5, 83, 1.6, 1, 0) * 0.04
    return ramp({0: (34, 8, 8), 0.35: (96, 16, 8), 0.6: (200, 54, 8), 0.85: (255, 132, 18), 1.2: (255, 214, 84)}, heat)


def photograph(site: Site, chunk: Window) -> tuple[Map, Map]:
    floor, window = site.floor, site.floor.window
    grime = as_map(1 + noise(window, 60, 84, 1.3) * 0.06 + noise(window, 2.4, 85, 1.3, 6) * 0.022)
    emitted = (floor.light / 255) ** 2 + floor.molten[..., None] * (as_map(MELT) / 255) ** 2
    halo = spread(emitted, 4)
    pools = halo * 3.5 + spread(emitted, 22) * 8
    tops, walls = shade(floor, sunshine(site), pools, grime)
    picture, liquids = show_floor(floor, tops + emitted + halo * 0.16 + pools * 0.006, walls)
    if site.overhead.cover.any():
        tops, _ = shade(site.overhead, as_map(1), pools * 0.3, grime)
        show_overhead(picture, liquids, site.overhead, tops + (site.overhead.light / 255) ** 2)
    picture = np.sqrt(np.maximum(picture, 0)) * 255
    sharpen(picture, 0.9, 0.25)
    molten, coolant = np.moveaxis(liquids, -1, 0)
    picture = less_ripples(picture, coolant * COOLANT_CLARITY, melt_tile().mean((0, 1)))
    inner = window.slices(chunk)
    return picture[inner], as_map(1 - molten * (1 - MELT_OPACITY) - coolant * COOLANT_CLARITY)[inner]


def paint(_stage: Stage, chunk: Window) -> tuple[Map, Map]:
    window = chunk.grown(MARGIN)
    site = Site(Layer(window), Layer(window))
    for build, south, north in PARTS:
        if north < window.bottom and south > window.top:
            build(site)
    return photograph(site, chunk)
