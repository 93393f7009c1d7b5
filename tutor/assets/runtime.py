"""Opening an ONNX model, for the engine and the voices alike."""

from pathlib import Path

import onnxruntime

onnxruntime.disable_telemetry_events()


def open_session(model: Path | bytes, *, threads: int = 1) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    # A thread that spins after its work would take a core from the window.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    options.log_severity_level = 4
    # The arena never shrinks, so one long take would hold its memory for good.
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
