"""Draw contact sheets of every dialog, panel and picture: light and dark, phone and laptop."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageDraw

from lite.build.cache import CACHE
from lite.build.site import build
from seasons.languages import languages
from tools.browsers import chromium
from tools.contact_sheet.camera import LOOKS, Photo, photos
from tools.contact_sheet.hosts import HOSTS
from tools.hosting import Hosting

SHEET = (2300, 1600)
GAP, CAPTION = 12, 24
USUAL_LOOKS = [look for look in LOOKS if look != "narrow"]


def sheets(taken: Sequence[Photo]) -> list[Image.Image]:
    """The photos in rows, on as many sheets as they need."""
    papers = [Image.new("RGB", SHEET, "#888")]
    x = y = bottom = GAP
    for photo in taken:
        width, height = photo.image.width + GAP, CAPTION + photo.image.height + GAP
        if x + width > SHEET[0]:
            x, y = GAP, bottom
        if y + height > SHEET[1]:
            papers.append(Image.new("RGB", SHEET, "#888"))
            x = y = bottom = GAP
        _mount(photo, papers[-1], x, y + CAPTION)
        x, bottom = x + width, max(bottom, y + height)
    return papers


def _mount(photo: Photo, paper: Image.Image, x: int, y: int) -> None:
    """Under its name, with a ring round any card that cannot be read."""
    paper.paste(photo.image, (x, y))
    pen = ImageDraw.Draw(paper)
    pen.text((x, y - CAPTION), photo.name, fill="#000", font_size=18)
    for left, top, right, foot in photo.unreadable():
        pen.ellipse((x + left - 8, y + top - 8, x + right + 8, y + foot + 8), None, "#f0f", 4)


def save(taken: Sequence[Photo], folder: Path, stem: str) -> None:
    for old in folder.glob(f"{stem}-*.png"):
        old.unlink()
    for number, paper in enumerate(sheets(taken), start=1):
        paper.save(folder / f"{stem}-{number}.png")
    cards = sum(len(photo.ranks) for photo in taken)
    print(f"{folder / stem}-*.png: {len(taken)} photos, {cards} cards", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.contact_sheet", description=__doc__)
    parser.add_argument("--host", choices=HOSTS, action="append", help="default: all")
    parser.add_argument("--look", choices=LOOKS, action="append", help="default: all but narrow")
    parser.add_argument("--output", type=Path, default=CACHE / "contact-sheet", help="a folder")
    parser.add_argument("--language", choices=languages(), default="en", help="of the play page")
    options = parser.parse_args()
    options.output.mkdir(parents=True, exist_ok=True)
    unreadable = 0
    with Hosting(build()) as hosting, chromium() as browser:
        for name in options.host or HOSTS:
            with browser.new_context(reduced_motion="reduce", locale=options.language) as context:
                context.set_default_timeout(120_000)
                page = context.new_page()
                scenes = HOSTS[name](page, hosting.url)
                for look in options.look or USUAL_LOOKS:
                    taken = list(photos(page, scenes, LOOKS[look]))
                    save(taken, options.output, f"{name}-{look}")
                    unreadable += sum(len(photo.unreadable()) for photo in taken)
    print(f"Cards that cannot be read: {unreadable}")
    sys.exit(unreadable > 0)


if __name__ == "__main__":
    main()
