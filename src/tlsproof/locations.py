"""Where the models, vectors and kernel sources are."""

import os
from pathlib import Path

from tlsproof.errors import CannotTell

ROOT_VARIABLE = "TLSPROOF_ROOT"
_PACKAGE = Path(__file__).resolve().parent


def shipped_root() -> Path:
    """The checkout that this package runs from, or else the copy inside the wheel."""
    checkout = _PACKAGE.parents[1]
    return checkout if (checkout / "src" / "native").is_dir() else _PACKAGE / "data"


def models_root() -> Path:
    """The folder that holds `models/`: the one named, the nearest one above us, or our own."""
    if named := os.environ.get(ROOT_VARIABLE):
        if not _has_catalogue(Path(named)):
            raise CannotTell(f"{ROOT_VARIABLE} is {named}, which has no models/claims folder")
        return Path(named).resolve()
    here = Path.cwd()
    return next(filter(_has_catalogue, [here, *here.parents]), shipped_root())


def _has_catalogue(folder: Path) -> bool:
    return (folder / "models" / "claims").is_dir()
