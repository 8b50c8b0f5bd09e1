"""The manual and the teachers' page."""

import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest
from bs4 import BeautifulSoup

from lite.build.cache import BuildError
from lite.build.hints_only import COURSE
from lite.build.manual import write_manual
from lite.build.teach import lessons_in, write_teachers_page
from tools.course import notebook_text, published_path, sources


@pytest.mark.parametrize("link", ["gone.md", "#gone", "../seasons/gone.py"])
def test_a_broken_link_stops_the_manuals_build(tmp_path, link):
    (tmp_path / "docs").mkdir()
    (tmp_path / "docs" / "playing.md").write_text(f"# Playing\n\n[A link]({link})\n")
    with pytest.raises(BuildError, match=rf"playing\.md' contains a link '{link}'"):
        write_manual(tmp_path / "docs", tmp_path / "manual")


def test_all_that_these_pages_load_or_link_to_within_the_site_is_there(site):
    for page in [*site.glob("manual/*.html"), *site.glob("teach/*.html"), site / "mark/index.html"]:
        for tag in BeautifulSoup(page.read_bytes(), "html.parser").select("[href], [src]"):
            for address in filter(None, map(tag.get, ["href", "src", "data-hints-only"])):
                url = urlsplit(address)
                if url.netloc:
                    assert tag.name == "a", f"{page.name} loads {address}"
                    continue
                assert (page.parent / url.path).exists(), f"{page.name}: {address}"
                for notebook in parse_qs(url.query).get("path", []):
                    assert (site / "jupyter" / "files" / notebook).exists()


def test_every_lesson_and_project_has_its_topics_and_a_plan():
    for lesson in [*lessons_in("lessons")[1:], *lessons_in("projects")]:
        assert set(lesson.topics) == {"school", "first-year"}, lesson.path
        assert lesson.steps and lesson.advice, lesson.path
    for lesson in lessons_in("lessons")[1:]:
        minutes = re.findall(r"(\d+)(?:,|$)", lesson.advice["Minutes"])
        assert sum(map(int, minutes)) == 60, lesson.path


def test_the_pack_has_routes_starters_and_answers_and_the_students_questions_have_none(tmp_path):
    write_teachers_page(tmp_path)
    pack, slips = (
        BeautifulSoup((tmp_path / "teach" / name).read_bytes(), "html.parser")
        for name in ("plan.html", "questions.html")
    )
    sheets = pack.select(".sheet")
    assert [link["href"][1:] for link in pack.select("#full-route th a")] == [
        sheet["id"] for sheet in sheets
    ]
    weeks = pack.select("#six-weeks th a")
    assert len(weeks) == 6 and weeks[-2:] == pack.select("#full-route th a")[-2:]
    for lesson, sheet, slip in zip(
        lessons_in("lessons")[1:], sheets, slips.select(".slip"), strict=True
    ):
        assert lesson.starter[:20] in sheet.get_text()
        assert len(sheet.select(".choices")) == len(sheet.select(".shows b")) == 3
        assert len(sheet.select(".choices > li")) == len(sheet.select(".shows")) >= 9
        for answer in sheet.select(".shows"):
            answer.decompose()
        said = [page.select_one(".questions").get_text(" ").split() for page in (sheet, slip)]
        assert said[0] == said[1]


def test_the_sites_copies_with_hints_alone_are_that_edition(site):
    for source in sources():
        if (folder := source.parent.name) in COURSE:
            copy = site / "jupyter/files" / f"{folder}-hints-only" / published_path(source).name
            published = copy.read_text("utf-8").replace("-hints-only/", "/")
            assert json.loads(published) == json.loads(notebook_text(source, "hints-only"))
