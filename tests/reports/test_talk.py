from dataclasses import replace

import pytest
from pytest import approx

from tests.reports.talks import GAP, SCRIPT, talk_of
from tests.ui.builders import UNIT_SECONDS, with_omission
from tutor.core.assessment import Aside, Pause, Stretch
from tutor.core.errors import InputError
from tutor.reports.talk import along, compare, delivery_of, figures_of, weak_sounds, weak_words

# The words of SCRIPT, by their places.
THE, RIVER, READ, REPORT, LIGHT, RED, LAST_LIGHT = 0, 1, 5, 7, 9, 11, 16


def test_passages_slide_a_sentence_at_a_time_and_weigh_by_words():
    result = talk_of("Go. We go home. " * 4, scores=(40.0, 80.0), skipped={7})
    assert [each.pronunciation for each in along(result, 1)] == [40, 80] * 3 + [40]
    first, second, _ = along(result, 5)
    assert first.sentences == (0, 1, 2, 3, 4) and second.start == result.talk.sentences[1].start
    assert first.pronunciation == approx((3 * 40 + 6 * 80) / 9)
    assert first.intelligibility == approx(50 + first.pronunciation / 2)
    (whole,) = along(result, 10)
    assert len(whole.sentences) == 7


@pytest.mark.parametrize(
    ("text", "count", "units", "name"),
    [("We go. We go.", 4, 8, "words"), ("学校です。学校です。", 12, 12, "morae")],
)
def test_pace_counts_what_the_language_counts(text, count, units, name):
    delivery, seconds = delivery_of(talk_of(text), time_limit=1.0), units * UNIT_SECONDS + GAP
    assert (delivery.pace, delivery.pace_unit) == (approx(60 * count / seconds), name)
    assert (delivery.seconds, delivery.overtime) == approx((seconds, seconds - 1))


def test_an_aside_lengthens_a_talk_but_does_not_slow_it():
    plain = talk_of()
    end = plain.talk.sentences[-1].end
    longer = delivery_of(talk_of(asides=(Aside(end, end + 60),)))
    assert longer.pace == approx(delivery_of(plain).pace)
    assert longer.seconds == approx(delivery_of(plain).seconds + 60)


def test_monotone_is_a_share_of_the_speech_alone():
    second = talk_of("We go. We go.").talk.sentences[1]
    flat = (Stretch(second.start - GAP, second.end + 9),)
    assert delivery_of(talk_of("We go. We go.", monotone=flat)).monotone == approx(50)


def test_weak_words_are_bad_content_words_each_once():
    result = talk_of(wrong={THE: 5.0, RIVER: 60.0, LIGHT: 40.0, LAST_LIGHT: 20.0})
    light, river, the = weak_words(with_omission(result, RED))
    assert (light.text, river.text, the.text) == ("light", "river", "The")
    assert (light.score, light.said) == (30, 2)
    assert [each.word for each in light.wrong] == [LAST_LIGHT, LIGHT]
    assert (the.said, len(the.wrong)) == (4, 1)
    assert (river.wrong[0].start, river.wrong[0].end) == (
        result.words[RIVER].start,
        result.words[RIVER].end,
    )


def test_a_skipped_sentence_has_no_weak_words_or_sounds():
    figures = figures_of(talk_of(skipped={1}))
    assert (figures.words, figures.sounds, figures.delivery.skipped) == ((), (), 1)


def test_weak_sounds_come_most_often_first():
    result = talk_of(wrong={RIVER: 50.0, RED: 50.0, LIGHT: 50.0})
    r, el = weak_sounds(result)
    assert (r.label, r.heard, len(r.wrong), el.label, el.said) == ("R", "W", 2, "L", 3)
    assert r.wrong[0].end == result.words[RIVER].units[0].end


def test_a_comparison_finds_what_changed():
    before = talk_of(scores=(50.0, 80.0, 80.0, 80.0), wrong={RIVER: 30.0})
    after = talk_of(scores=(85.0, 82.0, 60.0, 80.0), wrong={RED: 30.0}, hesitations=(Pause(1, 2),))
    found = compare(before, after)
    assert [each.text for each in found.better_sentences] == ["The river is long."]
    assert [each.score.gain for each in found.worse_sentences] == [-20]
    assert [w.text for w in (*found.better_words, *found.worse_words)] == ["river", "red"]
    assert found.scores["overall"].gain == approx(4.25) and "rhythm" not in found.scores
    assert found.hesitations_a_minute.gain > 0 == found.pace.gain
    assert not (found.text_differs or found.engine_differs or found.transcribed)


def test_edited_and_moved_sentences_are_still_compared():
    edited = "Good morning to all. The light is red. The river is very long."
    after = replace(talk_of(edited, scores=(10.0, 95.0, 60.0)), engine="neural")
    found = compare(talk_of(SCRIPT), after)
    assert found.text_differs and found.engine_differs and found.shared_sentences == 2
    assert [(s.before.span[0], s.score.gain) for s in found.worse_sentences] == [(0, -20)]
    assert [each.text for each in found.better_sentences] == ["The light is red."]


def test_a_refrain_is_compared_with_the_same_time_round():
    result = talk_of("We go home. " * 3, scores=(20.0, 50.0, 80.0))
    found = compare(result, result)
    assert found.shared_sentences == 3 and not (found.better_sentences or found.worse_sentences)


def test_only_scored_talks_in_one_language_are_compared():
    with pytest.raises(InputError, match="different languages"):
        compare(talk_of(), talk_of("学校です。"))
    with pytest.raises(InputError, match="scored"):
        compare(talk_of(), replace(talk_of(), status="no_speech", scores=None))


def test_a_comparison_names_the_sentence_that_one_rehearsal_left_out():
    whole = talk_of()
    for short in (
        talk_of(skipped=(1,)),
        talk_of(whole.talk.text.replace("We read the report. ", "")),
    ):
        worse, better = compare(whole, short), compare(short, whole)
        assert [each.text for each in worse.left_out_after] == ["We read the report."]
        assert [each.text for each in better.left_out_before] == ["We read the report."]
        assert not worse.left_out_before and not better.left_out_after
        same = compare(short, short)
        assert not same.left_out_before and not same.left_out_after


@pytest.mark.parametrize(
    ("pace", "limit", "verdict", "surplus"),
    [(80, 60, "slow", 60), (80, 100, "slow", 0), (130, 60, "easy", 130), (200, None, "fast", 0)],
)
def test_the_verdict_on_pace_and_what_to_cut(pace, limit, verdict, surplus):
    delivery = replace(delivery_of(talk_of(), limit), pace=pace, seconds=120)
    assert (delivery.pace_verdict, delivery.surplus) == (verdict, surplus)
