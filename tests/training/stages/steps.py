"""Stages for the runner's tests. They run in other processes, so they must be importable."""


def count_lines(work):
    return len((work.corpora / "text").read_text().splitlines())


def multiply(work, factor):
    if (work.corpora / "power cut").exists():
        raise SystemExit(1)
    return factor * work.result("count")
