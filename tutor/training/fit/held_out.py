"""What a shipped scorer's networks say of the speakers whom they did not learn from."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
from tqdm import tqdm

from tutor.assets.runtime import open_session
from tutor.engine.marks.regression import Opinion
from tutor.training.fit.examples import Example


def held_out_opinions(scorer: Path, examples: Sequence[Example]) -> dict[Example, Opinion]:
    """The scorer's first networks each lack one fold, in order. This reads them before the mean."""
    model = onnx.load(scorer)
    makers = {name: node for node in model.graph.node for name in node.output}
    members = [makers[mean.name].input[0] for mean in model.graph.output]
    model.graph.output.extend(map(onnx.helper.make_empty_tensor_value_info, members))
    session = open_session(model.SerializeToString())
    names = [value.name for value in session.get_inputs()]
    found = {}
    for example in tqdm(examples, "held-out opinions", mininterval=30):
        inputs = (values[None].astype(np.float32) for values in example.inputs)
        marks = session.run(members, dict(zip(names, inputs, strict=True)))
        found[example] = Opinion(*(of_members[example.fold, 0] for of_members in marks))
    return found
