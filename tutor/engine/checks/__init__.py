"""What is measured on an aligned take."""
