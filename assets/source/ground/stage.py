"""What a stage supplies: a folder with its sections, and a stage.py that defines STAGE.

A section is NAME.svg, drawn in stage coordinates (see plan.py), with its props in NAME.yaml (see placing.py).
Its viewBox says which stretch of the stage it touches, and so which chunks an edit makes stale.
A light.inc or scenery.inc in the folder takes the place of the one in props/.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from ground.window import Colour, Map, Ramp, Window

# The height of roads, pads and decks above the sea. The camera shows this plane exactly at stage coordinates.
LEVEL = 9.0
# How far beyond its viewBox a section still matters, through shallows and shadows.
REACH = 220


@dataclass(frozen=True)
class Crop:
    colour: Colour
    between_rows: Colour
    row_spacing: float
    tramlines: bool = False
    # A prop that stands about in the field, and the share of the scattering grid's cells that hold one.
    prop: str = ""
    prop_odds: float = 0
    orchard: bool = False


@dataclass(frozen=True)
class Palette:
    """Ramps run over noise of deviation 1, except `sand` and `sea`, which run over distance from the shore."""

    meadow: Ramp
    rock: Ramp
    sand: Ramp
    sea: Ramp
    foliage: Ramp
    dirt: Colour
    undergrowth: Colour
    river: Colour
    ripples: Colour
    crops: Sequence[Crop]


@dataclass(frozen=True)
class Stage:
    """`paint` gives a chunk's picture and opacity, and `ripples` the tile that moves wherever it is not opaque."""

    folder: Path
    chunks: int
    loop_from: int
    paint: Callable[["Stage", Window], tuple[Map, Map]]
    ripples: Callable[[], Map] | None = None
    quality: int = 80

    def sections(self, window: Window) -> list[Path]:
        found = []
        for path in sorted(self.folder.glob("*.svg")):
            _, top, _, height = map(float, ElementTree.parse(path).getroot().attrib["viewBox"].split())
            if top - REACH < window.bottom and top + height + REACH > window.top:
                found.append(path)
        return found
