"""The lessons page: today's set, homework, the catalogue and the listening quiz."""
