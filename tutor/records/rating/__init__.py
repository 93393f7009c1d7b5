"""Teachers' ratings, and what has been learnt from them."""
