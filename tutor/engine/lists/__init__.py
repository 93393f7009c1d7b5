"""One recording of a whole list: each item is found in it, and scored as an ordinary take."""

from tutor.engine.lists.pipeline import ItemTry, ListFinder, ListReading

__all__ = ["ItemTry", "ListFinder", "ListReading"]
