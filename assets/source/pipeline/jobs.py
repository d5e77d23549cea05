"""Jobs that turn source text into assets, and the stamps that say which are out of date.

A stamp is a hash of a job's inputs, committed beside the result. File times would not do: a fresh
clone has arbitrary ones, and would render everything again.
"""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

SOURCE = Path(__file__).resolve().parent.parent
ASSETS = SOURCE.parent
STAMPS = SOURCE / "stamps"


@dataclass(frozen=True)
class Job:
    """`make` writes `outputs` from `inputs`, and gives the same bytes each time."""

    name: str
    inputs: Sequence[Path]
    outputs: Sequence[Path]
    make: Callable[[], None]

    @property
    def stamp(self) -> Path:
        return STAMPS / self.name

    def digest(self) -> str:
        digest = hashlib.sha256()
        for path in sorted(self.inputs):
            digest.update(hashlib.sha256(path.read_bytes()).digest())
        return digest.hexdigest() + "\n"

    def is_current(self) -> bool:
        return all(path.exists() for path in (self.stamp, *self.outputs)) and self.stamp.read_text() == self.digest()

    def run(self) -> None:
        # Hashed first, so that a source edited during a long render still counts as changed.
        digest = self.digest()
        for path in (self.stamp, *self.outputs):
            path.parent.mkdir(parents=True, exist_ok=True)
        self.make()
        self.stamp.write_text(digest)
