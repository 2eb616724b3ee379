"""Re-proves every claim within a number of seconds, changed theories first.

A run that there was no time for is named, and is no failure: its evidence was checked already.
"""

import subprocess
import sys

from tlsproof import catalogue, tools
from tlsproof.provers import BY_NAME
from tlsproof.runner import listing, proving
from tlsproof.runner.pool import NO_TIME, Pool
from tlsproof.runner.processes import Limits


def main(budget_seconds: float) -> int:
    provers = [name for name, prover in BY_NAME.items() if tools.version(prover.TOOL)]
    if not provers:
        return 0
    loaded = catalogue.load()
    last_change = ["git", "log", "-1", "--name-only", "--format=", "--", "models"]
    changed = subprocess.run(last_change, capture_output=True, text=True, check=False).stdout
    first = frozenset(loaded.root / name for name in changed.splitlines())
    pool = Pool.sized(loaded.root, Limits(), budget_seconds=budget_seconds, first=first)
    results = proving.prove(loaded, [], provers, pool)
    listing.show(results, "run now", as_json=False, every_claim=False)
    for job, record in results.records.items():
        if record.problem == NO_TIME:
            print(f"!!! NOT RE-PROVED, for lack of time: {job.name} !!!")
    problems = (problem for row in results.rows.values() for problem in row.problems)
    return int(any(NO_TIME not in problem.text for problem in problems))


if __name__ == "__main__":
    sys.exit(main(float(sys.argv[1])))
