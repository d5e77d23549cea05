"""The length of the fortress."""

from pathlib import Path

from ground.fortress.painting import melt_tile, paint
from ground.stage import Stage

STAGE = Stage(Path(__file__).resolve().parent, chunks=18, loop_from=16, paint=paint, ripples=melt_tile, quality=72)
