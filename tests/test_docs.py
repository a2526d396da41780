"""The manual's links, and the source's mentions of it, lead somewhere."""

import re
from pathlib import Path

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
SOURCE = ["pipeline", "tests", "benchmarks", "deploy", "examples/generate", ".ci"]


def prose(page):
    return re.sub(r"(?ms)^ *```.*?^ *```", "", page.read_text())


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link, page):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def test_relative_links_and_their_anchors_resolve():
    relative = re.compile(r"\]\((?!https?:)([^)]+)\)")
    links = [(link, page) for page in PAGES for link in relative.findall(prose(page))]
    assert links
    assert [found for found in links if not leads_somewhere(*found)] == []


def test_the_source_names_only_pages_that_exist():
    files = [*ROOT.iterdir(), *(file for folder in SOURCE for file in (ROOT / folder).rglob("*"))]
    named = [
        (link.decode(), file)
        for file in files
        if file.is_file() and file.suffix not in (".pyc", ".db")
        for link in re.findall(rb"(?<![\w/])docs/[a-z-]+\.md(?:#[\w-]+)?", file.read_bytes())
    ]
    assert named
    assert [(link, file) for link, file in named if not leads_somewhere(link, PAGES[0])] == []
