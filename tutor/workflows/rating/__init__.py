"""Teachers' ratings, and what is learnt from them."""
