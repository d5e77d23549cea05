"""One job for each effect sprite."""

from effects import bullets, explosions, jets, lights, specks, vapour, water, wreckage
from pipeline.jobs import SOURCE, Job
from pipeline.sheet import sprite_files

COMMON = ("pipeline/sheet.py", "effects/sprite.py", "effects/paint.py", "effects/noise.py")
# Each module's sprites, and the other modules of this folder that draw them.
GROUPS = (
    (bullets.SPRITES, ["bullets"]),
    (jets.SPRITES, ["jets"]),
    (lights.SPRITES, ["lights"]),
    (specks.SPRITES, ["specks"]),
    (water.SPRITES, ["water"]),
    (wreckage.SPRITES, ["wreckage"]),
    (vapour.SPRITES, ["vapour", "volume"]),
    (explosions.SPRITES, ["explosions", "volume"]),
)


def jobs() -> list[Job]:
    found = []
    for sprites, modules in GROUPS:
        inputs = [SOURCE / path for path in (*COMMON, *(f"effects/{module}.py" for module in modules))]
        found += [Job(f"effects/{sprite.name}", inputs, sprite_files(sprite.name), sprite.write) for sprite in sprites]
    return found
