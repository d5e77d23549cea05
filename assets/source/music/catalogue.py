"""One job for each track: scores/NAME.abc holds its phrases, and scores/NAME.yaml puts them in order."""

from functools import partial
from pathlib import Path

from pipeline.jobs import ASSETS, SOURCE, Job

HERE = Path(__file__).resolve().parent
BAND = HERE / "band.yaml"
DRUMS = HERE / "scores" / "drums.abc"
CODE = [HERE / f"{name}.py" for name in ("score", "synthesiser", "mix", "master")] + [SOURCE / "sounds" / "audio.py"]


def make(form: Path, scores: list[Path], output: Path) -> None:
    # Imported late because SciPy is slow to load, and every build reads this catalogue.
    from music import master, mix, score
    arrangement = score.read_arrangement(form, scores)
    studio = mix.read_studio(form)
    master.write_track(mix.mix_down(arrangement, mix.read_band(BAND, form), studio), studio.quality, output)


def job(form: Path) -> Job:
    scores = [DRUMS, form.with_suffix(".abc")]
    output = ASSETS / "music" / f"{form.stem}.ogg"
    return Job(f"music/{form.stem}", [form, *scores, BAND, *CODE], [output], partial(make, form, scores, output))


def jobs() -> list[Job]:
    return [job(form) for form in sorted(HERE.glob("scores/*.yaml"))]
