"""The ground's jobs: for each stage, one a chunk, its ripples and its description."""

from functools import partial
from pathlib import Path

import yaml

from ground.chunk import write_chunk
from ground.coast.stage import COAST
from ground.povray import PROPS
from ground.stage import Stage
from ground.water import ripple_tile
from ground.window import Window, to_image
from pipeline.jobs import ASSETS, Job

HERE = Path(__file__).resolve().parent
STAGES = [COAST]


def write_ripples(stage: Stage, path: Path) -> None:
    to_image(ripple_tile(stage.palette)).save(path, quality=92, optimize=True)


def write_description(stage: Stage, path: Path) -> None:
    path.write_text(yaml.safe_dump({"chunks": stage.chunks, "loop_from": stage.loop_from}))


def stage_jobs(stage: Stage) -> list[Job]:
    name = f"ground/{stage.folder.name}"
    settings = stage.folder / "stage.py"
    ripples, description = ASSETS / name / "water.jpg", ASSETS / name / "ground.yaml"
    ripple_sources = [settings, *(HERE / module for module in ("water.py", "noise.py", "window.py"))]
    found = [Job(f"{name}-water", ripple_sources, [ripples], partial(write_ripples, stage, ripples)),
             Job(f"{name}-description", [settings], [description], partial(write_description, stage, description))]
    # This file is left out, so that adding a stage does not make the others stale.
    machinery = [path for path in (*HERE.glob("*.py"), *PROPS.iterdir()) if path.name != "catalogue.py"]
    for index in range(stage.chunks):
        sections = stage.sections(Window.of_chunk(index))
        layout = [path for section in sections for path in stage.folder.glob(f"{section.stem}.*")]
        picture = ASSETS / name / f"{index:02}.jpg"
        found.append(Job(f"{name}-{index:02}", [settings, *machinery, *layout], [picture],
                         partial(write_chunk, stage, index, picture)))
    return found


def jobs() -> list[Job]:
    return [job for stage in STAGES for job in stage_jobs(stage)]
