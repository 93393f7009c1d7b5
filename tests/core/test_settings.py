import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tutor.core.durable import replacing
from tutor.core.paths import private_folder
from tutor.core.settings import Settings, load_settings, save_settings


def test_settings_are_remembered():
    chosen = Settings(microphone="ヘッドセット", strictness="strict", judge_accent=False)
    save_settings(chosen)
    assert load_settings() == chosen
    assert (chosen.scoring.strictness, chosen.scoring.judge_accent) == ("strict", False)


def test_a_newer_versions_settings_are_passed_over():
    (private_folder() / "settings.json").write_text('{"romaji": true, "later": 1}')
    assert load_settings() == Settings(romaji=True)


@settings(derandomize=True, max_examples=40, suppress_health_check=list(HealthCheck))
@given(st.binary(max_size=12) | st.just(b'{"strictness": "harsh"}'))
def test_a_damaged_file_gives_the_defaults(data):
    (private_folder() / "settings.json").write_bytes(data)
    assert load_settings() == Settings()


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path):
    path = tmp_path / "kept"
    path.write_text("old")
    with pytest.raises(ZeroDivisionError), replacing(path) as draft:
        draft.write_text("half")
        raise ZeroDivisionError
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]
