"""Bakes Play Bold, from Debian's fonts-play, into a coverage atlas and a table of glyphs.

The table's first line is `EM_SIZE CAP_HEIGHT`. Each further line is one glyph, in ascending order:
`CODEPOINT X Y WIDTH HEIGHT LEFT TOP ADVANCE64`. LEFT and TOP lead from the pen, on the baseline, to the bitmap's
top left corner with y down, and the advance is in 64ths of a pixel.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from pipeline.jobs import ASSETS

TYPEFACE = "/usr/share/fonts/truetype/play/Play-Bold.ttf"
UNITS_PER_EM = 1000
CAP_HEIGHT_UNITS = 649
OVERSAMPLE = 8
PADDING = 2

# First and last code points of the runs to bake.
RUNS = (
    (0x20, 0x7E), (0xA0, 0x17F), (0x218, 0x21B), (0x2BC, 0x2BC),  # Latin
    (0x384, 0x386), (0x388, 0x38A), (0x38C, 0x38C), (0x38E, 0x3A1), (0x3A3, 0x3CE),  # Greek
    (0x400, 0x45F), (0x490, 0x493), (0x496, 0x49B), (0x4A2, 0x4A3), (0x4AE, 0x4B3),  # Cyrillic
    (0x4BA, 0x4BB), (0x4D8, 0x4D9), (0x4E8, 0x4E9),
    (0x2013, 0x2014), (0x2018, 0x201A), (0x201C, 0x201E), (0x2020, 0x2022), (0x2026, 0x2026),  # Punctuation
    (0x2039, 0x203A), (0x20AC, 0x20AC), (0x2116, 0x2116), (0x2122, 0x2122), (0x2212, 0x2212), (0x221E, 0x221E),
)
# The typeface lacks a no-break space, and whether a soft hyphen shows would depend on how Pillow was built.
STAND_INS = {0xA0: " ", 0xAD: "-"}

# The typeface has no arrows. This one points right in a unit square; the others are quarter turns of it.
ARROW_OUTLINE = ((0, 0.38), (0.48, 0.38), (0.48, 0.04), (1, 0.5), (0.48, 0.96), (0.48, 0.62), (0, 0.62))
ARROW_DEGREES = {0x2190: 180, 0x2191: 90, 0x2192: 0, 0x2193: 270}


@dataclass(frozen=True)
class Glyph:
    codepoint: int
    bitmap: Image.Image
    left: int
    top: int
    advance: float


def font_files(em_size: int) -> tuple[Path, Path]:
    return ASSETS / "fonts" / f"play-{em_size}.png", ASSETS / "fonts" / f"play-{em_size}.txt"


def typeface_glyphs(em_size: int, cap_height: int) -> list[Glyph]:
    """Drawn large and reduced, as hinting distorts shapes and rounds advances to whole pixels."""
    size = OVERSAMPLE * em_size
    font = ImageFont.truetype(TYPEFACE, size)
    unrounded = ImageFont.truetype(TYPEFACE, UNITS_PER_EM)
    # A slight stretch puts the tops of capitals on a pixel boundary, where they are crisp.
    row_height = -font.getbbox("H", anchor="ls")[1] / cap_height
    pen_x, pen_y = em_size // 2, em_size * 5 // 4
    page_size = (2 * em_size, em_size * 7 // 4)
    baseline = math.ceil(pen_y * row_height)
    area = (0, baseline - pen_y * row_height, 2 * size, baseline + (page_size[1] - pen_y) * row_height)
    glyphs = []
    for codepoint in (point for first, last in RUNS for point in range(first, last + 1)):
        character = STAND_INS.get(codepoint, chr(codepoint))
        large = Image.new("L", (2 * size, 2 * size))
        ImageDraw.Draw(large).text((pen_x * OVERSAMPLE, baseline), character, fill=255, font=font, anchor="ls")
        page = large.resize(page_size, Image.Resampling.BOX, area)
        box = page.getbbox() or (pen_x, pen_y, pen_x, pen_y)
        advance = unrounded.getlength(character) * em_size / UNITS_PER_EM
        glyphs.append(Glyph(codepoint, page.crop(box), box[0] - pen_x, box[1] - pen_y, advance))
    return glyphs


def arrow_glyphs(cap_height: int) -> list[Glyph]:
    bearing = round(cap_height / 8)
    large = OVERSAMPLE * cap_height
    arrow = Image.new("L", (large, large))
    ImageDraw.Draw(arrow).polygon([(x * large, y * large) for x, y in ARROW_OUTLINE], fill=255)
    arrow = arrow.resize((cap_height, cap_height), Image.Resampling.BOX)
    return [Glyph(codepoint, arrow.rotate(degrees), bearing, -cap_height, cap_height + 2 * bearing)
            for codepoint, degrees in ARROW_DEGREES.items()]


def pack(glyphs: Sequence[Glyph], width: int) -> tuple[dict[int, tuple[int, int]], int]:
    """Fills shelves, tallest glyph first. Gives each code point's corner and the height used."""
    corners = {}
    x = y = shelf_bottom = PADDING
    for glyph in sorted(glyphs, key=lambda glyph: -glyph.bitmap.height):
        if x + glyph.bitmap.width + PADDING > width:
            x, y = PADDING, shelf_bottom
        corners[glyph.codepoint] = (x, y)
        x += glyph.bitmap.width + PADDING
        shelf_bottom = max(shelf_bottom, y + glyph.bitmap.height + PADDING)
    return corners, shelf_bottom


def bake(em_size: int, atlas_width: int) -> None:
    cap_height = math.ceil(em_size * CAP_HEIGHT_UNITS / UNITS_PER_EM)
    glyphs = sorted(typeface_glyphs(em_size, cap_height) + arrow_glyphs(cap_height), key=lambda glyph: glyph.codepoint)
    corners, atlas_height = pack(glyphs, atlas_width)
    atlas = Image.new("L", (atlas_width, atlas_height))
    rows: list[tuple[int, ...]] = [(em_size, cap_height)]
    for glyph in glyphs:
        corner = corners[glyph.codepoint]
        atlas.paste(glyph.bitmap, corner)
        rows.append((glyph.codepoint, *corner, *glyph.bitmap.size, glyph.left, glyph.top, round(glyph.advance * 64)))
    picture, table = font_files(em_size)
    atlas.save(picture, optimize=True)
    table.write_text("".join(" ".join(map(str, row)) + "\n" for row in rows))
