"""The length of the jungle. painting.py lists the layers that its sections may have."""

from pathlib import Path

from ground.jungle.painting import paint
from ground.jungle.waters import ripples
from ground.stage import Stage

STAGE = Stage(folder=Path(__file__).resolve().parent, chunks=12, loop_from=10, paint=paint, ripples=ripples, quality=70)
