"""Reads the header of a model file, which declares the sprites made from it.

A model, models/GROUP/NAME.pov, declares one object called `Model`: x is right, z is forward (up the screen),
y is height, and the origin is the pivot. The camera and lights come from studio.inc. The file opens with YAML:

    /*SPRITES
    size: [56, 64]              # the cell in game units, with room for every heading and a one-pixel outline
    headings: 16
    declare: {HULL: "#ec1a16", WRECKED: 0}
    keys: {altitude: 30}
    sprites:                    # each entry overrides the settings above; `declare` and `keys` are merged
      tank: {}
      tank_wreck: {headings: 1, declare: {WRECKED: 1}}
    */

| Setting  | Default | Meaning
| size     |         | width and height of a cell
| sprites  | NAME    | the sprites to make
| zoom     | 1       | game units in one model unit
| headings | 1       | evenly spaced turns, clockwise
| facing   | 0       | degrees clockwise of the first heading; 180 renders the model facing down
| frames   | 1       | the model is read once a frame, with FRAME = 0 .. FRAMES - 1 and PHASE = FRAME / FRAMES
| shear    | 0       | how far up the screen a point moves per unit of height, which shows south walls
| grime    | 0.6     | strength of the dirt that streaks the paint
| outline  | true    | false leaves out the outline and the crevice shading, for translucent things
| declare  |         | numbers and "#rrggbb" colours: variables in the model, and $NAME in its paint
| keys     |         | copied to the sprite's YAML, so in game units whatever the zoom

paint.py describes the optional PAINT and DECALS comments. An #include is looked for beside the model, then in
models/, and counts as an input of the job.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

import yaml

MODELS = Path(__file__).resolve().parent


@dataclass(frozen=True)
class Sprite:
    name: str
    model: Path
    size: tuple[int, int]
    zoom: float = 1
    headings: int = 1
    facing: float = 0
    frames: int = 1
    shear: float = 0
    grime: float = 0.6
    outline: bool = True
    declare: Mapping[str, float | str] = field(default_factory=dict)
    keys: Mapping[str, object] = field(default_factory=dict)


def comment_block(model: Path, title: str) -> str:
    """The text of the comment that opens with /*TITLE, or nothing."""
    match = re.search(rf"/\*{title}\n(.*?)\*/", model.read_text(), re.DOTALL)
    return match[1] if match else ""


def read_sprites(model: Path) -> list[Sprite]:
    try:
        shared = yaml.safe_load(comment_block(model, "SPRITES")) or {}
        sprites = []
        for name, own in shared.pop("sprites", {model.stem: {}}).items():
            merged = {group: {**shared.get(group, {}), **own.get(group, {})} for group in ("declare", "keys")}
            sprites.append(Sprite(name, model, **{**shared, **own, **merged}))
        return sprites
    except (yaml.YAMLError, TypeError) as error:
        raise SystemExit(f"{model}: bad SPRITES header: {error}") from error


def scene_files(model: Path) -> dict[str, Path]:
    """Every file of the project that rendering `model` reads, by the name it is included under."""
    files = {model.name: model, "studio.inc": MODELS / "studio.inc"}
    unread = list(files.values())
    while unread:
        for name in re.findall(r'#include\s+"([^"]+)"', unread.pop().read_text()):
            found = [folder / name for folder in (model.parent, MODELS) if (folder / name).exists()]
            if found and name not in files:
                files[name] = found[0]
                unread.append(found[0])
    return files
