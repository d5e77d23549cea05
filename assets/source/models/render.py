"""Runs POV-Ray on a model: one picture holds all of a sprite's cells in colour, a second their relief.

Starting POV-Ray and parsing a model cost more than tracing a small cell, hence the shared pictures.
"""

import math
import shutil
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from PIL import Image, ImageColor

from models.finish import Pixels, bleed_edges, finish_cell, touches_border
from models.header import Sprite, scene_files
from models.paint import paint_sheet
from pipeline.sheet import PIXELS_PER_UNIT

# The relief pass sees through fog that thickens over this many game units.
FOG_DISTANCE = 200


def grid_shape(sprite: Sprite) -> tuple[int, int]:
    """Columns and rows, with no cell left empty."""
    count = sprite.headings * sprite.frames
    rows = max(divisor for divisor in range(1, math.isqrt(count) + 1) if count % divisor == 0)
    return count // rows, rows


def pov_value(value: float | str) -> str:
    if isinstance(value, str):
        return "srgb <{}, {}, {}> / 255".format(*ImageColor.getrgb(value))
    return str(float(value))


def scene_text(sprite: Sprite, relief: bool) -> str:
    columns, rows = grid_shape(sprite)
    variables: dict[str, float | str] = {
        "CELL_WIDTH": sprite.size[0], "CELL_HEIGHT": sprite.size[1], "COLUMNS": columns, "ROWS": rows,
        "ZOOM": sprite.zoom, "HEADINGS": sprite.headings, "FACING": sprite.facing, "FRAMES": sprite.frames,
        "SHEAR": sprite.shear, "RELIEF": relief, "FOG_DISTANCE": FOG_DISTANCE, **sprite.declare,
    }
    lines = ["#version 3.7;", "global_settings { assumed_gamma 1 }"]
    lines += [f"#declare {name} = {pov_value(value)};" for name, value in variables.items()]
    lines.append('#include "studio.inc"')
    for frame in range(sprite.frames):
        lines += [f"#declare FRAME = {frame};", "#declare PHASE = FRAME / FRAMES;",
                  f'#include "{sprite.model.name}"', "PlaceHeadings()"]
    return "\n".join(lines) + "\n"


def run_povray(folder: Path, scene: str, size: tuple[int, int], options: list[str]) -> None:
    (folder / "scene.pov").write_text(scene)
    command = ["povray", "+Iscene.pov", f"+W{size[0]}", f"+H{size[1]}", "+WT1", "-A", "-D", "-V", *options]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    if result.returncode:
        raise SystemExit(result.stderr[-1200:])


def trace_colour(folder: Path, sprite: Sprite, size: tuple[int, int]) -> Image.Image:
    oversampling = 3 if max(sprite.size) < 100 else 2
    large = size[0] * oversampling, size[1] * oversampling
    run_povray(folder, scene_text(sprite, relief=False), large, ["+UA", "+Ocolour.png"])
    return Image.open(folder / "colour.png").resize(size, Image.Resampling.LANCZOS)


def trace_relief(folder: Path, sprite: Sprite, size: tuple[int, int]) -> tuple[Pixels, Pixels]:
    """Depth in game units (0 where there is nothing), and how much each pixel glows."""
    run_povray(folder, scene_text(sprite, relief=True), size, ["+FP16", "File_Gamma=1", "+Orelief.ppm"])
    # Pillow would cut the 16-bit samples, which end the file, down to 8.
    samples = np.frombuffer((folder / "relief.ppm").read_bytes()[-size[0] * size[1] * 6:], ">u2")
    fog, glow, _ = samples.reshape(size[1], size[0], 3).transpose(2, 0, 1) / 65535
    clarity = np.where(fog < 0.99, 1 - fog, 1)
    return -FOG_DISTANCE * np.log(clarity), np.clip(glow / clarity, 0, 1)


def render_cells(sprite: Sprite) -> list[Image.Image]:
    columns, rows = grid_shape(sprite)
    width, height = (side * PIXELS_PER_UNIT for side in sprite.size)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        # POV-Ray's file restrictions always let it read its working directory.
        for name, path in scene_files(sprite.model).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(path, folder / name)
        paint_sheet(sprite).save(folder / "paint.png")
        colour = trace_colour(folder, sprite, (width * columns, height * rows))
        depth, glow = trace_relief(folder, sprite, colour.size)
    cells = []
    for top in range(0, colour.height, height):
        for left in range(0, colour.width, width):
            cell = colour.crop((left, top, left + width, top + height))
            area = np.s_[top:top + height, left:left + width]
            cells.append(finish_cell(cell, depth[area], glow[area]) if sprite.outline else bleed_edges(cell))
    if any(touches_border(cell) for cell in cells):
        print(f"warning: {sprite.name} reaches the edge of its cell")
    return cells
