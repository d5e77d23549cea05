"""The length of the city."""

from pathlib import Path

from ground.city.painting import paint
from ground.city.surface import ripples
from ground.stage import Stage

STAGE = Stage(Path(__file__).resolve().parent, chunks=13, loop_from=11, paint=paint, ripples=ripples, quality=74)
