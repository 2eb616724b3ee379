"""The two provers, behind one interface."""

from tlsproof.provers import proverif, tamarin
from tlsproof.provers.base import Prover

BY_NAME: dict[str, Prover] = {"tamarin": tamarin, "proverif": proverif}
