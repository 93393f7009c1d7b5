from dataclasses import replace

import parselmouth
import pytest
from parselmouth.praat import call

from tests.reports.builders import add_take, result_of
from tests.ui.builders import with_omission
from tutor.core.assessment import Insertion, ScoringOptions
from tutor.core.errors import InputError
from tutor.workflows.practice.praat import export_textgrid


def tiers_of(path):
    """As Praat itself reads them."""
    grid = parselmouth.read(str(path))
    return {
        call(grid, "Get tier name", tier): [
            text
            for at in range(1, call(grid, "Get number of intervals", tier) + 1)
            if (text := call(grid, "Get label of interval", tier, at))
        ]
        for tier in range(1, call(grid, "Get number of tiers") + 1)
    }


def test_praat_reads_a_japanese_take_and_its_sound(records, learner, tmp_path):
    take = add_take(records, learner, '"学校"', audio=True, faults={"ガ": "カ"})
    grid, sound = export_textgrid(records, take.id, tmp_path / "take.1")
    assert (grid.name, sound.name) == ("take.1.TextGrid", "take.1.wav")
    tiers = tiers_of(grid)
    assert (tiers["prompt"], tiers["words"], tiers["flags"]) == (['"学校"'], ["学校"], ["ガ>カ"])
    assert tiers["units"] == list("ガッコー")
    assert parselmouth.read(str(grid)).xmax == parselmouth.Sound(str(sound)).xmax == 3


def test_omissions_overlaps_and_times_past_the_end_do_no_harm(records, learner, tmp_path):
    take = add_take(records, learner, "red light", audio=True)
    extra = (Insertion(1.0, 2.0, "AH"), Insertion(1.5, 9.0, ""))
    result = replace(with_omission(result_of("red light"), 0), insertions=extra)
    records.takes.set_assessment(take.id, result, ScoringOptions())
    tiers = tiers_of(export_textgrid(records, take.id, tmp_path / "a.TextGrid")[0])
    assert (tiers["words"], tiers["insertions"]) == (["light"], ["AH", "?"])


def test_nothing_is_written_without_the_audio(records, learner, tmp_path):
    with pytest.raises(InputError, match="Cannot read"):
        export_textgrid(records, add_take(records, learner, "red").id, tmp_path / "a")
    assert not list(tmp_path.iterdir())
