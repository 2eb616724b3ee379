"""The comment that opens a ProVerif model: the shell commands that check it.

ProVerif has no includes, and its search hints apply to a whole run, so a model names its libraries
in one command for each run. They are read here, never given to a shell, and may use only
`name="..."`, `$name` and `$(cat FILE)`.
"""

import re
from collections.abc import Callable

_ARGUMENT_FILE = re.compile(r"\$\(cat ([^\s()]+)\)")
_COMMAND = re.compile(r"^\s*proverif\s(.*)$", re.MULTILINE)
_TRACES_ONLY = "# Traces only"
_LIBRARY = re.compile(r"-lib\s+([^\s\"]+)")


def header(model: str) -> str:
    found = re.match(r"\ufeff?\s*\(\*(.*?)\*\)", model, re.DOTALL)
    return found[1] if found else ""


def files_named(commands: str) -> list[str]:
    return _ARGUMENT_FILE.findall(commands) + _libraries(commands)


def runs(model: str, read: Callable[[str], str]) -> list[list[str]]:
    """The libraries of each run, in order."""
    script = re.sub(r"\\\r?\n", " ", header(model))
    values = dict(re.findall(r'\b(\w+)="([^"]*)"', script))
    commands = _COMMAND.findall(script) or [""]
    expanded = (re.sub(r"\$(\w+)", lambda found: values.get(found[1], ""), c) for c in commands)
    return [_libraries(_ARGUMENT_FILE.sub(lambda found: read(found[1]), c)) for c in expanded]


def proving_runs(model: str) -> int:
    """How many runs may prove: those above the line that says otherwise, or else the first."""
    above, line, _ = header(model).partition(_TRACES_ONLY)
    return len(_COMMAND.findall(above)) if line else 1


def _libraries(arguments: str) -> list[str]:
    return [name.removesuffix(".pvl") + ".pvl" for name in _LIBRARY.findall(arguments)]
