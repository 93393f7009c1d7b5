"""Finding, downloading, checking and converting models."""
