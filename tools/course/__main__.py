"""Write the notebooks from their Markdown sources."""

import argparse
from pathlib import Path

from tools.course import NOTEBOOKS, notebook_text, packaged_files, published_path, sources


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.course", description=__doc__)
    parser.add_argument("--edition", choices=["student", "hints-only", "solved"], default="student")
    parser.add_argument("--output", type=Path, help="a folder; by default notebooks/")
    options = parser.parse_args()
    if options.edition == "solved" and options.output is None:
        parser.error("give --output, so that the solved lessons are not published")
    for source in sources():
        path = published_path(source, options.output or NOTEBOOKS)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(notebook_text(source, options.edition), encoding="utf-8", newline="\n")
    if options.output is None:
        for path, text in packaged_files().items():
            path.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote {len(sources())} notebooks in {options.output or NOTEBOOKS}")


if __name__ == "__main__":
    main()
