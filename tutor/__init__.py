"""A pronunciation tutor for English and Japanese."""

import os
import sys

# onnxruntime otherwise starts an uploader and keeps a device's id, before its API can stop it.
# This comes first of all because piper and pyopenjtalk import it too.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

if sys.platform == "win32":
    from tutor.core.native import lend_cpp_runtime

    lend_cpp_runtime()
