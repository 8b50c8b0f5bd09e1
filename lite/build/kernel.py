"""Which files a notebook's Python downloads, and when."""

from dataclasses import dataclass
from pathlib import Path
from posixpath import dirname, relpath
from typing import Any

from lite.build.later import LATER_PARTS, LATER_WHEELS, OUR_LATER_PARTS, Part
from lite.build.runtime import FILES, lock_info
from lite.build.wheels import lock_entry, package_name

OURS = "four-seasons-solitaire"
KERNELS_OWN = ["micropip", "piplite", "ipykernel", "comm", "pyodide-kernel", "ipython"]


@dataclass(frozen=True)
class Python:
    """A built site's Python. Every address is relative to the site."""

    site: Path
    runtime: str
    wheels: dict[str, str]
    """The address of each package's wheel."""
    optional: list[str]
    """The addresses of those that only some notebooks use."""

    @classmethod
    def find(cls, site: Path, runtime: str, release: str, optional: str) -> "Python":
        wheels = {
            package_name(wheel): f"{folder}/{wheel.name}"
            for folder in (runtime, release, optional)
            for wheel in sorted((site / folder).glob("*.whl"))
        }
        large = [url for url in wheels.values() if url.startswith(optional)]
        return cls(site, runtime, wheels, large)

    def archives(self) -> list[str]:
        """All that adds to the standard library, less the optional wheels."""
        wheels = [url for url in self.wheels.values() if url not in self.optional]
        return [*wheels, *self.later_parts()]

    def later_parts(self) -> dict[str, Part]:
        folders = {self.runtime: LATER_PARTS, dirname(self.wheels[OURS]): OUR_LATER_PARTS}
        return {f"{url}/{name}": parts[name] for url, parts in folders.items() for name in parts}

    def lock(self) -> dict[str, Any]:
        """Pyodide's lock file. In it, no package brings along one that is left until later."""
        packages = {}
        for name, url in self.wheels.items():
            brought = set(self.wheels) - (set() if name in LATER_WHEELS else LATER_WHEELS)
            packages[name] = lock_entry(self.site / url, relpath(url, self.runtime), brought)
        return {"info": lock_info(), "packages": packages}

    def settings(self) -> dict[str, Any]:
        """What lite/jupyter/worker/main.js starts with. lite/jupyter/site.js names the parts."""
        lock = self.lock()

        def with_dependencies(*wanted: str) -> list[str]:
            names = list(wanted)
            for name in names:
                names += [one for one in lock["packages"][name]["depends"] if one not in names]
            return [self.wheels[name] for name in names]

        later = {name: [url] for url, part in self.later_parts().items() for name in part.modules}
        for name, url in self.wheels.items():
            if name in LATER_WHEELS or url in self.optional:
                later |= dict.fromkeys(lock["packages"][name]["imports"], with_dependencies(name))
        wheels = with_dependencies(*KERNELS_OWN, OURS)
        names = sorted(self.wheels, key=lambda name: name == OURS)  # Ours is imported last.
        first = {name: self.wheels[name] for name in names if self.wheels[name] in wheels}
        files = [*(f"{self.runtime}/{name}" for name in FILES), *wheels]
        return {
            "runtime": f"{self.runtime}/",
            "lock": lock,
            "first": first,
            "later": later,
            "sizes": {url: (self.site / url).stat().st_size for url in files},
        }
