"""Rebuilds the assets whose sources changed."""

import argparse
import fnmatch
import importlib
import sys
import time

from pipeline.jobs import SOURCE, Job


def all_jobs() -> list[Job]:
    """Each folder with a catalogue.py offers its jobs through `jobs()`."""
    folders = sorted(path.parent.name for path in SOURCE.glob("*/catalogue.py"))
    return [job for folder in folders for job in importlib.import_module(f"{folder}.catalogue").jobs()]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"], help="jobs to consider, such as 'models/jet*'")
    parser.add_argument("--check", action="store_true", help="list what is out of date, and fail if anything is")
    options = parser.parse_args()
    chosen = [job for job in all_jobs() if any(fnmatch.fnmatch(job.name, pattern) for pattern in options.patterns)]
    if not chosen:
        parser.error("no job matches")
    stale = [job for job in chosen if not job.is_current()]
    if options.check:
        for job in stale:
            print(f"out of date: {job.name}")
        return 1 if stale else 0
    for job in stale:
        start = time.monotonic()
        job.run()
        print(f"{job.name}: {time.monotonic() - start:.1f} s", flush=True)
    print(f"{len(stale)} rebuilt, {len(chosen) - len(stale)} up to date")
    return 0


if __name__ == "__main__":
    sys.exit(main())
