"""From corpora to cached training takes."""
