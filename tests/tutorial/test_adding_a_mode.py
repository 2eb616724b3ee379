import re

import pytest
from tiny_project import needs_proverif, needs_tamarin
from tutorial_pages import run_page


@pytest.mark.slow
@needs_proverif
@needs_tamarin
def test_the_page_as_it_stands(repository, tmp_path):
    page = repository / "docs/adding-a-mode.md"
    *_, proved = run_page(page, tmp_path)
    assert len(re.findall(r"^tls13\.both\.\S+ +holds +holds +holds", proved, re.MULTILINE)) == 5
    assert len(re.findall(r"^cat >", page.read_text(), re.MULTILINE)) == 6
