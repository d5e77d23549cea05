"""Records each player of the band, sets its level by measurement, and adds echo and reverb.

A form may have a `band` of its own, written as in band.yaml, whose players take over the voices that they read. Its
`studio` may set any field of Studio.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import yaml
from scipy import signal

from music.score import TICKS_PER_BEAT, Arrangement, Note, Passage
from music.synthesiser import Patch, perform
from sounds.audio import RATE, Samples, filtered, gain, integrated_loudness, ramp

# Every note, echo and reverb tail has died this long after a passage ends.
TAIL = 4 * RATE
ECHO_REPEATS = 4
ECHO_FEEDBACK = 0.42


@dataclass(frozen=True)
class Player:
    """band.yaml explains the fields."""

    voice: str
    patch: Patch
    level: float
    band: tuple[float, float]
    pan: float = 0
    drive: float = 0
    echo: float = 0
    reverb: float = 0

    def plays(self, note: Note) -> bool:
        return note.voice == self.voice and (not self.patch.drum_keys or note.pitch in self.patch.drum_keys)


@dataclass(frozen=True)
class Studio:
    """`quality` is the Vorbis encoder's, from 0 to 10."""

    reverb_seconds: float = 1.5
    echo_beats: float = 0.75
    quality: float = 4


@dataclass(frozen=True)
class Mix:
    """The opening, then the loop twice over, then the tail. Lengths are in samples."""

    samples: Samples
    opening_length: int
    loop_length: int


def players(band: Mapping[str, Any]) -> list[Player]:
    return [Player(patch=Patch(**keys.pop("patch")), **keys) for keys in band.values()]


def read_band(house_band: Path, form: Path) -> list[Player]:
    guests = players(yaml.safe_load(form.read_text()).get("band", {}))
    taken = {guest.voice for guest in guests}
    return [player for player in players(yaml.safe_load(house_band.read_text())) if player.voice not in taken] + guests


def read_studio(form: Path) -> Studio:
    return Studio(**yaml.safe_load(form.read_text()).get("studio", {}))


def duration(ticks: float, tempo: int) -> int:
    return round(ticks / TICKS_PER_BEAT * 60 / tempo * RATE)


def record(player: Player, passage: Passage, tempo: int) -> Samples:
    notes = [note for note in passage.notes if player.plays(note)]
    return perform(notes, player.patch, tempo, duration(passage.length, tempo) + TAIL)


def stem(player: Player, arrangement: Arrangement) -> Samples | None:
    """One player's share of the mix before echo and reverb, or None if it has no notes."""
    if not any(player.plays(note) for note in arrangement.opening.notes + arrangement.loop.notes):
        return None
    opening = record(player, arrangement.opening, arrangement.tempo)
    loop = record(player, arrangement.loop, arrangement.tempo)
    if not opening.any() and not loop.any():
        raise ValueError(f"{player.patch} makes no sound for the notes of {player.voice}")
    # Laying one recording down twice makes the repeat exact, with the first pass's tail ringing into the second.
    start, length = len(opening) - TAIL, len(loop) - TAIL
    samples = np.pad(opening, ((0, 2 * length), (0, 0)))
    for offset in (start, start + length):
        samples[offset:offset + len(loop)] += loop
    samples /= np.abs(samples).max()
    if player.drive:
        samples = np.tanh(samples * player.drive)
    angle = (player.pan + 1) * np.pi / 4
    samples = filtered(samples, "bandpass", player.band) * [np.cos(angle), np.sin(angle)]
    return samples * gain(player.level - integrated_loudness(samples))


def echo(send: Samples, beats: float, tempo: int) -> Samples:
    """Dulled repeats in time with the music, on alternate sides."""
    delay = duration(beats * TICKS_PER_BEAT, tempo)
    source = filtered(send.mean(axis=1), "bandpass", (350, 4000))
    repeats = np.zeros_like(send)
    for index in range(ECHO_REPEATS):
        offset = (index + 1) * delay
        repeats[offset:, index % 2] += source[:-offset] * ECHO_FEEDBACK ** index
    return repeats


def reverb(send: Samples, seconds: float) -> Samples:
    """A plate: noise that dies by 60 dB, the treble sooner, and differs between the sides."""
    time = np.arange(round(seconds * RATE))[:, np.newaxis] / RATE
    noise = np.random.RandomState(1990).standard_normal((len(time), 2))
    decay = 10 ** (-3 * time / seconds)
    response: Samples = filtered(noise, "bandpass", (250, 3000)) * decay
    response += filtered(noise, "bandpass", (3000, 8000)) * decay ** 2
    onset = RATE // 30
    response[:onset] *= ramp(onset)[:, np.newaxis]
    response /= np.sqrt((response ** 2).sum(axis=0))
    wet: Samples = signal.oaconvolve(send.mean(axis=1, keepdims=True), response, axes=0)
    return wet[:len(send)]


def mix_down(arrangement: Arrangement, band: Sequence[Player], studio: Studio) -> Mix:
    for note in arrangement.opening.notes + arrangement.loop.notes:
        if not any(player.plays(note) for player in band):
            raise ValueError(f"nobody in the band plays {note}")
    opening_length = duration(arrangement.opening.length, arrangement.tempo)
    loop_length = duration(arrangement.loop.length, arrangement.tempo)
    dry, echo_send, reverb_send = np.zeros((3, opening_length + 2 * loop_length + TAIL, 2))
    for player in band:
        if (samples := stem(player, arrangement)) is not None:
            dry += samples
            echo_send += samples * player.echo
            reverb_send += samples * player.reverb
    echoes = echo(echo_send, studio.echo_beats, arrangement.tempo)
    return Mix(dry + echoes + reverb(reverb_send, studio.reverb_seconds), opening_length, loop_length)
