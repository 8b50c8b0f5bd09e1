from pathlib import Path

from lite.cache import fingerprint


def write_play_page(output: Path, runtime_url: str, package: Path) -> str:
    url = f"play/{fingerprint([package])}"
    (output / url).mkdir(parents=True)
    return url
