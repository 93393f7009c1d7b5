import json

from tutor.core.prompt import PersonalReading


def test_a_script_with_names_and_times_scores_as_its_plain_words(tutor, takes, tmp_path):
    said = "Please turn right at the station."
    (tmp_path / "a.txt").write_text(said)
    (tmp_path / "a.srt").write_text(f"1\n00:00:00,200 --> 00:00:02,000\nANNA: (coughs) {said}\n")
    plain, timed = (
        json.loads(tutor("score", takes / "en.wav", "--text-file", name, "--json").out)
        for name in ("a.txt", "a.srt")
    )
    assert plain["status"] == "scored" and timed == plain


def test_a_row_of_a_list_and_a_learners_dictionary_give_the_reading(tutor, takes, records, learner):
    def morae(text, *options):
        result = json.loads(
            tutor("score", takes / "ja.wav", "--text", text, "--json", *options).out
        )
        return "".join(unit["label"] for word in result["words"] for unit in word["units"])

    assert morae("学舎\tがっこう\tschool") == "ガッコー"
    records.readings.enter(learner, PersonalReading("ja", "学舎", "がっこう"))
    assert morae("学舎", "--learner", learner.name) == "ガッコー"
