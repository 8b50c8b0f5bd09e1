"""The rules in words, made from the same value that the game is played by."""

from seasons.engine.rules import Rules


def title(rules: Rules) -> str:
    """The game's name as a heading: "Czarina", or "Czarina with house rules"."""
    name, *changes = str(rules).split()
    return name.replace("-", " ").title() + (" with house rules" if changes else "")


def rulebook(rules: Rules) -> dict[str, str]:
    """A few sentences for each topic."""
    return {
        "Goal": "Move all 52 cards to the four foundations.",
        "Deal": _deal(rules),
        "Foundations": "Each starts with the base rank and builds up in suit, an ace following "
        "a king, to 13 cards. " + _moving_back(rules),
        "Piles": _piles(rules),
        "Spaces": _spaces(rules),
        "Stock": "Draw one card at a time onto the waste, whenever you like. " + _passes(rules),
        "Waste": "Its top card may go to its foundation or to a pile that accepts it.",
    }


def _deal(rules: Rules) -> str:
    piles = "One card starts the pile"
    if rules.piles > 1:
        piles = f"The next {rules.piles} cards each start a pile"
    return (
        "The first card starts a foundation, and its rank is the base rank for all four. "
        f"{piles}, and the other {51 - rules.piles} are the stock."
    )


def _moving_back(rules: Rules) -> str:
    if rules.move_back:
        return "A foundation's top card may move back to a pile that accepts it."
    return "A card on a foundation stays there."


def _piles(rules: Rules) -> str:
    if not rules.build:
        return "A pile holds one card at most."
    wrap = "a king may go on an ace" if rules.wrap else "nothing may go on an ace"
    return f"Build down by one rank in any suit; {wrap}. Only a pile's top card moves."


def _spaces(rules: Rules) -> str:
    if rules.refill is None:
        return "Any card may fill a space, and a space may be left open."
    other = "stock" if rules.refill == "waste" else "waste"
    return (
        f"A space is filled at once from the {rules.refill}, or from the {other} if that is "
        "empty. When both are empty, any card may fill it."
    )


def _passes(rules: Rules) -> str:
    if rules.redeals == 0:
        return "There is one pass."
    times = {1: "once", 2: "twice"}.get(rules.redeals, f"{rules.redeals} times")
    return f"When the stock is empty, the waste may be turned over, unshuffled, {times}."
