"""Running work to its end."""

import gc

import pytest

from seasons.analysis.search.work import complete


@pytest.mark.parametrize("collecting", [True, False])
def test_the_garbage_collector_is_left_as_it_was_even_after_an_interrupt(collecting):
    def interrupted():
        assert not gc.isenabled()
        yield 0
        raise KeyboardInterrupt

    (gc.enable if collecting else gc.disable)()
    try:
        with pytest.raises(KeyboardInterrupt):
            complete(interrupted())
        assert gc.isenabled() == collecting
    finally:
        gc.enable()
