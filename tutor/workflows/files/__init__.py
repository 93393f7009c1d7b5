"""Tables and running text, as users save them."""
