"""The numbering of a language's HMM states, which both acoustic models share."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from tutor.core.units import Ints
from tutor.languages.phonology import Phonology

SILENCE = 0


class Inventory:
    def __init__(self, phonology: Phonology) -> None:
        self.phonology = phonology
        names = dict.fromkeys(name for chain in phonology.sounds.values() for name in chain)
        numbers = {name: number for number, name in enumerate(names, start=SILENCE + 1)}
        self.size = len(numbers) + 1
        self.filler = self.size
        """One more column of scores, for speech that is not in the prompt."""
        self.sounds = tuple(phonology.sounds)
        self.number = {sound: number for number, sound in enumerate(self.sounds)}
        self.chains = {
            sound: tuple(numbers[name] for name in chain)
            for sound, chain in phonology.sounds.items()
        }
        self.table = np.array(list(self.chains.values()), dtype=np.int32)
        """Each sound's states, shape (sounds, states of a sound)."""
        self.membership = np.zeros((len(self.sounds), self.size), dtype=np.float32)
        np.put_along_axis(self.membership, self.table, 1, axis=1)

    def numbers(self, sounds: Sequence[str]) -> Ints:
        return np.array([self.number[sound] for sound in sounds], dtype=np.intp)


@cache
def inventory_of(phonology: Phonology) -> Inventory:
    return Inventory(phonology)
