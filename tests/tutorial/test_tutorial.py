import re

import pytest
from tiny_project import needs_proverif
from tutorial_pages import run_page

from tlsproof import catalogue
from tlsproof.copy import copy_mode
from tlsproof.runner import evidence, jobs, sources


@pytest.mark.slow
@needs_proverif
def test_the_page_as_it_stands(repository, tmp_path):
    *_, before, after, explained, rest = run_page(repository / "docs/tutorial.md", tmp_path)
    assert re.search(r"recorded-data +holds +- +holds", before)
    assert re.search(r"recorded-data +holds +- +attack.*exit status 1", after, re.DOTALL)
    assert "This property is FALSE" in explained
    assert re.search(r"ClientHello.*obtains the PSK.*knows the client", explained, re.DOTALL)
    assert "proverif: shared_secret" in rest
    assert (tmp_path / "what-if/site/index.html").is_file()


def decided(loaded, theory):
    """All that a theory's evidence depends on."""
    return sources.read(loaded.root, theory), [
        (job.name, job.off, [evidence.claim_digest(binding) for binding in job.bindings])
        for job in jobs.recorded_jobs(loaded, theory)
    ]


@pytest.mark.parametrize("mode", ["tls13.psk", "tls13.zero-rtt", "optls.delegated", "kemtls.pdk"])
def test_a_copy_decides_the_same_claims_in_the_same_way(shipped, tmp_path, mode):
    theories = copy_mode(shipped, mode, catalogue.PROVERS, tmp_path)
    copied = catalogue.load(tmp_path)
    assert {t.file: decided(copied, t) for t in copied.theories} == {
        t.file: decided(shipped, t) for t in theories
    }


def test_a_copy_overwrites_nothing(tlsproof, tmp_path):
    (tmp_path / "models").mkdir()
    done = tlsproof("copy", "tls13.psk", tmp_path)
    assert (done.returncode, list((tmp_path / "models").iterdir())) == (2, [])
    assert "exists already" in done.stderr
