"""Draws the paint sheet that the `Painted` texture projects on to a model from above.

A model's /*PAINT comment holds SVG elements in model units, with y = -z; they are mirrored left to right.
A /*DECALS comment is drawn over that, unmirrored. Either may use the header's variables as $NAME, and these
classes: "seam" is a panel line with a lit edge, "rivets" a dotted line, "shade" and "light" tint a panel.
"""

import io
import re
import subprocess
from string import Template

import numpy as np
from PIL import Image

from models.header import Sprite, comment_block

PIXELS_PER_GAME_UNIT = 6
GRIME_COLOUR = (16, 12, 10)
# Width and length in game units of each layer of dirt. Airflow draws the finest into streaks.
GRIME_GRAINS = ((1, 9), (3, 5), (9, 9))
STYLE = Template("""
    .seam, .seam-edge, .rivets { fill: none; stroke: #08060a; stroke-width: $line; opacity: .8 }
    .seam-edge { stroke: #fff; opacity: .18 }
    .rivets { stroke-width: $rivet; stroke-dasharray: $rivet $rivet_gap; opacity: .6 }
    .shade { fill: #000; opacity: .22 }
    .light { fill: #fff; opacity: .22 }
""")


def mirrored(elements: str) -> str:
    return f'{elements}<g transform="scale(-1 1)">{elements}</g>'


def svg_document(sprite: Sprite) -> str:
    paint, decals = (Template(comment_block(sprite.model, title)).substitute(sprite.declare)
                     for title in ("PAINT", "DECALS"))
    seam_edges = "".join(re.findall(r'<path class="seam"[^>]*>', paint)).replace('"seam"', '"seam-edge"')
    width, height = (side / sprite.zoom for side in sprite.size)
    line = (0.32 if max(sprite.size) < 100 else 0.48) / sprite.zoom
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-width / 2} {-height / 2} {width} {height}">
        <style>{STYLE.substitute(line=line, rivet=line * 1.6, rivet_gap=line * 4.5)}</style>
        {mirrored(paint)}<g transform="translate({line} {line})">{mirrored(seam_edges)}</g>{decals}</svg>"""


def grime(sprite: Sprite, size: tuple[int, int]) -> Image.Image:
    random = np.random.default_rng(1)
    width, height = sprite.size
    layers = [Image.fromarray(random.random((height // along + 2, width // across + 2), np.float32))
              for across, along in GRIME_GRAINS]
    noise = np.mean([np.asarray(layer.resize(size, Image.Resampling.BICUBIC)) for layer in layers], axis=0)
    dirt = Image.new("RGBA", size, GRIME_COLOUR)
    dirt.putalpha(Image.fromarray((np.clip((noise - 0.45) * sprite.grime, 0, 1) * 255).astype(np.uint8)))
    return dirt


def paint_sheet(sprite: Sprite) -> Image.Image:
    command = ["rsvg-convert", "--width", str(sprite.size[0] * PIXELS_PER_GAME_UNIT)]
    png = subprocess.run(command, input=svg_document(sprite).encode(), stdout=subprocess.PIPE, check=True).stdout
    paint = Image.open(io.BytesIO(png)).convert("RGBA")
    return Image.alpha_composite(paint, grime(sprite, paint.size))
