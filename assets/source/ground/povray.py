"""Ray-traces the maps and props of one chunk."""

import subprocess
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import Image

from ground.stage import LEVEL
from ground.window import Map, Window, as_map, to_image

PROPS = Path(__file__).resolve().parent / "props"
SHEAR = 0.35
EYE = 160
# The height map spans this many units, from one unit below the sea.
HEIGHT_RANGE = 128


@dataclass(frozen=True)
class Scene:
    window: Window
    height: Map
    land: Map
    water: Map
    lines: Sequence[str]


def vector(values: Iterable[float]) -> str:
    return "<" + ", ".join(f"{value:.2f}" for value in values) + ">"


def tint(colour: Iterable[float]) -> str:
    return "<" + ", ".join(f"{channel:.0f}" for channel in colour) + ">"


def slab(macro: str, corners: Map, *arguments: str) -> str:
    """A call of a macro whose first parameter is an outline."""
    points = ", ".join(vector((x, -y)) for x, y in corners)
    outline = f"array[{len(corners)}] {{{points}}}"
    return f"{macro}({', '.join([outline, *arguments])})"


def trace(folder: Path, view: Window, options: Sequence[str]) -> None:
    rows, columns = view.shape
    command = ["povray", f"+I{PROPS / 'scene.pov'}", f"+W{columns}", f"+H{rows}", "+WT1", "-D", "-V"]
    result = subprocess.run([*command, *options], cwd=folder, capture_output=True, text=True)
    if result.returncode:
        raise RuntimeError(result.stderr[-1500:])


def read_heights(path: Path, view: Window) -> Map:
    """Turns the fog of the depth pass back into units above the sea."""
    rows, columns = view.shape
    fog = np.frombuffer(path.read_bytes()[-rows * columns * 6:], ">u2").reshape(rows, columns, 3)[..., 0] / 65536
    return as_map(EYE + np.log(1 - fog) * EYE / np.hypot(1, SHEAR))


def render(scene: Scene, view: Window, stage_folder: Path) -> tuple[Map, Map]:
    """The lit picture, and the height of what each of its pixels shows."""
    numbers = {"LEVEL": LEVEL, "SHEAR": SHEAR, "EYE": EYE, "HEIGHT_RANGE": HEIGHT_RANGE}
    for name, window in ("MAP", scene.window), ("VIEW", view):
        numbers |= {f"{name}_LEFT": window.left, f"{name}_SOUTH": -window.bottom,
                    f"{name}_WIDTH": window.width, f"{name}_HEIGHT": window.height}
    options = [f"+L{stage_folder}", f"+L{PROPS}", *(f"Declare={name}={value}" for name, value in numbers.items())]
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        levels = np.clip((scene.height + 1) * (65535 / HEIGHT_RANGE), 0, 65535)
        Image.fromarray(levels.astype(np.uint16)).save(folder / "height.png", compress_level=0)
        to_image(scene.land).save(folder / "land.png", compress_level=0)
        to_image(scene.water).save(folder / "water.png", compress_level=0)
        (folder / "placed.inc").write_text("\n".join(scene.lines) + "\n")
        trace(folder, view, [*options, "Declare=LIT=1", "+Olit.png", "+A0.2", "+AM1", "+R2", "-J"])
        trace(folder, view, [*options, "Declare=LIT=0", "+Odepth.ppm", "+FP16", "File_Gamma=1", "-A"])
        picture = as_map(np.asarray(Image.open(folder / "lit.png").convert("RGB")))
        return picture, read_heights(folder / "depth.ppm", view)
