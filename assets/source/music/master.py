"""Limits a mix, cuts its loop and encodes it. Writes it only if the decoded result measures up."""

import shutil
import tempfile
from pathlib import Path

import numpy as np
from scipy import ndimage
from scipy.io import wavfile

from music.mix import TAIL, Mix
from sounds.audio import RATE, Samples, decibels, gain, integrated_loudness, ramp, run_tool, true_peak, write_wav

LOUDNESS = -18.0
LOUDNESS_TOLERANCE = 0.5
PEAK_LIMIT = -1.5
# Well under the limit, because encoding moves peaks.
LIMITER_CEILING = -4.0
LIMITER_WINDOW = RATE // 100 + 1
SILENCE = -56.0
# Music kept after the loop's end: the join is checked against it, and the encoder never sees an edge there.
RUN_OUT = RATE // 4
# Against the music's own level: how much the two sides of the join may differ, before encoding and after.
JOIN_LIMIT = -60.0
ENCODED_JOIN_LIMIT = -12.0
STREAM_SERIAL = 1990


def limited(samples: Samples) -> Samples:
    """Eases the level down around each peak. It looks only a window each way, so what repeats still repeats."""
    allowed = 1 / np.maximum(np.abs(samples).max(axis=1) / gain(LIMITER_CEILING), 1)
    eased = ndimage.uniform_filter1d(ndimage.minimum_filter1d(allowed, LIMITER_WINDOW), LIMITER_WINDOW)
    result: Samples = samples * eased[:, np.newaxis]
    return result


def join_error(samples: Samples, loop: range) -> float:
    """How far the music at the loop's start is from that which would have followed its end, in dB."""
    start, end = (samples[at:at + RUN_OUT // 2] for at in (loop.start, loop.stop))
    return decibels(float(np.std(start - end) / np.std(end)))


def check(name: str, source: Samples, decoded: Samples, loop: range) -> None:
    faults = []
    if len(decoded) != len(source):
        faults.append("encoding changed its length")
    if not abs((loudness := integrated_loudness(decoded)) - LOUDNESS) <= LOUDNESS_TOLERANCE:
        faults.append(f"its loudness is {loudness:.1f} LUFS")
    if not (peak := max(true_peak(source), true_peak(decoded))) <= PEAK_LIMIT:
        faults.append(f"its true peak is {peak:.1f} dB")
    if loop:
        for samples, limit in ((source, JOIN_LIMIT), (decoded, ENCODED_JOIN_LIMIT)):
            if not (error := join_error(samples, loop)) <= limit:
                faults.append(f"its loop joins with an error of {error:.1f} dB, over {limit} dB")
    if faults:
        raise ValueError(f"{name}: {'; '.join(faults)}")


def write_track(mix: Mix, quality: float, output: Path) -> None:
    # The loop starts a little way into its first pass, once the opening's tail has died. It ends as far into the
    # second, and so contains its own tail.
    loop_start = mix.opening_length + TAIL
    loop = range(loop_start, loop_start + mix.loop_length)
    samples = mix.samples[:loop.stop + RUN_OUT]
    samples = limited(samples * gain(LOUDNESS - integrated_loudness(samples)))
    if not loop:
        samples = samples[:np.flatnonzero(np.abs(samples).max(axis=1) > gain(SILENCE))[-1]]
    samples[-(RUN_OUT // 2):] *= ramp(RUN_OUT // 2)[::-1, np.newaxis]
    comments = [f"--comment=LOOPSTART={loop.start}", f"--comment=LOOPLENGTH={len(loop)}"] if loop else []
    with tempfile.TemporaryDirectory() as scratch:
        wav, ogg = Path(scratch) / "track.wav", Path(scratch) / "track.ogg"
        write_wav(wav, samples)
        run_tool("oggenc", f"--quality={quality}", f"--serial={STREAM_SERIAL}", *comments, "-o", ogg, wav)
        run_tool("oggdec", "-o", wav, ogg)
        check(output.name, samples, wavfile.read(wav)[1] / 32768, loop)
        shutil.copyfile(ogg, output)
