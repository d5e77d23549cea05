"""The ground's jobs: for each stage, one a chunk, its ripples and its description."""

import importlib
from collections.abc import Callable
from functools import partial
from pathlib import Path

import yaml

from ground.chunk import write_chunk
from ground.povray import PROPS
from ground.stage import Stage
from ground.window import Map, Window, to_image
from pipeline.jobs import ASSETS, Job

HERE = Path(__file__).resolve().parent


def write_ripples(ripples: Callable[[], Map], path: Path) -> None:
    to_image(ripples()).save(path, quality=92, optimize=True)


def write_description(stage: Stage, path: Path) -> None:
    path.write_text(yaml.safe_dump({"chunks": stage.chunks, "loop_from": stage.loop_from}))


def stage_jobs(stage: Stage) -> list[Job]:
    name = f"ground/{stage.folder.name}"
    ripples, description = ASSETS / name / "water.jpg", ASSETS / name / "ground.yaml"
    # This file is left out, since it decides nothing about a picture.
    shared = [path for path in (*HERE.glob("*.py"), *PROPS.iterdir()) if path.name != "catalogue.py"]
    machinery = [*shared, *stage.folder.glob("*.py"), *stage.folder.glob("*.inc")]
    found = [Job(f"{name}-description", [stage.folder / "stage.py"], [description],
                 partial(write_description, stage, description))]
    if stage.ripples:
        found.append(Job(f"{name}-water", machinery, [ripples], partial(write_ripples, stage.ripples, ripples)))
    for index in range(stage.chunks):
        sections = stage.sections(Window.of_chunk(index))
        layout = [path for section in sections for path in stage.folder.glob(f"{section.stem}.*")]
        picture = ASSETS / name / f"{index:02}.jpg"
        found.append(Job(f"{name}-{index:02}", [*machinery, *layout], [picture],
                         partial(write_chunk, stage, index, picture)))
    return found


def jobs() -> list[Job]:
    folders = sorted(path.parent.name for path in HERE.glob("*/stage.py"))
    return [job for folder in folders for job in stage_jobs(importlib.import_module(f"ground.{folder}.stage").STAGE)]
