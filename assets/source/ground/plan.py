"""Reads a stage's drawings. Each top-level group of a section belongs to the layer named by its class.

land, rivers   outlines of dry land, and of the water cut out of it; noise roughens both
hills          height, as opacity; blurred
crags, pits    where the ground is rocky; quarries
shoals, foam   shallows away from the shore; wakes and weirs
woods, pines   where trees grow; where those trees are conifers
fields         convex polygons, to be divided among the crops
dirt           tracks and yards
paving, roads  concrete slabs, and smooth surfaces, in their own colours; both level the ground
decks, quays   polygons that stand over water at road level, as a thin plate or on a wall
markings       paint, which wears
stains         soot and oil; blurred
"""

import io
import subprocess
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
from PIL import Image
from scipy import ndimage

from ground.window import Map, Window, as_map
from pipeline.sheet import PIXELS_PER_UNIT

SVG = "{http://www.w3.org/2000/svg}"
# Distances are true up to this many units, and held there beyond it.
FARTHEST = 150


class Plan:
    def __init__(self, sections: Sequence[Path], window: Window) -> None:
        self.window = window
        self.elements = [element for path in sections for element in ElementTree.parse(path).getroot()]

    def groups(self, *layers: str) -> list[ElementTree.Element]:
        return [element for layer in layers for element in self.elements if element.get("class") == layer]

    def draw(self, layers: Sequence[str], window: Window, scale: int) -> Image.Image:
        size = window.width * scale, window.height * scale
        if not self.groups(*layers):
            return Image.new("RGBA", size)
        root = ElementTree.Element(f"{SVG}svg", viewBox=f"{window.left} {window.top} {window.width} {window.height}")
        root.extend([element for element in self.elements if element.tag == f"{SVG}defs"] + self.groups(*layers))
        command = ["rsvg-convert", "-w", str(size[0]), "-h", str(size[1])]
        drawn = subprocess.run(command, input=ElementTree.tostring(root), stdout=subprocess.PIPE, check=True)
        return Image.open(io.BytesIO(drawn.stdout)).convert("RGBA")

    def paint(self, *layers: str) -> tuple[Map, Map]:
        """Colour, and cover from 0 to 1."""
        pixels = as_map(np.asarray(self.draw(layers, self.window, PIXELS_PER_UNIT)))
        return pixels[..., :3], as_map(pixels[..., 3] / 255)

    def mask(self, *layers: str) -> Map:
        return as_map(as_map(np.asarray(self.draw(layers, self.window, PIXELS_PER_UNIT).getchannel("A"))) / 255)

    def distance(self, *layers: str) -> Map:
        """Units from the edge of the layers' shapes, positive inside."""
        wide = self.window.grown(FARTHEST)
        inside = np.asarray(self.draw(layers, wide, 1).getchannel("A")) > 127
        if inside.all() or not inside.any():
            return np.full(self.window.shape, FARTHEST if inside.any() else -FARTHEST, np.float32)
        signed = ndimage.distance_transform_edt(inside) - ndimage.distance_transform_edt(~inside)
        smooth = ndimage.gaussian_filter(as_map(np.clip(signed, -FARTHEST, FARTHEST)), 1.2)
        enlarged = Image.fromarray(smooth).resize(wide.shape[::-1], Image.Resampling.BILINEAR)
        return as_map(np.asarray(enlarged)[wide.slices(self.window)])

    def polygons(self, layer: str) -> list[Map]:
        shapes = [shape for group in self.groups(layer) for shape in group.iter(f"{SVG}polygon")]
        return [as_map([[float(part) for part in pair.split(",")] for pair in shape.attrib["points"].split()])
                for shape in shapes]
