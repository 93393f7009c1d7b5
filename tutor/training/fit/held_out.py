"""Training takes as heard by acoustic models that never met their speakers."""

from tutor.core.assessment import EngineName
from tutor.engine.acoustic.encoder import LayerScale
from tutor.engine.acoustic.models import ClassicModel, Hearing, NeuralModel
from tutor.engine.attempt import Attempt
from tutor.engine.search.states import inventory_in
from tutor.engine.storage import load_model
from tutor.training.data.corpora import FOLDS
from tutor.training.data.marks import Marks
from tutor.training.data.takes import TakeStore, TrainingTake
from tutor.training.fit.labels import HEAD_FILE
from tutor.training.stages.workshop import Workshop


class HeldOutModels:
    def __init__(self, work: Workshop, language: str, engine: EngineName) -> None:
        self.store, self.inventory = TakeStore(work), inventory_in(language)
        self._models: list[ClassicModel | NeuralModel]
        if engine == "classic":
            self._models = work.result(f"hmms:{language}")
            return
        scale = load_model(work.model("layers.npz"), LayerScale)
        self._models = [
            NeuralModel(
                work.inputs[f"listener:{language}:{fold}"] / HEAD_FILE,
                work.inputs[f"learners:{language}:{fold}"] / HEAD_FILE,
                scale,
            )
            for fold in range(FOLDS)
        ]

    def hear(self, take: TrainingTake) -> Hearing:
        model = self._models[take.fold]
        if isinstance(model, ClassicModel):
            return model.hear(take.frames)
        return model.hear_standardised(take.frames, self.store.layers(take))

    def attempt(self, take: TrainingTake, hearing: Hearing, marks: Marks) -> Attempt:
        prompt = marks.prompt(self.inventory.phonology.code)
        return Attempt(prompt, hearing, self._models[take.fold], self.inventory)
