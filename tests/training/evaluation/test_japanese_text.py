import numpy as np
import pytest

from tutor.languages import make_prompt
from tutor.languages.japanese.choice import FILE, ClueWeights
from tutor.languages.japanese.kana import split_morae
from tutor.training.data.read_texts import read_jsut
from tutor.training.evaluation.japanese_text import labelled_phrases, passes, taught_phrases
from tutor.training.fit.japanese_readings import fit_weights, sentence_cases, write_weights


def labelled(tmp_path, text, accent):
    (tmp_path / "text").mkdir()
    table = f"id\ttext\tkana\taccent\nx\t{text}\t\t{accent}\n"
    (tmp_path / "text" / "ja-jsut.tsv").write_text(table, encoding="utf-8")
    return read_jsut(tmp_path)[0]


@pytest.mark.parametrize(("bridge", "right"), [("ハ[シ]ヲ", True), ("ハ]シヲ", False)])
def test_falls_are_compared_phrase_by_phrase(tmp_path, bridge, right):
    sentence = labelled(tmp_path, "橋を渡りました", f"^{bridge}#ワ[タリマ]シタ$")
    words = make_prompt(sentence.text).words
    assert list(labelled_phrases(words, sentence)) == [right, True]
    assert [each.passes for each in taught_phrases(words, sentence)] == [right, True]


def test_only_a_listed_reading_passes():
    words = make_prompt("日本へ").words
    assert passes(words, split_morae("ニッポンエ"))
    assert not passes(words, split_morae("ニチホンエ"))


def test_a_reading_is_learnt_from_its_context(tmp_path):
    texts = [("金の指輪", "きんのゆびわ"), ("金がない", "かねがない")] * 3
    cases = [case for text, kana in texts for case in sentence_cases(text, split_morae(kana))]
    write_weights(fit_weights(cases), tmp_path)
    with np.load(tmp_path / FILE) as stored:
        model = ClueWeights(**stored)
    assert model.chance({"金/キン ~輪": 1}) > model.chance({"unseen": 1}) == 0.5
    assert model.chance({"金/キン >が": 1}) < 0.5


def test_the_accent_network_learns_its_labels(tmp_path):
    pytest.importorskip("torch")
    from tutor.languages.japanese.phrasing import clue_batch, network
    from tutor.training.fit.japanese_accents import fit_network, phrased_case

    case = phrased_case(labelled(tmp_path, "端を", "^ハ]シヲ$"))
    stored = fit_network([case] * 64)
    names = stored.pop("names").tobytes().decode().split("\n")
    batch = clue_batch(case.clues, {name: number for number, name in enumerate(names)})
    _, falls = network({name: each.astype(np.float32) for name, each in stored.items()}, batch)
    assert falls[batch.owners == 0, 1].argmax() == 1
