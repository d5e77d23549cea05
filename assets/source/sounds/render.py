"""Turns a recipe into a trimmed WAV file at its mix level.

A recipe is a Csound score for instruments.orc. Its `; loudness: -20` line sets the LUFS of its loudest
400 ms, so the levels of its layers matter only against each other. The music plays at -18.
"""

import re
import tempfile
from pathlib import Path

import numpy as np

from sounds.audio import (RATE, Samples, filtered, gain, momentary_loudness, ramp, read_floats, run_tool, true_peak,
                          write_wav)

PEAK_LIMIT = -1.0
SILENCE_BELOW_PEAK = -54.0
FADE_IN = RATE // 2000
FADE_OUT = RATE // 100


def synthesise(orchestra: Path, recipe: Path) -> Samples:
    with tempfile.TemporaryDirectory() as scratch:
        raw = Path(scratch) / "effect.raw"
        run_tool("csound", "--nodisplays", "--noheader", "--format=float", "-o", raw, orchestra, recipe)
        return read_floats(raw)


def trimmed(samples: Samples) -> Samples:
    """Cuts the silence from both ends, which then lie at zero, and takes out any offset."""
    audible = np.flatnonzero(np.abs(samples) > np.abs(samples).max() * gain(SILENCE_BELOW_PEAK))
    kept = samples[audible[0]:audible[-1] + 1].copy()
    kept[:FADE_IN] *= ramp(FADE_IN)
    kept[-FADE_OUT:] *= ramp(FADE_OUT)[::-1]
    # Subtracting a constant would lift the ends off zero.
    arch = np.hanning(len(kept))
    kept -= arch * kept.sum() / arch.sum()
    return kept


def render_effect(orchestra: Path, recipe: Path, output: Path) -> None:
    loudness = re.search(r"^; loudness: (-[\d.]+)$", recipe.read_text(), re.MULTILINE)
    if not loudness:
        raise ValueError(f"{recipe.name} needs a line such as '; loudness: -20'")
    samples = trimmed(filtered(synthesise(orchestra, recipe), "highpass", 32))
    samples *= gain(float(loudness[1]) - momentary_loudness(samples).max())
    peak = true_peak(samples)
    if not peak <= PEAK_LIMIT:
        raise ValueError(f"{recipe.name} peaks at {peak:.1f} dB: lower its loudness or raise its drive")
    write_wav(output, samples)
