from importlib.util import find_spec
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.configuration import set_hypothesis_home_dir

TESTS = Path(__file__).resolve().parent

set_hypothesis_home_dir(TESTS.parent / ".cache" / "hypothesis")
settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_configure(config):
    """Test the card table as it is now, and not as it was last bundled."""
    if find_spec("anywidget") and not hasattr(config, "workerinput"):
        from lite.build.bundle import bundle_widget

        bundle_widget()


def pytest_collection_modifyitems(items):
    """Long files go first, so that short ones even out the workers at the end."""
    slow = {item.path for item in items if item.get_closest_marker("slow")}
    items.sort(key=lambda item: (item.path.parent.name != "browser", item.path not in slow))


@pytest.fixture(scope="session")
def site():
    """`_site`, brought up to date. All workers share it, so a test changes only a copy."""
    from lite.build.site import build

    return build()


@pytest.fixture(scope="session")
def reference():
    """The folder of deals, games and wins that other programs produced."""
    folder = TESTS.parents[1] / "shared" / "reference"
    if not folder.is_dir():
        pytest.skip("the reference data is not beside this checkout")
    return folder


@pytest.fixture
def host():
    from tests.host import Host

    return Host


@pytest.fixture
def small_budgets(monkeypatch):
    from seasons.analysis.review import report
    from seasons.session import peeking

    monkeypatch.setattr(peeking, "SOLVER_BUDGET", 3000)
    monkeypatch.setattr(report.make_review, "__defaults__", (12_000,))
