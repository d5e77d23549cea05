"""The kinds of ordinary building. Each is raised on a lot of a given half width, half depth and height."""

from collections.abc import Callable

import numpy as np

from ground.city.solids import Structure, box, oval, rectangle, shrunk
from ground.window import Map, as_map

Builder = Callable[[Structure, float, float, float], None]

ROOF_KITS = 12
KIT_SPACING = 10.5
# The shares of its height at which a tower may step in.
SETBACKS = ([0.0, 1.0], [0.0, 0.75, 1.0], [0.0, 0.6, 0.84, 1.0])


def pitched_roof(house: Structure, wide: float, deep: float, eaves: float, hip: float, tiles: str) -> float:
    """The ridge runs along x, and stops `hip` short of each end. Returns its height."""
    ridge = eaves + deep * 0.72
    house.skin(rectangle(wide + 0.5, deep + 0.9), eaves - 0.3, rectangle(wide - hip, 0.01), ridge, tiles)
    house.parts.append(box((hip - wide, ridge - 0.3, -0.45), (wide - hip, ridge + 0.3, 0.45), "Mortar"))
    for side in -1, 1:
        for x in np.arange(4 + hip / 2 - wide, wide - 3 - hip / 2, 6.5):
            fitting = house.dice.choice(["Dormer", "Dormer", "RoofLight", "", "", "", "", ""])
            if fitting:
                house.put(fitting, x, eaves + deep * 0.25, side * deep * 0.66, 90 + side * 90)
    house.put("ChimneyStack", house.dice.choice([-1, 1]) * (wide - hip - 1), ridge - 2.5, house.dice.uniform(-2, 2))
    return ridge


def villa(house: Structure, wide: float, deep: float, height: float) -> None:
    walls, tiles = house.any_of("Stucco"), house.any_of(house.dice.choice(["Tiles", "Slates"]))
    wide, deep = wide - 3, deep - 2
    house.walls(rectangle(wide, deep), 0, height, walls, "HomeLights", 0.45)
    pitched_roof(house, wide, deep, height, house.dice.choice([0, deep * 0.8]), tiles)
    wing = Structure(house.heading + 90, house.dice)
    wing.walls(rectangle(7, 5), 0, height - 1, walls, "HomeLights", 0.45)
    pitched_roof(wing, 7, 5, height - 1, house.dice.choice([0, 4]), tiles)
    side = house.dice.choice([-1, 1])
    house.put("union {" + "\n".join(wing.parts) + "}", side * (wide - 5.2), 0, deep - 2, 90)
    house.put(house.any_of("GardenKit"), -side * (wide - 6), 0, deep + 7.5)
    house.parts.append(box((wide + 2.4, 0, -deep - 4), (wide + 3.8, 2.6, deep + 12), "Hedge"))
    house.parts.append(box((-side * 3 - 3, 0, -deep - 7), (-side * 3 + 3, 0.1, -deep), "Concrete"))


def townhouse(house: Structure, wide: float, deep: float, height: float) -> None:
    house.walls(rectangle(wide, deep), 0, height, house.any_of("Stucco"), "HomeLights", 0.5)
    tiles = house.any_of("Slates" if house.dice.random() < 0.15 else "Tiles")
    pitched_roof(house, wide, deep, height, house.dice.choice([0, 0, min(wide, deep) * 0.7]), tiles)


def mansion(house: Structure, wide: float, deep: float, height: float) -> None:
    """Stone, under a mansard roof."""
    outline, zinc = rectangle(wide, deep), house.any_of("Slates")
    house.walls(outline, 0, height, house.any_of("Ashlar"), "HomeLights", 0.42)
    house.skin(shrunk(outline, -0.7), height, shrunk(outline, 0.5), height + 0.1, "Mortar")
    house.skin(shrunk(outline, 0.5), height, shrunk(outline, 3.6), height + 5.5, zinc)
    house.skin(shrunk(outline, 3.6), height + 5.5, rectangle(max(wide - deep, 0.5), 0.01), height + 8.5, "Zinc")
    for side in -1, 1:
        for x in np.linspace(5 - wide, wide - 5, round(wide / 4.5)):
            house.put("Dormer", x, height + 1.6, side * (deep - 2), 90 + side * 90)
        house.put("ChimneyStack", side * (wide - 2), height + 5, house.dice.uniform(-4, 4), 0, 1.3)


def flat_roof(house: Structure, outline: Map, height: float, walls: str) -> None:
    inner = shrunk(outline, 1.1)
    house.skin(outline, height, outline, height + 1, walls)
    house.skin(outline, height + 1, inner, height + 1, "Mortar")
    house.cap(outline, height, house.any_of("Felt"))


def clutter(house: Structure, wide: float, deep: float, height: float, odds: float = 0.5) -> None:
    columns, rows = (max(1, int((2 * half - 3) / KIT_SPACING)) for half in (wide, deep))
    for column in range(columns):
        for row in range(rows):
            if house.dice.random() < odds:
                house.put(f"RoofKit[{house.dice.randrange(ROOF_KITS)}]", (column - (columns - 1) / 2) * KIT_SPACING,
                          height, (row - (rows - 1) / 2) * KIT_SPACING, house.dice.randrange(4) * 90)


def bare_block(house: Structure, wide: float, deep: float, height: float) -> None:
    """Its roof is left clear, for a gun to stand on."""
    walls, outline = house.any_of(house.dice.choice(["Brick", "Ashlar"])), rectangle(wide, deep)
    house.walls(outline, 0, height, walls, house.any_of("OfficeLights"), house.dice.choice([0.15, 0.4]))
    flat_roof(house, outline, height, walls)


def block(house: Structure, wide: float, deep: float, height: float) -> None:
    bare_block(house, wide, deep, height)
    clutter(house, wide, deep, height)
    if house.dice.random() < 0.3 and wide > 12:
        is_reversed = np.cos(np.radians(house.heading)) < 0
        house.put(house.any_of("Billboards"), 0, height, (deep - 2) * (1 if is_reversed else -1), 180 * is_reversed)


def crown(house: Structure, outline: Map, height: float, walls: str) -> None:
    wide, deep = outline.max(0)
    kind = house.dice.random()
    if kind < 0.22:
        house.skin(shrunk(outline, 2), height, outline * 0.02, height + wide * 1.1, house.any_of("Spires"))
        house.put("Aerial", 0, height + wide, 0)
    elif kind < 0.34 and min(wide, deep) > 13:
        house.put("Helipad", 0, height, 0, -house.heading, min(wide, deep) / 15)
    else:
        clutter(house, wide * 0.85, deep * 0.85, height, 0.7)
        house.put("Aerial", wide * 0.5, height, deep * 0.5)
    if house.dice.random() < 0.55:
        house.skin(shrunk(outline, -0.5), height + 0.4, shrunk(outline, 0.2), height + 1.6, house.any_of("Neon"))
    flat_roof(house, outline, height, walls)


def tower(house: Structure, wide: float, deep: float, height: float) -> None:
    """A podium, then a shaft that steps in as it rises."""
    podium = house.dice.uniform(8, 16)
    bare_block(house, wide, deep, podium)
    wide, deep = wide - 2, deep - 2
    outline = house.dice.choice([rectangle(wide, deep), rectangle(wide, deep), rectangle(wide, deep, 6),
                                 oval(wide, deep)])
    walls, pier = house.dice.choice([(house.any_of("Curtain"), 0.1), (house.any_of("Ashlar"), 0.36)])
    lights = house.any_of("OfficeLights")
    levels = podium + (height - podium) * as_map(house.dice.choice(SETBACKS))
    for bottom, top in zip(levels, levels[1:-1]):
        house.walls(outline, bottom, top, walls, lights, pier)
        flat_roof(house, outline, top, walls)
        outline = shrunk(outline, 3.6)
    house.walls(outline, levels[-2], height, walls, lights, pier)
    crown(house, outline, height, walls)


def factory(house: Structure, wide: float, deep: float, height: float) -> None:
    """A shed under a row of glazed ridges."""
    house.walls(rectangle(wide, deep), 0, height, house.any_of("Brick"), house.any_of("OfficeLights"), 0.35)
    teeth, sheeting = max(2, round(wide / 6)), house.any_of("Sheeting")
    half = wide / teeth
    for x in np.linspace(half - wide, wide - half, teeth):
        ridge = as_map(rectangle(0.01, deep - 0.1) + (x + half * 0.3, 0))
        house.skin(as_map(rectangle(half, deep) + (x, 0)), height, ridge, height + 4, sheeting)
        house.parts.append(box((x + half * 0.45, height, 3 - deep), (x + half * 0.75, height + 3.3, deep - 3),
                               house.dice.choice(["LitGlass", "Glass", "Glass"])))
        house.put("Cowl", x - half * 0.3, height + 2, house.dice.uniform(3 - deep, deep - 3))


BUILDERS: dict[str, Builder] = {
    build.__name__: build for build in (villa, townhouse, mansion, bare_block, block, tower, factory)}
