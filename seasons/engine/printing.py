"""How a table shows itself: as text in a terminal, and as a picture in a notebook."""

from seasons.engine.cards import SUIT_NAMES, SUITS, rank_name
from seasons.engine.table import Table


class Printable(Table):
    def __str__(self) -> str:
        rows = [("Base rank", rank_name(self.base_rank))]
        for suit, pile in zip(SUITS, self.foundations, strict=True):
            wanted = self.wanted(suit)
            state = f"{len(pile)} of 13, wants {wanted}" if wanted else "full"
            rows.append((SUIT_NAMES[suit].title(), f"{pile[-1] if pile else '--'}  ({state})"))
        for number, pile in enumerate(self.tableau, start=1):
            rows.append((f"Pile {number}", " ".join(pile) or "--"))
        rows.append(("Waste", " ".join(self.waste) or "--"))
        stock = counted(self.stock_size, "card")
        if self.rules.redeals:
            stock += f", {counted(self.redeals_left, 'redeal')} left"
        rows.append(("Stock", stock))
        return "\n".join(f"{label:<10} {value}" for label, value in rows)

    def _repr_svg_(self) -> str:
        from seasons.ui.picture import picture  # The engine works without the drawing code.

        return picture(self)


def counted(count: int, noun: str) -> str:
    """A count with its noun: "1 card", "2 cards"."""
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
