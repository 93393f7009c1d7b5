"""The figures that the two papers print, under our names for their measures.

The English paper's WSJ model is our `general` one, and its EURO model our `domain` one.
"""

from typing import NamedTuple

from tutor.training.evaluation.utterances import INTELLIGIBILITY, PRONUNCIATION

Levels = tuple[float, float, float]
"""Over 1, 5 and 10 sentences."""

ENGLISH_MEASURES: dict[str, dict[str, Levels]] = {
    PRONUNCIATION: {  # Table 2
        "ll_native": (-0.466, -0.601, -0.626),
        "lr": (0.800, 0.877, 0.905),
        "lr_posterior": (0.214, 0.321, 0.382),
        "correct_rate": (0.299, 0.461, 0.506),
        "word_correct_domain": (0.113, 0.242, 0.289),
        "rate_of_speech": (0.523, 0.700, 0.753),
        "perplexity_domain": (-0.077, -0.187, -0.257),
        "perplexity_general": (-0.068, -0.151, -0.203),
        "adjusted_perplexity_domain": (-0.077, -0.187, -0.256),
        "adjusted_perplexity_general": (-0.051, -0.112, -0.145),
        "entropy_domain": (-0.007, -0.029, -0.077),
        "entropy_general": (-0.298, -0.574, -0.719),
        "spectrum_change_mean": (0.320, 0.339, 0.329),
        "spectrum_change_sd": (0.400, 0.517, 0.578),
        "spectrum_change_variance": (0.413, 0.532, 0.592),
        "pair_score": (0.241, 0.462, 0.590),
    },
    INTELLIGIBILITY: {  # Table 3
        "ll_native": (-0.180, -0.389, -0.527),
        "lr": (0.184, 0.421, 0.496),
        "lr_posterior": (0.337, 0.449, 0.546),
        "correct_rate": (-0.117, 0.083, 0.266),
        "word_correct_domain": (0.009, 0.248, 0.220),
        "power_sd": (-0.022, -0.131, -0.197),
        "pitch_sd": (0.196, 0.353, 0.455),
        "rate_of_speech": (0.166, 0.309, 0.354),
        "perplexity_domain": (-0.113, -0.188, -0.121),
        "perplexity_general": (0.041, -0.006, 0.024),
        "adjusted_perplexity_domain": (-0.113, -0.188, -0.120),
        "adjusted_perplexity_general": (0.045, 0.024, 0.085),
        "entropy_domain": (-0.052, -0.080, -0.047),
        "entropy_general": (-0.047, -0.234, -0.461),
        "spectrum_change_mean": (0.197, 0.339, 0.404),
        "spectrum_change_sd": (0.098, 0.160, 0.245),
        "spectrum_change_variance": (0.101, 0.168, 0.255),
        "pair_score": (0.132, 0.340, 0.503),
    },
}

ENGLISH_COMBINATIONS: dict[str, dict[str, Levels]] = {
    PRONUNCIATION: {  # Table 4, open
        "word_correct_domain lr power_sd word_correct_general": (0.770, 0.866, 0.884),
        "word_correct_domain lr power_sd": (0.771, 0.858, 0.887),
        "ll_native ll_non_native lr lr_mother power_sd deletion_rate entropy_general pair_score": (
            0.807,
            0.862,
            0.867,
        ),
        "word_correct_domain lr power_sd word_deletion_general word_correct_general "
        "entropy_general adjusted_perplexity_domain perplexity_domain "
        "pair_score": (0.751, 0.881, 0.929),
    },
    INTELLIGIBILITY: {  # Table 5, open
        "lr_posterior word_correct_domain lr_adapted power_sd correct_rate": (0.347, 0.550, 0.624),
        "ll_native lr_posterior substitution_rate deletion_rate correct_rate lr": (
            0.225,
            0.274,
            0.724,
        ),
        "ll_non_native ll_best pitch_sd lr_mother lr_adapted correct_rate "
        "adjusted_perplexity_general": (0.476, 0.518, 0.499),
        "lr_posterior word_correct_domain lr_adapted power_sd correct_rate spectrum_change_mean "
        "pair_score": (0.356, 0.652, 0.752),
        "ll_non_native lr_posterior substitution_rate perplexity_general perplexity_domain "
        "adjusted_perplexity_domain pair_score": (0.129, 0.537, 0.753),
    },
}

PAIRS_TOLD_APART = {"natives": 0.890, "learners": 0.793}

JAPANESE_RATERS = {  # Table 3, over 1 and 5 words
    "mean": (0.491, 0.600),
    "lowest": (0.399, 0.532),
    "highest": (0.510, 0.649),
}

JAPANESE_MEASURES = {  # Table 4, over 5 words
    "ll_native": 0.358,
    "ll_non_native": 0.304,
    "lr": 0.324,
    "ll_best": 0.054,
    "lr_posterior": 0.564,
    "substitution_rate": -0.518,
    "insertion_rate": -0.482,
    "deletion_rate": 0.134,
    "correct_rate": 0.253,
    "accuracy_rate": 0.622,
    "rate_of_speech": 0.178,
    "mora_length_sd": -0.480,
    "power_sd": -0.061,
    "pitch_sd": -0.064,
}


class Fit(NamedTuple):
    correlation: float
    error: float
    """The standard deviation of the errors, on the teachers' scale of 1 to 5."""


EQUATION_3 = "lr_posterior substitution_rate accuracy_rate mora_length_sd"
JAPANESE_COMBINATIONS = {  # Table 5, over 5 words: closed, then open
    "lr lr_posterior substitution_rate accuracy_rate mora_length_sd": (
        Fit(0.713, 0.282),
        Fit(0.576, 0.334),
    ),
    "ll_native ll_best substitution_rate accuracy_rate mora_length_sd": (
        Fit(0.718, 0.280),
        Fit(0.534, 0.348),
    ),
    "lr_posterior substitution_rate insertion_rate mora_length_sd": (
        Fit(0.710, 0.287),
        Fit(0.576, 0.338),
    ),
    EQUATION_3: (Fit(0.712, 0.282), Fit(0.591, 0.328)),
}
