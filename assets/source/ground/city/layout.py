"""What planning a section produces: solids to trace, paint for the ground, and pools of light."""

from dataclasses import dataclass, field
from random import Random
from xml.etree import ElementTree

from ground.noise import PERIOD
from ground.placing import Prop
from ground.plan import SVG
from ground.povray import tint
from ground.stage import LEVEL
from ground.window import Colour, Map, ramp

# How far up the screen a point moves for each unit of height. It is more than other stages use, to show the windows.
LEAN = 0.5
SODIUM = (1.0, 0.43, 0.05)
FOLIAGE = {0: (38, 70, 52), 0.4: (56, 88, 50), 0.75: (84, 104, 50), 0.93: (112, 110, 48), 1: (136, 92, 44)}


def dice_at(x: float, y: float) -> Random:
    """Dice that belong to a place. They repeat as the noise does, so that the loop joins."""
    return Random(round(x) * 10007 + round(y) % PERIOD.height)


@dataclass(frozen=True)
class Pool:
    """Light from a lamp. One that is `raised` falls on a flyover, and not on the street."""

    x: float
    y: float
    radius: float
    colour: Colour = SODIUM
    raised: bool = False


@dataclass
class Layout:
    """`solids` are lines of POV-Ray, each with the y at which it stands; `landmarks` are too large to have one.

    `paint` holds more layers for a Plan.
    """

    solids: list[tuple[float, str]] = field(default_factory=list)
    landmarks: list[str] = field(default_factory=list)
    paint: list[ElementTree.Element] = field(default_factory=list)
    pools: list[Pool] = field(default_factory=list)

    def put(self, model: str, place: Map, heading: float = 0, scale: float = 1, height: float = 0) -> None:
        """Something raised stands further south, so that its foot shows at `place`."""
        prop = Prop("level", model, place[0], place[1] + height * LEAN, heading, scale)
        self.solids.append((prop.y, prop.line(LEVEL + height)))

    def plant(self, x: float, y: float, scale: float) -> None:
        dice = dice_at(x, y)
        leaves = tint(ramp(FOLIAGE, dice.random()))
        self.solids.append((y, f"object {{ Broadleaf[{dice.randrange(4)}] pigment {{ srgb {leaves} / 255 }} "
                               f"scale {scale * dice.uniform(0.8, 1.2):.2f} rotate y * {dice.randrange(360)} "
                               f"translate <{x:.1f}, {LEVEL}, {-y:.1f}> }}"))

    def stroke(self, layer: str, points: Map, colour: str, width: float, dashes: str = "none") -> None:
        self.paint.append(ElementTree.Element(f"{SVG}polyline", {
            "class": layer, "points": " ".join(f"{x:.2f},{y:.2f}" for x, y in points), "fill": "none",
            "stroke": colour, "stroke-width": str(width), "stroke-dasharray": dashes, "stroke-linejoin": "round"}))
