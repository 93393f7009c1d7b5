"""The papers' regressions and tables, on made-up utterances whose answers are known."""

from xml.etree import ElementTree

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict

from tutor.core.assessment import Assessment, PairCheck, Scores
from tutor.core.errors import InputError
from tutor.core.paths import MODELS
from tutor.languages.english.phones import PAPER_PAIRS
from tutor.training import evaluate
from tutor.training.evaluation.combinations import read_combinations, select_forwards
from tutor.training.evaluation.papers import Observations, drawn, printed
from tutor.training.evaluation.utterances import (
    PRONUNCIATION,
    TARGETS,
    Utterance,
    logistic,
    pronunciation_rating,
    sets_of,
)
from tutor.workflows.scoring.all_measures import MEANINGS

NAMES = [name for name in MEANINGS if name not in ("lr_class", "engine_overall")]


@pytest.fixture(scope="module")
def utterances():
    """Every expert gives 5 + `lr` − `pitch_sd`; the other measures are noise."""
    rng, made = np.random.default_rng(0), []
    for number in range(160):
        measures = dict(zip(NAMES, rng.uniform(-2, 2, len(NAMES)), strict=True))
        marks = [5 + measures["lr"] - measures["pitch_sd"]] * 5
        row = {
            "speaker": str(number // 20),
            "ratings": {"accuracy": marks, "prosodic": marks},
            "words": [{"accuracy": marks}, {"accuracy": [10] * 5}],
        }
        made.append(Utterance(row, measures))
    return made


def test_a_set_is_a_run_of_one_speaker_less_refused_takes(utterances):
    some = [utterances[0]._replace(measures={}), *utterances[1:32]]
    sets = sets_of(some, 10)
    assert sets.speakers.tolist() == [0, 0, 1]
    assert sets.values["lr"][0] == pytest.approx(np.mean([u.measures["lr"] for u in some[1:10]]))


def test_open_estimates_leave_one_speaker_out(utterances):
    sets, names = sets_of(utterances, 5), ["lr", "power_sd"]
    rows, marks = np.column_stack([sets.values[n] for n in names]), sets.values[PRONUNCIATION]
    expected = cross_val_predict(
        LinearRegression(), rows, marks, groups=sets.speakers, cv=LeaveOneGroupOut()
    )
    assert sets.open(names, PRONUNCIATION) == pytest.approx(expected)
    assert sets.open([*names, "lr"], PRONUNCIATION) == pytest.approx(expected)


def test_the_logistic_variant_recovers_a_logistic_curve():
    rows = np.column_stack([np.ones(20), np.linspace(-3, 3, 20)])
    marks = 1 / (1 + np.exp(-rows @ [0.5, 2]))
    assert logistic(rows, marks, rows) == pytest.approx(marks, abs=1e-4)


def test_selection_finds_the_measures_that_matter(utterances):
    assert sorted(select_forwards(utterances, PRONUNCIATION)) == ["lr", "pitch_sd"]


def test_the_tables_and_plots_hold_our_figures_beside_the_published(utterances):
    checks = [
        PairCheck(0, 0, member, "", chance, False, pair)
        for pair in PAPER_PAIRS
        for member, chance in zip("aaab", (0.9, 0.9, 0.9, 0.1), strict=True)
    ]
    results = [
        Assessment(status="scored", pairs=tuple(checks), scores=Scores(0, mark, 0, 9, 0, -mark, 0))
        for mark in (pronunciation_rating(row) for row, _ in utterances)
    ]
    seen = Observations(utterances, {"natives": results, "learners": results})
    best = dict.fromkeys(TARGETS, ("lr", "pitch_sd"))
    text, perfect = "\n".join(printed(seen, best)), "1.000 / 1.000 / 1.000"
    assert f"| Two raters: mean of all pairs | {perfect} | 0.491 / 0.600 |" in text
    assert "| 0.800 / 0.877 / 0.905 | 0.324 |" in text
    assert f"| **Our best:** `lr`, `pitch_sd` | {perfect} | {perfect} |" in text
    assert "| **Mean of the nine** | 50.0% | 50.0% |\n| Share of all checks | 75.0% |" in text
    assert f"`prosody` | {perfect} | 0.807 / 0.881 / 0.929 |\n| `intelligibility` | −0." in text
    assert "| English paper | 89.0% | 79.3% |" in text
    plot = ElementTree.fromstring(drawn(seen, best)[PRONUNCIATION])
    dots = [(float(d.get("cx")), float(d.get("cy"))) for d in plot.findall(".//{*}circle")]
    assert len(dots) == 160 + 32 + 16 and np.ptp(np.sum(dots, axis=1)) < 0.3


@pytest.mark.parametrize("engine", ["classic", "neural"])
def test_the_shipped_combinations_name_measures(engine):
    best = read_combinations(MODELS / "en" / engine)
    assert all(best[target] and set(best[target]) < set(NAMES) for target in TARGETS)


@pytest.mark.parametrize(
    ("sections", "plots", "cause"),
    [
        (["paper"], None, "no section 'paper'"),
        (["talks"], "plots", "belong to the section papers"),
        (["papers"], "file", "Cannot make the folder"),
        (["papers"], None, "lacks the corpus"),
    ],
)
def test_wrong_options_are_refused_before_any_scoring(tmp_path, sections, plots, cause):
    (tmp_path / "file").touch()
    with pytest.raises(InputError, match=cause):
        list(evaluate(tmp_path, engine=None, sections=sections, plots=plots and tmp_path / plots))
