"""Prints docs/findings.md, which is made from the catalogue."""

import textwrap

from tlsproof import catalogue

HEAD = """# Findings

This page is generated from `models/claims/findings.toml` by `ci/findings_page.py`.
"Not found" speaks only of summaries of the documents that the claims cite: no search was made.
"""

if __name__ == "__main__":
    print(HEAD, end="")
    for finding in catalogue.load().findings.values():
        known = (
            f"Known: {finding.known}" if finding.known else "Not found in the literature consulted"
        )
        print(f"\n## {finding.title}\n\n{textwrap.fill(f'{finding.text} {known}.', 110)}\n")
        print("\n".join(f"- `{claim}`" for claim in finding.claims))
