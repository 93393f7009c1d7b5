"""The page where a prompt is chosen, said and scored."""
