"""speechocean762's five experts as the teachers. Run with -s to see the figures."""

from collections import defaultdict
from pathlib import Path

import pytest

from tutor.core.assessment import ScoringOptions
from tutor.engine import load_engine
from tutor.reports.agreement import SET_SIZES, mean_correlation
from tutor.training.data.corpora import LEARNERS, read_clips
from tutor.workflows.rating import fit_calibration, ratings
from tutor.workflows.rating.agreement import rater_agreement
from tutor.workflows.scoring.takes import score_and_store

CORPUS = Path(__file__).parents[4] / "shared" / "corpora" / LEARNERS
SPEAKERS, CLIPS = 15, 10

pytestmark = pytest.mark.skipif(not CORPUS.is_dir(), reason="The corpus is not here.")


def test_experts_calibrate_the_classic_engine(records):
    def give_ratings(harshness):
        for take_id, totals in marks.items():
            for expert, total in zip(experts, totals, strict=True):
                ratings.rate(records, expert, take_id, max(1, round(1 + 0.4 * total - harshness)))

    engine, by_speaker, marks = load_engine("classic"), defaultdict(list), {}
    experts = [ratings.find_or_add_rater(records, f"Expert {n}") for n in range(1, 6)]
    for clip in read_clips(CORPUS, "train"):
        by_speaker[clip.speaker].append(clip)
    for speaker in sorted(by_speaker)[:: len(by_speaker) // SPEAKERS][:SPEAKERS]:
        learner = records.learners.add(speaker)
        for clip in by_speaker[speaker][:CLIPS]:
            spoken = clip.recording(), clip.plain_prompt()
            take = score_and_store(
                records, engine, learner, *spoken, ScoringOptions(), source="file"
            )
            marks[take.id] = clip.row["ratings"]["total"]

    for harshness in (0, 1):
        with records.database.transaction():
            give_ratings(harshness)
        between = rater_agreement(records, "en").between.values()
        print("between experts", [mean_correlation(between, size) for size in SET_SIZES])
        assert mean_correlation(between, 1) > 0.4
        proposal = fit_calibration.propose(records, "en", engine.model_version)
        print(f"{harshness=}", proposal.verdict, proposal.calibration.takes)
        for side in (proposal.before, proposal.after):
            print([(side[size].correlation, side[size].error) for size in SET_SIZES])
        before, after = proposal.before[1], proposal.after[1]
        assert after.correlation > 0.5
        # The engine has learnt these experts' scale, so only harshness leaves much to gain.
        if harshness:
            assert proposal.offered and after.error < 0.75 * before.error
        else:
            assert after.error < (1.0 if proposal.offered else 1.15) * before.error
