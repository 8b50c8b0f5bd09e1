import hashlib
import shutil
import sys

from lite.build.cache import CACHE, NODE_MODULES, ROOT, copy_files, files_in, run
from lite.build.wheels import HOME


def digests(site):
    return {name: hashlib.sha256((site / name).read_bytes()).hexdigest() for name in files_in(site)}


def folders(site, kind):
    return [path.name for path in (site / kind).iterdir()]


def test_a_clean_build_gives_the_same_files_and_our_changes_keep_the_runtime(site, tmp_path):
    """The copy has another path and other file times, and none of the build's steps."""
    listed = run("git", "ls-files", "--cached", "--others", "--exclude-standard").splitlines()
    copy_files(ROOT, [name for name in listed if (ROOT / name).is_file()], tmp_path)
    (tmp_path / CACHE.name).mkdir()
    for tool in filter(lambda tool: tool.exists(), [HOME, NODE_MODULES]):
        (tmp_path / tool.relative_to(ROOT)).symlink_to(tool, target_is_directory=True)
    again = tmp_path / "_site"
    run(sys.executable, "-m", "lite", "build", cwd=tmp_path)
    assert digests(again) == digests(site)

    lesson = min(tmp_path.glob("notebooks/lessons/*.ipynb"))
    shutil.copy(lesson, lesson.with_name("99-another.ipynb"))
    with (tmp_path / "seasons" / "engine" / "game.py").open("a") as source:
        source.write("CHANGED = True\n")
    run(sys.executable, "-m", "lite", "build", cwd=tmp_path)
    assert folders(again, "play") != folders(site, "play")
    for kind in "pyodide", "stdlib":
        assert folders(again, kind) == folders(site, kind)
