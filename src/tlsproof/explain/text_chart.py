"""Draws a chart in plain text."""

import textwrap
from collections.abc import Iterator

from tlsproof.explain.chart import Chart, Event

_WIDTH = 78
_NARROWEST_GAP = 22


def draw(chart: Chart) -> str:
    gaps = max(len(chart.lanes) - 1, 1)
    gap = max(_NARROWEST_GAP, min(52, (_WIDTH - 18) // gaps))
    columns = {lane: 3 + index * gap for index, lane in enumerate(chart.lanes)}
    blank = "".join("|" if x in columns.values() else " " for x in range(3 + gaps * gap + 1))
    heading = ""
    for lane, column in columns.items():
        heading = _put(heading, max(0, column - len(lane) // 2), lane)
    lines = [line for event in chart.events for line in _lines(event, columns, blank, gap)]
    return "\n".join(line.rstrip() for line in [heading, *lines])


def _put(line: str, column: int, text: str) -> str:
    return line.ljust(column)[:column] + text + line[column + len(text) :]


def _lines(event: Event, columns: dict[str, int], blank: str, gap: int) -> Iterator[str]:
    left, right = sorted((columns[event.source], columns[event.target]))
    if left == right:
        room = gap - 4 if left < max(columns.values()) else 24
        for index, line in enumerate(textwrap.wrap(event.text, room)):
            yield _put(blank, left, f"{'|' if index else '*'} {line}")
        return
    texts = [event.text, f"({event.detail})" if event.detail else ""]
    for line in (line for text in texts for line in textwrap.wrap(text, right - left - 3)):
        yield _put(blank, left + 2, line + " ")
    shaft = "-" * (right - left - 2)
    yield _put(blank, left + 1, f"{shaft}>" if columns[event.source] == left else f"<{shaft}")
