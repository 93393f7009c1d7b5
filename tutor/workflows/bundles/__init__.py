"""Files that carry homework, takes and comments between computers. docs/data.md has the format."""

from tutor.workflows.bundles.contents import SUFFIX, file_name
from tutor.workflows.bundles.receiving import Receipt, import_bundles
from tutor.workflows.bundles.sending import (
    export_learner,
    hand_in,
    send_assignment,
    send_comments,
)

__all__ = [
    "SUFFIX",
    "Receipt",
    "export_learner",
    "file_name",
    "hand_in",
    "import_bundles",
    "send_assignment",
    "send_comments",
]
