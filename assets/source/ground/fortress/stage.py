"""The length of the fortress, and the order in which its parts are built."""

from pathlib import Path

from ground.fortress import depths, moon, ramparts, works
from ground.fortress.layer import Layer, Site
from ground.fortress.lighting import melt_tile, photograph
from ground.stage import Stage
from ground.window import Map, Window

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


def paint(_stage: Stage, chunk: Window) -> tuple[Map, Map]:
    window = chunk.grown(MARGIN)
    site = Site(Layer(window), Layer(window))
    for build, south, north in PARTS:
        if north < window.bottom and south > window.top:
            build(site)
    return photograph(site, chunk)


STAGE = Stage(Path(__file__).resolve().parent, chunks=18, loop_from=16, paint=paint, ripples=melt_tile, quality=72)
