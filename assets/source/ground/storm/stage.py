"""The length of the storm, and who paints it."""

from pathlib import Path

from ground.stage import Stage
from ground.storm.painting import paint
from ground.storm.swell import wind_ripples

STAGE = Stage(
    folder=Path(__file__).resolve().parent,
    chunks=16,
    loop_from=14,
    paint=paint,
    ripples=wind_ripples,
    quality=66,
)
