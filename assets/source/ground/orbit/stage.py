"""The length of the climb into orbit."""

from pathlib import Path

from ground.orbit.painting import paint
from ground.stage import Stage

STAGE = Stage(folder=Path(__file__).resolve().parent, chunks=15, loop_from=13, paint=paint, quality=84)
