"""One job for each sprite that a file models/GROUP/NAME.pov declares. header.py describes those files."""

from functools import partial

from models.header import MODELS, Sprite, read_sprites, scene_files
from models.render import render_cells
from pipeline.jobs import SOURCE, Job
from pipeline.sheet import sprite_files, write_sprite

TOOLS = [SOURCE / "pipeline/sheet.py", *(MODELS / f"{name}.py" for name in ("header", "paint", "render", "finish"))]


def make(sprite: Sprite) -> None:
    write_sprite(sprite.name, render_cells(sprite), sprite.headings, sprite.keys)


def jobs() -> list[Job]:
    return [
        Job(f"models/{sprite.name}", [*TOOLS, *scene_files(model).values()], sprite_files(sprite.name),
            partial(make, sprite))
        for model in sorted(MODELS.glob("*/*.pov"))
        for sprite in read_sprites(model)
    ]
