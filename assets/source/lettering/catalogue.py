"""The jobs that make the fonts, the logo and the icon."""

from functools import partial

from lettering import font, logo
from pipeline.jobs import SOURCE, Job
from pipeline.sheet import sprite_files

ATLAS_WIDTHS = {16: 256, 32: 512, 72: 1024}
FONT_INPUTS = [SOURCE / "lettering/font.py"]
LOGO_INPUTS = [SOURCE / f"{module}.py" for module in (
    "lettering/logo", "lettering/letterforms", "lettering/metal", "lettering/storm", "effects/paint", "effects/noise")]


def jobs() -> list[Job]:
    return [
        *(Job(f"lettering/play-{size}", FONT_INPUTS, font.font_files(size), partial(font.bake, size, width))
          for size, width in ATLAS_WIDTHS.items()),
        Job("lettering/logo", [*LOGO_INPUTS, SOURCE / "pipeline/sheet.py"], sprite_files("logo"), logo.write_logo),
        Job("lettering/icon", LOGO_INPUTS, [logo.ICON], logo.write_icon),
    ]
