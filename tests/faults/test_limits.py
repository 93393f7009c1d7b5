import re
from importlib import import_module
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
UNITS = {"minutes": 60, "MB": 10**6, "GB": 10**9}


def constant(name):
    (source,) = (
        path.relative_to(ROOT).with_suffix("")
        for path in (ROOT / "tutor").rglob("*.py")
        if f"\n{name}" in path.read_text(encoding="utf-8")
    )
    return getattr(import_module(".".join(source.parts).removesuffix(".__init__")), name)


def test_the_manual_states_the_limits_that_the_code_has():
    manual = (ROOT / "docs" / "troubleshooting.md").read_text(encoding="utf-8")
    rows = re.findall(r"\| ([\d,]+) (\w+) \| `(MAX_\w+)` \|", manual)
    stated = {name: int(size.replace(",", "")) * UNITS.get(unit, 1) for size, unit, name in rows}
    assert len(stated) > 10 and stated == {name: constant(name) for name in stated}
