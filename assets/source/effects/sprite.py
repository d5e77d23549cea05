"""What each module of effects offers to the catalogue."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from effects.paint import OVERSAMPLE, Array, to_image
from pipeline.sheet import write_sprite


@dataclass(frozen=True)
class Sprite:
    """`draw` gives a layer for each frame, with `oversample` samples to a pixel each way."""

    name: str
    draw: Callable[[], Iterable[Array]]
    keys: Mapping[str, object] = field(default_factory=dict)
    oversample: int = OVERSAMPLE

    def write(self) -> None:
        write_sprite(self.name, [to_image(frame, self.oversample) for frame in self.draw()], keys=self.keys)
