"""Plays notes on one General MIDI instrument through FluidSynth, with no effects."""

import struct
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from music.score import TICKS_PER_BEAT, Note
from sounds.audio import RATE, Samples, read_floats, run_tool

SOUND_FONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")
NOTE_OFF, NOTE_ON, CONTROL, PROGRAM, BEND = 0x80, 0x90, 0xB0, 0xC0, 0xE0
MODULATION = 1
DRUM_CHANNEL = 9
RELEASE_BEATS = 8

Event = tuple[int, bytes]


@dataclass(frozen=True)
class Patch:
    """band.yaml explains the fields."""

    program: int
    intervals: Sequence[int] = (0,)
    cents: int = 0
    gate: float = 0.96
    vibrato: int = 0
    drum_keys: Sequence[int] = ()


def note_events(note: Note, patch: Patch, channel: int) -> Iterator[Event]:
    # A long note is cut short by no more than an eighth note would be.
    end = note.start + note.length - round((1 - patch.gate) * min(note.length, TICKS_PER_BEAT // 2))
    for interval in patch.intervals:
        yield note.start, bytes([NOTE_ON | channel, note.pitch + interval, note.velocity])
        yield end, bytes([NOTE_OFF | channel, note.pitch + interval, 0])
    if patch.vibrato and note.length > TICKS_PER_BEAT:
        yield note.start + TICKS_PER_BEAT * 2 // 3, bytes([CONTROL | channel, MODULATION, patch.vibrato])
        yield end, bytes([CONTROL | channel, MODULATION, 0])


def variable_length(number: int) -> bytes:
    groups = [number & 0x7F]
    while number := number >> 7:
        groups.append(number & 0x7F | 0x80)
    return bytes(reversed(groups))


def midi_file(notes: Sequence[Note], patch: Patch, tempo: int) -> bytes:
    channel = DRUM_CHANNEL if patch.drum_keys else 0
    bend = 8192 + 8192 * patch.cents // 200
    events = [
        (0, b"\xff\x51\x03" + round(60e6 / tempo).to_bytes(3, "big")),
        (0, bytes([PROGRAM | channel, patch.program])),
        (0, bytes([BEND | channel, bend & 0x7F, bend >> 7])),
    ]
    # At one tick this sorts note-offs before note-ons, so a repeated note is not silenced by the last one's end.
    events += sorted(event for note in notes for event in note_events(note, patch, channel))
    events.append((events[-1][0] + RELEASE_BEATS * TICKS_PER_BEAT, b"\xff\x2f\x00"))
    previous_ticks = [0] + [tick for tick, _ in events]
    track = b"".join(variable_length(tick - last) + message for (tick, message), last in zip(events, previous_ticks))
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, TICKS_PER_BEAT, b"MTrk", len(track)) + track


def perform(notes: Sequence[Note], patch: Patch, tempo: int, length: int) -> Samples:
    """Returns `length` stereo samples."""
    samples = np.zeros((length, 2))
    if notes:
        with tempfile.TemporaryDirectory() as scratch:
            midi, raw = Path(scratch) / "part.mid", Path(scratch) / "part.raw"
            midi.write_bytes(midi_file(notes, patch, tempo))
            run_tool("fluidsynth", "-ni", "--reverb=0", "--chorus=0", "-o", "synth.dynamic-sample-loading=1",
                     "-r", str(RATE), "-T", "raw", "-O", "float", "-F", raw, SOUND_FONT, midi)
            played = read_floats(raw).reshape(-1, 2)[:length]
        samples[:len(played)] = played
    return samples
