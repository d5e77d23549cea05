"""Reads ABC phrases, and lays them out as a track's form says.

Each tune in an ABC file is a phrase, named by its title. Its `V:` lines name voices that band.yaml plays. Every bar
is in 4/4 and ends with one `|`.

A form has a `tempo`, an `opening` that plays once and a `loop`; either of those may be missing. Both are lists of
sections. A section is a list of phrases that play together, the shorter ones repeating to fill the longest.
"""

import re
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import yaml

from sounds.audio import run_tool

TICKS_PER_BEAT = 480
TICKS_PER_BAR = 4 * TICKS_PER_BEAT
# Downbeats are loudest and off-beats softest, and the notes of a chord start together.
PHRASE_HEADER = """X:1
M:4/4
L:1/16
K:{key}
%%propagate-accidentals octave
%%MIDI beat 112 104 92 1
%%MIDI chordattack 0
"""
PERCUSSION_VOICES = ("drums", "cymbals")
DRUM_KEYS = {
    "F": 36, "c": 38,  # Kick and snare
    "e": 50, "d": 47, "B": 45, "A": 43,  # Toms, from high to low
    "g": 42, "a": 46, "f": 51, "b": 49, "C": 57,  # Closed hat, open hat, ride and two crashes
}


@dataclass(frozen=True)
class Note:
    voice: str
    start: int
    length: int
    pitch: int
    velocity: int


@dataclass
class Passage:
    """Times are in ticks."""

    length: int = 0
    notes: list[Note] = field(default_factory=list)


@dataclass(frozen=True)
class Arrangement:
    tempo: int
    opening: Passage
    loop: Passage


def header(voice: str, key: str) -> str:
    if voice not in PERCUSSION_VOICES:
        return PHRASE_HEADER.format(key=key)
    drum_map = "".join(f"%%MIDI drummap {letter} {number}\n" for letter, number in DRUM_KEYS.items())
    return PHRASE_HEADER.format(key="C") + "%%MIDI channel 10\n" + drum_map


def read_voice(title: str, key: str, voice: str, music: str) -> Passage:
    with tempfile.TemporaryDirectory() as scratch:
        abc, midi = Path(scratch) / "voice.abc", Path(scratch) / "voice.mid"
        # The extra bar's note marks where the voice really ends, since closing rests leave no trace in MIDI.
        abc.write_text(f"{header(voice, key)}{music.strip()}\nC16|\n")
        report = run_tool("abc2midi", abc, "-NGUI", "-o", midi)
        if "Warning" in report or "Error" in report:
            raise ValueError(f"{title}, {voice}:\n{report}")
        rows = [line.split() for line in run_tool("midi2abc", "-f", midi, "-midigram").splitlines()]
    # abc2midi starts every note one tick late.
    notes = [Note(voice, int(on) - 1, int(off) - int(on) + 1, int(pitch), int(velocity))
             for on, off, _, _, pitch, velocity in (row for row in rows if len(row) == 6)]
    length = notes.pop().start
    if length != music.count("|") * TICKS_PER_BAR:
        raise ValueError(f"{title}, {voice}: the notes do not fill the bars")
    return Passage(length, notes)


def read_phrases(path: Path) -> dict[str, Passage]:
    _, *tunes = re.split(r"^X:.*\n", path.read_text(), flags=re.MULTILINE)
    phrases = {}
    for tune in tunes:
        head, *parts = re.split(r"^V:(\w+)\n", tune, flags=re.MULTILINE)
        fields = dict(re.findall(r"^([A-Z]):(.*)$", head, flags=re.MULTILINE))
        title = fields["T"]
        voices = [read_voice(title, fields["K"], voice, music) for voice, music in zip(parts[::2], parts[1::2])]
        if len({voice.length for voice in voices}) != 1:
            raise ValueError(f"{title}: the voices differ in length")
        phrases[title] = Passage(voices[0].length, [note for voice in voices for note in voice.notes])
    return phrases


def lay_out(sections: Sequence[Sequence[str]], phrases: Mapping[str, Passage]) -> Passage:
    passage = Passage()
    for section in sections:
        end = passage.length + max(phrases[title].length for title in section)
        for title in section:
            phrase = phrases[title]
            if (end - passage.length) % phrase.length:
                raise ValueError(f"{title} does not fit a whole number of times into {section}")
            for start in range(passage.length, end, phrase.length):
                passage.notes += [replace(note, start=start + note.start) for note in phrase.notes]
        passage.length = end
    return passage


def read_arrangement(form_file: Path, scores: Sequence[Path]) -> Arrangement:
    form = yaml.safe_load(form_file.read_text())
    phrases = {title: phrase for score in scores for title, phrase in read_phrases(score).items()}
    return Arrangement(form["tempo"], lay_out(form.get("opening", []), phrases), lay_out(form.get("loop", []), phrases))
