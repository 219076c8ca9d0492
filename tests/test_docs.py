import doctest
import re
from pathlib import Path

import pytest

import arknova

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def having(language):
    return [pytest.param(page, id=page.name) for page in PAGES if blocks(page, language)]


@pytest.mark.parametrize("page", having("pycon"))
def test_the_sessions_in_the_manual_run_as_shown(page):
    test = doctest.DocTestParser().get_doctest(
        "\n".join(blocks(page, "pycon")), {}, page.name, str(page), 0
    )
    result = doctest.DocTestRunner().run(test)
    assert result.attempted and not result.failed


# The one in http.md needs a server, and runs with the API's tests.
@pytest.mark.parametrize("page", [page for page in having("python") if page.id != "http.md"])
def test_the_programs_in_the_manual_run(page):
    names = {"__name__": "example"}
    for block in blocks(page, "python"):
        exec(block, names)
    assert len(names) > 2


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_in_the_manual_leads_somewhere(page):
    text = page.read_text("utf-8")
    for link in re.findall(r"\]\(([^):]+)\)", text) + re.findall(r'src="([^"]+)"', text):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_package_under_test_has_every_file_of_the_source():
    source, installed = ROOT / "src" / "arknova", Path(arknova.__file__).parent
    files = [path for path in source.rglob("*") if path.is_file() and path.suffix != ".pyc"]
    assert [path for path in files if not (installed / path.relative_to(source)).exists()] == []
