"""A pronunciation tutor for English and Japanese."""

import os

# onnxruntime otherwise starts an uploader and keeps a device's id, before its API can stop it.
# This comes first of all because piper and pyopenjtalk import it too.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
