"""The length of the canyon."""

from functools import partial
from pathlib import Path

from ground.canyon.colours import PALETTE
from ground.canyon.painting import paint
from ground.ripples import ripple_tile
from ground.stage import Stage

STAGE = Stage(Path(__file__).resolve().parent, chunks=30, loop_from=28, paint=paint,
              ripples=partial(ripple_tile, PALETTE), quality=68)
