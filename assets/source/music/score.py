"""Reads ABC phrases, and lays them out as a track's form says.

Each tune in an ABC file is a phrase, named by its title. Its `V:` lines name voices that the band plays. It is in
4/4 and counts in sixteenth notes unless it has `M:` and `L:` lines. Every bar ends with one `|`.

A form has a `tempo` in quarter notes, an `opening` that plays once and a `loop`; either of those may be missing. Both
are lists of sections. A section is a list of phrases that play together, the shorter ones repeating to fill the
longest. `chorus+2` is the phrase `chorus`, two semitones higher. mix.py reads a form's other keys.
"""

import re
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from pathlib import Path

import yaml

from sounds.audio import run_tool

TICKS_PER_BEAT = 480
TICKS_PER_WHOLE_NOTE = 4 * TICKS_PER_BEAT
# Downbeats are loudest and off-beats softest, and the notes of a chord start together.
PHRASE_HEADER = """X:1
M:{M}
L:{L}
K:{K}
%%propagate-accidentals octave
%%MIDI beat 112 104 92 {pulse}
%%MIDI chordattack 0
"""
DEFAULT_FIELDS = {"M": "4/4", "L": "1/16"}
COMPOUND_METRES = ("6/8", "9/8", "12/8")
MIDDLE_C = 60
LETTERS = "C D EF G A Bc d ef g a b"  # By semitones from middle C
DRUM_KEYS = {
    "F": 36, "c": 38,  # Kick and snare
    "e": 50, "d": 47, "B": 45, "A": 43,  # Toms, from high to low
    "g": 42, "a": 46, "f": 51, "b": 49, "C": 57,  # Closed hat, open hat, ride and two crashes
}
HAND_KEYS = {
    "C": 64, "D": 63, "E": 62,  # Congas: low, open and slapped
    "F": 61, "G": 60,  # Bongos, low and high
    "A": 75, "B": 56, "c": 39, "d": 76,  # Claves, cowbell, clap and wood block
    "e": 54, "f": 70, "g": 81,  # Tambourine, maracas and triangle
}
PERCUSSION_VOICES = {"drums": DRUM_KEYS, "cymbals": DRUM_KEYS, "hands": HAND_KEYS, "shaker": HAND_KEYS}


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


def header(voice: str, fields: Mapping[str, str]) -> str:
    key = "C" if voice in PERCUSSION_VOICES else fields["K"]
    return PHRASE_HEADER.format_map({**fields, "K": key, "pulse": 3 if fields["M"] in COMPOUND_METRES else 1})


def sounding_key(voice: str, written: int) -> int:
    """abc2midi's own drummap would not do: it maps a note-off twice if one drum's key is another's letter."""
    return PERCUSSION_VOICES[voice][LETTERS[written - MIDDLE_C]] if voice in PERCUSSION_VOICES else written


def read_voice(fields: Mapping[str, str], voice: str, music: str) -> Passage:
    title, bar = fields["T"], Fraction(fields["M"])
    with tempfile.TemporaryDirectory() as scratch:
        abc, midi = Path(scratch) / "voice.abc", Path(scratch) / "voice.mid"
        # The extra bar's note marks where the voice really ends, since closing rests leave no trace in MIDI.
        abc.write_text(f"{header(voice, fields)}{music.strip()}\nC{bar / Fraction(fields['L'])}|\n")
        report = run_tool("abc2midi", abc, "-NGUI", "-o", midi)
        if "Warning" in report or "Error" in report:
            raise ValueError(f"{title}, {voice}:\n{report}")
        rows = [line.split() for line in run_tool("midi2abc", "-f", midi, "-midigram").splitlines()]
    # abc2midi starts every note one tick late.
    notes = [Note(voice, int(on) - 1, int(off) - int(on) + 1, sounding_key(voice, int(pitch)), int(velocity))
             for on, off, _, _, pitch, velocity in (row for row in rows if len(row) == 6)]
    length = notes.pop().start
    if length != music.count("|") * bar * TICKS_PER_WHOLE_NOTE:
        raise ValueError(f"{title}, {voice}: the notes do not fill the bars")
    return Passage(length, notes)


def read_phrases(path: Path) -> dict[str, Passage]:
    _, *tunes = re.split(r"^X:.*\n", path.read_text(), flags=re.MULTILINE)
    phrases = {}
    for tune in tunes:
        head, *parts = re.split(r"^V:(\w+)\n", tune, flags=re.MULTILINE)
        fields = DEFAULT_FIELDS | dict(re.findall(r"^([A-Z]):(.*)$", head, flags=re.MULTILINE))
        title = fields["T"]
        voices = [read_voice(fields, voice, music) for voice, music in zip(parts[::2], parts[1::2])]
        if len({voice.length for voice in voices}) != 1:
            raise ValueError(f"{title}: the voices differ in length")
        phrases[title] = Passage(voices[0].length, [note for voice in voices for note in voice.notes])
    return phrases


def find_phrase(name: str, phrases: Mapping[str, Passage]) -> Passage:
    """`name` is a title, perhaps followed by the semitones to transpose it by."""
    title, *shift = re.split(r"(?=[+-]\d+$)", name)
    phrase, semitones = phrases[title], sum(map(int, shift))
    return Passage(phrase.length, [note if note.voice in PERCUSSION_VOICES else
                                   replace(note, pitch=note.pitch + semitones) for note in phrase.notes])


def lay_out(sections: Sequence[Sequence[str]], phrases: Mapping[str, Passage]) -> Passage:
    passage = Passage()
    for section in sections:
        together = [find_phrase(title, phrases) for title in section]
        end = passage.length + max(phrase.length for phrase in together)
        for title, phrase in zip(section, together):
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
