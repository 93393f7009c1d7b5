"""English on standard input, to 16 kHz samples on standard output."""

import sys

from parselmouth.praat import call, run

if __name__ == "__main__":
    run("random_initializeWithSeedUnsafelyButPredictably (1)")
    voice = call("Create SpeechSynthesizer", "English (America)", "Male1")
    call(voice, "Speech output settings", 16_000, 0.0, 1.0, 1.0, 150, "IPA")
    [sound] = call(voice, "To Sound", sys.stdin.buffer.read().decode(), "no")
    sys.stdout.buffer.write(sound.values[0].tobytes())
