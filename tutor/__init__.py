"""A pronunciation tutor for English and Japanese."""

import os
import sys

# onnxruntime otherwise starts an uploader and keeps a device's id, before its API can stop it.
# This comes first of all because piper and pyopenjtalk import it too.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
# numpy would ask Linux for huge pages, which fill in again what the heap has handed back.
os.environ.setdefault("NUMPY_MADVISE_HUGEPAGE", "0")

if sys.platform == "win32":
    from tutor.core.native import lend_cpp_runtime

    lend_cpp_runtime()
