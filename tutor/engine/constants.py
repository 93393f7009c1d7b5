"""The hand-set numbers that shape a take's result, by step. Fitted ones live in models/.

A frame is 10 ms. Those of a talk are in talk/constants.py, and those that find the speech in
tutor.audio.speech.
"""

from dataclasses import dataclass

from tutor.core.assessment import Strictness
from tutor.core.units import Decibels, Hertz, Score

REVISION = 5
"""Part of `model_version`. Raise it with any change of code that changes a result."""

# Features

FEATURE_CEILING = 5.0
"""Standard deviations. A few of Whisper's dimensions have wild outliers."""
LONGEST_PIECE_FRAMES, SHORTEST_PIECE_FRAMES, CUT_FRAMES = 1500, 500, 20
"""Long speech is encoded in pieces, cut in a quiet stretch: attention's cost is quadratic."""
LOUD_RANGE: Decibels = 30.0
"""Frames further under the peak are left out of the cepstral mean."""
MEAN_PRIOR_FRAMES = 60
"""A word's own mean is mostly its vowels, not its microphone, so short takes keep more of it."""
LOWEST_PITCH: Hertz = 65.0
HIGHEST_PITCH: Hertz = 650.0
"""From a low man's voice to past a child's 500 Hz."""
PITCH_STEP_FRAMES = {"stress": 2, "accent": 1}
"""Tracking is costly. Stress is heard as well at half the rate; pitch accent is not."""

# Search


@dataclass(frozen=True, slots=True)
class SearchCosts:
    """What each departure from the prompt costs, in nats of the acoustic model."""

    unit: float
    """Each unit of free recognition."""
    wrong_frame: float
    """Each frame of another sound of the same family, said in a unit's place."""
    filler_frame: float
    """Each frame of stray speech, beside that frame's best state."""
    filler: float
    omission: float
    """Each run of omitted words; every word of it adds a quarter of this."""
    stumble: float
    """Each extra try at a word, and each sound of hesitation."""
    clear_frame: float
    """The most that the frames of a repeated word's last try may trail their best states."""
    added: float
    break_in_word: float


CLASSIC_COSTS = SearchCosts(
    unit=18,
    wrong_frame=3.5,
    filler_frame=5,
    filler=40,
    omission=40,
    stumble=70,
    clear_frame=3,
    added=20,
    break_in_word=35,
)
NEURAL_COSTS = SearchCosts(
    unit=2,
    wrong_frame=1.5,
    filler_frame=3,
    filler=16,
    omission=20,
    stumble=30,
    clear_frame=0.5,
    added=4,
    break_in_word=15,
)
"""Both were chosen on training speech with words planted in and left out of its text."""
CLASSIC_TEMPERATURE = 2.0
"""Divides the mixtures' log-likelihoods into roughly calibrated posteriors."""
NATIVE_SHARE = 0.6
"""Of the scores that a take is aligned with. Alone, the adapted model overlooks added sounds."""
SLOPE_IN_FAMILY, SLOPE_OUTSIDE = 0.15, 0.25
"""Past its cost, a wrong frame loses only this share of its further nats, so that weak learners
keep their words and a wrong sound keeps its time."""
GAP_FRAMES = 3
BREAK_IN_WORD_FRAMES = 10
"""Longer than a stop's closure."""
SHORTEST_FILLER_FRAMES = 12
"""A clipped "uh"."""
DRAWL_FRAMES = 3
"""For each state: a hesitation is slower than any vowel added to a word."""
STRETCHED_FRAMES, FALSE_START_FRAMES = 10, 35
"""An added sound this long may be part of a false start, which is two syllables or so."""
FRAMES_FOR_A_TRY = 4
"""For each unit: stray speech this long may be a try at a missing word."""

# Checks

CONTEXT_FRAMES = 20
"""Of a neighbouring silence, into which a rival sound may reach: about a long s."""
WORST_ODDS = -60.0
"""Nats. It stands for "impossible"."""
LONG_TAKE_UNITS = 60
"""Training has few takes that are longer."""
PAIR_STEPS = (0.7, 0.8, 0.9)
"""Shares of checks passed. The English paper's learners passed 79% and its natives 89%."""
PHRASE_PAUSE_FRAMES = 12
"""A silence this long ends a phrase, whose last beat natives draw out."""
RANGE_DEVIATIONS = 1.645
"""The native range of a length holds 9 in 10 of natives' own."""
LEAST_LENGTH_DEVIATION = 0.1
"""Of log lengths: about one frame in a mora."""
TEMPO_PRIOR_BEATS = 0.2
"""Lets a word of one beat have a tempo."""
TEMPO_OUTLIER = 0.4
"""The log ratio past which a beat sways the others' tempo no further."""
HOLD_SHARE = 0.45
"""Of a long syllable, for its ー. The mora before has a consonant as well."""
PITCH_LEAP, SPURIOUS_RISE = 3.0, 7.0
"""Semitones, between two frames and over the median, that a voice does not make and hiss does."""
PITCH_SPAN = 10.0
"""Semitones from the median; further is creak or an octave error."""

NEAREST_NATIVES = 5
"""The examples that a unit is compared with: enough to even out any one voice."""
ECHOING: Decibels = -8.0
"""Late sound over early: a bare room at arm's length. Past it, many wrong consonants pass."""
NOISY_ROOM: Decibels = -17.0
"""The background over the speech, past which the same happens."""

# Marks

FURTHEST_INPUT = 4.0
"""Standard deviations: a regression is not trusted beyond its data."""

# Verdicts

STRICTNESS_ODDS: dict[Strictness, float] = {"lenient": 0.4, "standard": 1.0, "strict": 2.5}
"""The factor, in odds, by which a strictness moves every threshold."""
LONE_WORD_UNITS, SENTENCE_UNITS = 6, 40
"""Between these sizes of take, the thresholds pass from a word's to a sentence's."""
POOR_ROOM = 0.1
"""The factor for every limit of blame, under an echo, in noise or over another voice."""
LIKELY_AS_WRITTEN = 0.75
"""The spotter's chance, over which a native's sound is given the benefit of the doubt."""
INTRUDED_SHARE = 0.2
"""Of the places where learners add a vowel. With one plainly heard in so many, each is named.
That holds for 1 in 200 of natives' sentences, and for 19 in 20 that are said in katakana."""
LONE_INTRUDER = 5.0
"""How much plainer that vowel must be in a word alone, which has too few places to go by."""
HELD = 0.7
"""The spotter's chance under which ー or ッ was not said. Natives' own fall under it 1 time in 60:
the limit for other sounds, which they slur, would miss a third of the lost ones."""
EXCUSED_WORD: Score = 70.0
"""The rating over which an added sound only makes its word `close`. Experts give such words 9."""
FLAGGED_WORD = 0.8
"""Of its rating, kept by a word with a flag. Experts mark such words lower than the scorer does."""
PAIR_ALLOWANCE = 3.0
"""Nats by which a pair's rival may trail the best sound and still be named: it is what learners
usually say, and it has a drill."""
LEAST_RIVAL_ODDS = -3.0
"""Nats. Below this, nothing sounds likelier than the prompt's own sound."""
NATIVE_REMOTENESS, ACCENTED = 0.8, 2.0
"""Deviations from natives' own morae: where points start to go, and where a mora is `close`, as
one in forty of natives' own is."""
REMOTENESS_COST = 0.14
"""Of a mark, for each deviation."""
EVEN_RHYTHM: Score = 85.0
UNEVEN_COST = 0.004
"""Of `overall`, for each point of rhythm under that. The scorer, which must pass slow speech,
overlooks morae that are only uneven."""
LONG_PAUSE_FRAMES = 70
"""Readers' pauses at commas and full stops are mostly shorter."""

# Refusals

FEWEST_VOWEL_FRAMES = 4
"""Voiced ones. A sound with fewer is a cough or a knock, however loud."""
HUMMED_VOWELS = 0.06
"""Frames heard as vowels, for each of a nasal or a liquid. Even "nine" has many more."""
FAINTEST: Decibels = -72.0
"""Eight steps of a 16-bit sample."""
STEADY: Decibels = 5.0
"""Speech always rises further than this over its own pauses."""
NOISY: Decibels = 11.0
"""Speech over its background. The models were trained on little that is noisier."""
MOST_CLIPPED = 0.15
"""The share of spoken samples at the ceiling; training clips about as many."""
TELEPHONE: Decibels = 42.0
"""The loss of treble. Training speech loses at most 35, and at 8 kHz about 60."""
OUTSPOKEN: Decibels = 8.0
"""Between other speech and the text's words, past which they are not of one voice."""
FRAGMENT = 0.6
"""The share of the words found; whole readings by weak learners seldom lose more than one."""
MUCH_STRAY = 0.4
"""Other speech, as a share of the found words' length. Part of a reading stands alone."""
POOR_FIT: Score = 55.0
"""Words that other speech matches by chance score less."""
