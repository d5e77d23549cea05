"""Writes a sprite as the game reads it: a grid of cells in NAME.png, described by NAME.yaml.

docs/assets.md lists the keys.
"""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path

import yaml
from PIL import Image

from pipeline.jobs import ASSETS

PIXELS_PER_UNIT = 2
# A larger sheet gets a palette, which takes a third of the space. The small ones hold the smooth glows,
# which would band.
LARGEST_TRUE_COLOUR_SHEET = 160 * 160


def sprite_files(name: str) -> tuple[Path, Path]:
    return ASSETS / "sprites" / f"{name}.png", ASSETS / "sprites" / f"{name}.yaml"


def write_sprite(name: str, cells: Sequence[Image.Image], headings: int = 1, keys: Mapping[str, object] = {}) -> None:
    """`cells` holds every heading of the first frame, then of the second, and so on."""
    width, height = cells[0].size
    columns = math.ceil(math.sqrt(len(cells)))
    sheet = Image.new("RGBA", (width * columns, height * math.ceil(len(cells) / columns)))
    for index, cell in enumerate(cells):
        sheet.paste(cell, (index % columns * width, index // columns * height))
    picture, description = sprite_files(name)
    if sheet.width * sheet.height > LARGEST_TRUE_COLOUR_SHEET:
        sheet = sheet.quantize(256, Image.LIBIMAGEQUANT)
    sheet.save(picture, optimize=True)
    layout = {"cell": [width, height], "headings": headings, "frames": len(cells) // headings}
    description.write_text(yaml.safe_dump({**layout, **keys}, default_flow_style=None, sort_keys=False))
