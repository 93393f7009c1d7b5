"""Progress figures and their exports."""
