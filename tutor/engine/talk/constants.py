"""The hand-set numbers that shape a talk's result, by step. A frame is 10 ms.

Whisper's own limits are in transcription.py.
"""

from tutor.core.units import Score, Seconds
from tutor.languages.phrasing import Bond

# The script's layout

NARROWEST_PAGE = 20
"""Columns, of which a kana or a kanji fills two. Shorter lines are a list, not wrapped prose."""
FULL_LINE = 0.75
"""Of the paragraph's widest line. One that ends sooner was ended on purpose."""
LONGEST_HEADING = 80
"""Columns: one line of a page."""

# Cutting the recording into pieces

THRESHOLD_FRAMES = 2000
"""Speakers turn away and fans come on, so each such stretch has its own threshold for speech."""
PAUSE_FRAMES = 28
"""Parts two pieces: longer than a stop's closure, and shorter than most breaths."""
MARGIN_FRAMES = 40
"""Of silence kept around a piece, for the weak sounds at its edges."""
LONGEST_FRAMES, SHORTEST_FRAMES, DIP_FRAMES = 1400, 400, 16
"""A piece that the encoder cannot take whole is cut in its quietest dip, away from its ends."""
OVERRUN: Seconds = 1.0
"""Allowed past the longest talk: a codec's padding, or a recorder's last buffer."""

# Matching. Costs are in nats, and were chosen on talks joined from the `train` speakers.
# numba compiles them in and does not watch this file: save matching.py after changing one.

SHARPNESS = 1.6
"""Multiplies the log-likelihoods of what each sound may have been."""
TRUST = 0.85
"""How often a sound is heard as the script has it, rather than at random."""
DOUBT = 0.2
"""Off each sound's evidence, since the best of many paths flatters any speech."""
EXTRA_SOUND, LOST_SOUND = 1.5, 1.0
"""A sound that the script lacks, and one of the script's that was not heard."""
ASIDE = 5.0
"""Leaving the script."""
NEAR_JUMP, PER_WORD, FAR_JUMP = 6.0, 0.1, 14.0
"""A jump costs more for each word passed, up to a limit: speakers mostly stay near their place."""
MID_LINE = 4.0
"""Leaving the script, or coming back to it, anywhere but between two lines."""
NO_PAUSE, LONG_PAUSE = 3.0, -1.0
"""Added to a departure after no pause, and after one of `FULL_PAUSE`: people stop to move on."""
FULL_PAUSE: Seconds = 0.6
BLOCK = 160
"""A sound's place is settled this many sounds later. Keeping every choice would take gigabytes."""

# Tries

LONGEST_SENTENCE, LONGEST_CLAUSE, SHORTEST_CLAUSE = 60, 30, 4
"""Words. A longer sentence is cut into clauses, since the scorers learnt from single sentences."""
COMMA: Seconds = 0.3
"""What punctuation is worth beside a pause, in choosing where to cut."""
FALSE_START_WORDS = 3
"""Going back to the start after this many begins a new try. After fewer it is a stumble."""
LONG_ASIDE_SOUNDS = 12
"""More are cut out of a sentence. A take copes with fewer, and lists them as insertions."""
LONG_SILENCE: Seconds = 5.0
"""Inside a sentence, is cut out: it is a change of slide, which should not count as fluency."""
STRAY_SOUNDS, MOST_UNMATCHED_SOUNDS = 3, 12
"""How far a try's edge may move to reach a pause: always, and over its own unmatched sounds."""
CLEAR_PAUSE: Seconds = 0.3
"""No longer pause makes a better edge."""
NEARLY_AS_WHOLE = 0.85
"""Of the fullest try's sounds. A later try with this share is the speaker's mended one."""

# Poorly said sentences

FAVOUR = 0.5
"""Nats a sound: enough for any speech of about the right length to match a missing sentence."""
LEAST_COVERAGE = 0.6
"""Of the sentence's sounds. Less is a fragment, which other speech matches by chance."""
MOST_LENGTH = 3.0
"""Times the sentence's sounds, with its stumbles and added vowels. More is other speech."""

# Judging

ROOM: Seconds = 0.6
"""Of silence kept on each side of a sentence, from which a take learns its noise floor."""
JOINED: Seconds = 0.1
"""Less silence than this between two sounds is no place to cut blindly."""
WORDS_AROUND_A_CUT = 3
"""Aligned on each side of such a cut: enough to anchor it, and cheap."""

# The whole talk

LEAST_SHARE_FOUND = 0.35
"""Of the script or of the speech. Other speech passes for a sentence now and then, not so often."""
CLEAR: Score = 65.0
CLEAR_WORDS = 20
"""Two talks may share a greeting, but not this many words in sentences that score `CLEAR`."""
SHORTEST_ASIDE_SOUNDS = 4
"""Fewer are a breath, a cough or an "um"."""
BREAK_IN_ASIDE: Seconds = 2.0
"""A longer silence parts two asides, so that neither plays it."""

# A machine's transcript. Chosen on `train` learners' talks, scored with and without a script.

MISHEARD = "misheard"
"""Names the measure: the estimated share of the transcript's words that are wrong."""
SURE_LOG_PROBABILITY = -0.15
"""A token's mean in native readers' speech, of which next to nothing is misheard."""
MISHEARD_PER_NAT, MOST_MISHEARD = 0.9, 0.9
"""The share of the words that are misheard rises with the doubt, up to a limit."""
HARMLESS_MISHEARD = 0.15
"""A transcript with fewer wrong words scores no higher than the script does."""
FLATTERY = 0.7
"""The share of a score that is taken off for each further share misheard."""

# Delivery

PITCH_STEP: Seconds = 0.05
"""Fine enough for intonation, and keeps a stored talk small."""
MONOTONE_SEMITONES = 4.0
"""Native readers' range is narrower in under 1% of windows."""
VOICE_IN_A_WINDOW: Seconds = 4.0
"""About eight seconds of speech: a sentence or two."""
LONGEST_BREAK: Seconds = 5.0
"""No window of pitch spans a longer silence."""
HESITATION: dict[Bond, Seconds] = {"tight": 0.3, "loose": 0.6}
"""Native readers pause this long in 0.3% of tight bonds. A loose one may hide a comma."""
HESITATION_UNPUNCTUATED: dict[Bond, Seconds] = {"tight": 0.3, "loose": 1.5}
"""Where the text has no punctuation, a loose bond may hide a full stop."""
