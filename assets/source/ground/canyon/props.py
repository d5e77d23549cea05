"""Ray-traces a chunk's props alone, and the shadows that they cast on the land.

A `level` prop stands at the height of the plain, even over a gorge, and a `grounded` one on whatever is there.
"""

import tempfile
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from ground.canyon.daylight import SHEAR, SUN
from ground.placing import Prop, placed
from ground.povray import PROPS, trace
from ground.window import Map, Window, as_map
from pipeline.sheet import PIXELS_PER_UNIT

HERE = Path(__file__).resolve().parent
# The height map spans this many units, half of them below the plain.
HEIGHT_RANGE = 256


def corners(name: str, window: Window) -> str:
    return (f"#declare {name}_CORNER = <{window.left}, 0, {-window.bottom}>;"
            f"#declare {name}_SIZE = <{window.width}, 1, {window.height}>;")


def trace_props(props: Sequence[Prop], height: Map, window: Window, view: Window) -> tuple[Map | None, Map]:
    """The props over `view`, with their opacity, if there are any; and over `window`, where they let the sun by."""
    lines = list(placed(props, window, height, {"level": 0}))
    if not lines:
        return None, as_map(1)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        levels = (height[::PIXELS_PER_UNIT, ::PIXELS_PER_UNIT] / HEIGHT_RANGE + 0.5) * 65535
        Image.fromarray(levels.astype(np.uint16)).save(folder / "height.png", compress_level=0)
        (folder / "placed.inc").write_text("\n".join(lines) + "\n")
        (folder / "setting.inc").write_text(
            f"{corners('MAP', window)}{corners('VIEW', view)}#declare SUN = <{SUN[0]}, {SUN[2]}, {-SUN[1]}>;"
            f"#declare SHEAR = {SHEAR};#declare HEIGHT_RANGE = {HEIGHT_RANGE};\n")
        options = [f"+I{HERE / 'scene.inc'}", f"+L{HERE}", f"+L{PROPS}", "+A0.25", "+AM1", "+R2", "-J"]
        trace(folder, view, [*options, "Declare=LIT=1", "+UA", "+Oprops.png"])
        trace(folder, window, [*options, "Declare=LIT=0", f"+W{window.width}", f"+H{window.height}", "+Osun.png"])
        sun = Image.open(folder / "sun.png").convert("L").resize(window.shape[::-1], Image.Resampling.BICUBIC)
        return as_map(np.asarray(Image.open(folder / "props.png"))), as_map((as_map(np.asarray(sun)) / 255) ** 2)
