"""One job for each recipe."""

from functools import partial
from pathlib import Path

from pipeline.jobs import ASSETS, Job

HERE = Path(__file__).resolve().parent
ORCHESTRA = HERE / "instruments.orc"


def make(recipe: Path, output: Path) -> None:
    # Imported late because SciPy is slow to load, and every build reads this catalogue.
    from sounds.render import render_effect
    render_effect(ORCHESTRA, recipe, output)


def job(recipe: Path) -> Job:
    output = ASSETS / "sounds" / f"{recipe.stem}.wav"
    inputs = [recipe, ORCHESTRA, HERE / "render.py", HERE / "audio.py"]
    return Job(f"sounds/{recipe.stem}", inputs, [output], partial(make, recipe, output))


def jobs() -> list[Job]:
    return [job(recipe) for recipe in sorted(HERE.glob("recipes/*.sco"))]
