"""How a reader says an item's number before the item."""

_WAYS = {"en": ("{0}", "number {0}"), "ja": ("{0}", "{0}番")}


def item_numbers(language: str, number: int) -> list[str]:
    return [way.format(number) for way in _WAYS.get(language, ("{0}",))]
