"""Filters, meters and raw files, for effects and music alike. Time runs along an array's first axis."""

import subprocess
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import signal
from scipy.io import wavfile

RATE = 44100
Samples = NDArray[np.float64]

# The K-weighting of ITU-R BS.1770 at this rate: a treble shelf, then a high-pass.
K_WEIGHTING = [
    [1.53084123, -2.65097999, 1.16907908, 1.0, -1.66365511, 0.71259543],
    [1.0, -2.0, 1.0, 1.0, -1.98916967, 0.98919904],
]


def run_tool(*command: str | Path) -> str:
    """Returns all that the command printed, and puts it in the error if the command fails."""
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if result.returncode != 0:
        raise RuntimeError(f"{command[0]} failed:\n{result.stdout}")
    return result.stdout


def write_wav(path: Path, samples: Samples) -> None:
    wavfile.write(path, RATE, np.round(samples * 32767).astype(np.int16))


def read_floats(path: Path) -> Samples:
    return np.fromfile(path, dtype=np.float32).astype(np.float64)


def gain(level: float) -> float:
    return float(10 ** (level / 20))


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-10)))


def filtered(samples: Samples, kind: str, hertz: float | tuple[float, float], order: int = 2) -> Samples:
    """`kind` is lowpass, highpass or bandpass."""
    result: Samples = signal.sosfilt(signal.butter(order, hertz, kind, fs=RATE, output="sos"), samples, axis=0)
    return result


def ramp(length: int) -> Samples:
    """Rises from 0 to 1 with no corner at either end."""
    curve: Samples = np.sin(np.linspace(0, np.pi / 2, length)) ** 2
    return curve


def momentary_loudness(samples: Samples) -> Samples:
    """LUFS of each 400 ms block, one every 100 ms. Mono counts as playing from both speakers, as in the game."""
    block, step = RATE * 4 // 10, RATE // 10
    power = signal.sosfilt(K_WEIGHTING, samples, axis=0) ** 2
    power = power.sum(axis=1) if power.ndim == 2 else 2 * power
    energy = np.cumsum(np.pad(power, (1, max(0, block - len(power)))))
    mean_power = (energy[block::step] - energy[:-block:step]) / block
    loudness: Samples = 10 * np.log10(np.maximum(mean_power, 1e-20)) - 0.691
    return loudness


def integrated_loudness(samples: Samples) -> float:
    """LUFS of the whole, with the standard's two gates to leave out silence and quiet passages."""
    def mean(blocks: Samples) -> float:
        return float(10 * np.log10(np.mean(10 ** (blocks / 10))))

    blocks = momentary_loudness(samples)
    audible = blocks[blocks > -70]
    return mean(audible[audible > mean(audible) - 10])


def true_peak(samples: Samples) -> float:
    """The highest level in dB, counting the peaks between samples."""
    return decibels(np.abs(signal.resample_poly(samples, 4, 1, axis=0)).max())
