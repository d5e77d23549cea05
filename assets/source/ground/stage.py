"""What a stage supplies: a folder with its sections, and a stage.py that defines STAGE.

A section is NAME.svg, drawn in stage coordinates (see plan.py), with its props in NAME.yaml (see placing.py).
Its viewBox says which stretch of the stage it touches, and so which chunks an edit makes stale.
A light.inc or scenery.inc in the folder takes the place of the one in props/.
"""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from ground.window import Map, Window

# The height of roads, pads and decks above the sea. The camera shows this plane exactly at stage coordinates.
LEVEL = 9.0
# How far beyond its viewBox a section still matters, through shallows and shadows.
REACH = 220


def extent(section: Path) -> Window:
    return Window(*map(int, ElementTree.parse(section).getroot().attrib["viewBox"].split()))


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
        reaches = {path: extent(path).grown(REACH) for path in sorted(self.folder.glob("*.svg"))}
        return [path for path, reach in reaches.items() if reach.top < window.bottom and reach.bottom > window.top]
