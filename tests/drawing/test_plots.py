from seasons.drawing.plots import Axis


def test_an_axis_of_counts_has_no_fractions():
    assert Axis.holding([0, 1, 3], 0, 100).ticks == [0, 1, 2, 3]
    assert 0.5 in Axis.holding([0, 2.5], 0, 100).ticks
