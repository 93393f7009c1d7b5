import tempfile
from dataclasses import replace

import numpy as np
import pytest

from tests.speech import RATE, say
from tutor.core.assessment import Sentence, Talk
from tutor.core.errors import InputError
from tutor.core.recording import Recording
from tutor.engine import load_engine
from tutor.engine.words import bigrams_of
from tutor.languages import make_prompt
from tutor.workflows.scoring.all_measures import (
    MAX_DOMAIN_BYTES,
    MEANINGS,
    keep_domain_text,
    kept_domain_text,
    read_domain_text,
    with_all_measures,
)
from tutor.workflows.upkeep.backup import back_up, restore

TEXT = "The enzyme binds to the membrane."
OTHER = "Please open the window."
DOMAIN = f"{TEXT} We measure the enzyme. {OTHER} It’s a “thin” membrane."


@pytest.fixture(scope="module")
def engine():
    return load_engine("classic")


@pytest.fixture(scope="module")
def scored(engine):
    return engine.assess(say(TEXT), make_prompt(TEXT))


def measured(scored, **options):
    return with_all_measures(scored, say(TEXT), TEXT, **options).measures


def test_every_measure_has_a_meaning_and_nothing_else_changes(scored):
    result = with_all_measures(scored, say(TEXT), TEXT)
    assert set(MEANINGS) - set(result.measures) == {"lr_class", "engine_overall"}
    assert set(result.measures) < set(MEANINGS)
    assert np.isfinite([*result.measures.values()]).all()
    assert replace(result, measures=scored.measures) == scored


def test_a_users_text_changes_the_in_domain_measures_alone(scored):
    shipped, own = measured(scored), measured(scored, domain_text=DOMAIN)
    assert own["word_correct_domain"] >= 0.8 > shipped["word_correct_domain"]
    assert own["perplexity_domain"] < shipped["perplexity_domain"]
    assert all(own[name] == shipped[name] for name in own if not name.endswith("_domain"))


def test_other_speech_is_not_recognised_as_the_text(scored):
    result = with_all_measures(scored, say(OTHER), TEXT, domain_text=DOMAIN)
    assert result.measures["word_correct_domain"] < 0.5


def test_the_kept_text_is_the_default_until_it_is_dropped(scored):
    shipped = measured(scored)
    keep_domain_text(DOMAIN)
    assert measured(scored) == measured(scored, domain_text=DOMAIN) != shipped
    with pytest.raises(InputError):
        keep_domain_text("...")
    assert kept_domain_text() == DOMAIN
    keep_domain_text(None)
    assert kept_domain_text() is None and measured(scored) == shipped


def test_no_word_of_a_users_text_reaches_a_temporary_file(scored, tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    text = "Confidential enzyme results."
    measured(scored, domain_text=text)
    assert not list(tmp_path.iterdir())
    assert "enzyme" not in "".join(bigrams_of(text).arpa())


def test_japanese_and_refused_takes_are_left_alone(engine):
    japanese = engine.assess(say("学校"), make_prompt("学校"))
    silence = Recording(np.zeros(RATE, np.float32), RATE)
    refused = engine.assess(silence, make_prompt(TEXT))
    assert japanese.scores and with_all_measures(japanese, say("学校"), "学校") is japanese
    assert with_all_measures(refused, silence, TEXT) is refused


def test_a_talk_is_measured_over_its_scored_sentences(scored):
    first, second, skipped = say(TEXT), say(OTHER), "Nobody said this."
    recording = Recording(np.concatenate([first.samples, second.samples]), RATE)
    text = f"{TEXT} {skipped} {OTHER}"
    last = (len(text) - len(OTHER), len(text))
    sentences = (
        Sentence((0, len(TEXT)), (0, 6), "scored", 0, first.seconds, scored.scores),
        Sentence((len(TEXT) + 1, last[0] - 1), (6, 9), "skipped"),
        Sentence(last, (9, 13), "scored", first.seconds, recording.seconds, scored.scores),
    )
    talk, steps = replace(scored, talk=Talk(text, False, recording.seconds, sentences)), []
    whole = with_all_measures(
        talk, recording, "", domain_text=DOMAIN, progress=lambda *step: steps.append(step)
    ).measures
    one, other = measured(scored), with_all_measures(scored, second, OTHER).measures
    expected = (6 * one["entropy_general"] + 4 * other["entropy_general"]) / 10
    assert whole["entropy_general"] == pytest.approx(expected)
    assert whole["word_correct_domain"] >= 0.8
    assert steps == [(1, 2), (2, 2)]


@pytest.mark.parametrize("unsaid", ["酵素", "효소", "[Slide 2]", "https://example.org/enzyme"])
def test_what_a_talk_is_not_judged_on_is_not_measured(scored, unsaid):
    text, recording = TEXT.replace("binds", f"{unsaid} binds"), say(TEXT)
    sentence = Sentence((0, len(text)), (0, 6), "scored", 0, recording.seconds, scored.scores)
    talk = replace(scored, talk=Talk(text, False, recording.seconds, (sentence,)))
    assert with_all_measures(talk, recording, "").measures == measured(scored)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932", "cp1252"])
def test_a_text_file_is_read_in_any_usual_encoding(tmp_path, encoding):
    (tmp_path / "paper.txt").write_text(DOMAIN, encoding)
    assert read_domain_text(tmp_path / "paper.txt") == DOMAIN


def test_words_in_another_script_are_passed_over():
    assert bigrams_of("The 효소 helix binds.").words == ("the", "helix", "binds")
    assert bigrams_of(f"酵素の論文\n\n{DOMAIN}").words == bigrams_of(DOMAIN).words


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no words"),
        ("これは日本語です。".encode(), "must be in English"),
        (b"word " * (MAX_DOMAIN_BYTES // 5 + 1), "over the limit"),
        (b"\0\1\2\0" * 9, "not plain text"),
        (b"%PDF-1.4 obj stream", "not plain text"),
        (None, "Cannot read"),
    ],
    ids=["empty", "japanese", "large", "binary", "pdf", "missing"],
)
def test_an_unusable_file_is_refused_with_its_cause(tmp_path, content, cause):
    if content is not None:
        (tmp_path / "paper.txt").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_domain_text(tmp_path / "paper.txt")


def test_the_kept_text_comes_back_with_a_backup(records, tmp_path):
    text = "The patient needs more rest and water. " * 30
    keep_domain_text(text)
    back_up(records, tmp_path / "all.zip")
    keep_domain_text(None)
    restore(records, tmp_path / "all.zip")
    assert kept_domain_text() == text.strip()
