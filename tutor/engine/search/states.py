"""The numbering of a language's HMM states, which both acoustic models share."""

from collections.abc import Sequence
from functools import cache, cached_property

import numpy as np

from tutor.core.units import Flags, Floats, Ints
from tutor.languages import LANGUAGES
from tutor.languages.phonology import Family, Phonology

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

    @cached_property
    def families(self) -> Floats:
        """Marks each state's family, shape (states, families)."""
        numbers = np.full(self.size, Family.SILENCE)
        for sound, names in self.phonology.sounds.items():
            numbers[list(self.chains[sound])] = [*map(self.phonology.family, names)]
        return np.eye(len(Family), dtype=np.float32)[numbers]

    @cached_property
    def states_by_family(self) -> list[Ints]:
        """For each family but silence that the language has."""
        return [np.flatnonzero(marks) for marks in self.families.T[1:] if marks.any()]

    @cached_property
    def sounds_by_family(self) -> list[Ints]:
        """The same, by each sound's first state."""
        return [np.flatnonzero(np.isin(self.table[:, 0], s)) for s in self.states_by_family]

    @cached_property
    def labels(self) -> list[str]:
        return [*map(self.phonology.label, self.sounds)]

    def sounds_labelled(self, label: str) -> list[int]:
        return self._by_label.get(label, [])

    def sayable(self, label: str) -> Flags:
        """Marks the other sounds that a person could say for this label. A hold is never one."""
        return self._sayable[label]

    @cached_property
    def _by_label(self) -> dict[str, list[int]]:
        numbers = range(len(self.sounds))
        return {label: [n for n in numbers if self.labels[n] == label] for label in self.labels}

    @cached_property
    def _sayable(self) -> dict[str, Flags]:
        could_be, holds = self.phonology.could_be, self.phonology.holds
        others = [
            (label, sound not in holds)
            for label, sound in zip(self.labels, self.sounds, strict=True)
        ]
        return {
            own: np.array(
                [free and label != own and could_be(own, label) for label, free in others]
            )
            for own in {"", *self.labels}
        }

    def numbers(self, sounds: Sequence[str]) -> Ints:
        return np.array([self.number[sound] for sound in sounds], dtype=np.intp)


@cache
def inventory_of(phonology: Phonology) -> Inventory:
    return Inventory(phonology)


def inventory_in(language: str) -> Inventory:
    return inventory_of(LANGUAGES[language].phonology)
