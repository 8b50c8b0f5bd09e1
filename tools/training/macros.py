"""`seasons.analysis.search.macros`, compiled. Each new state is added to the board's list."""

import numpy as np

from seasons.analysis.search.macros import run_line
from tools.training.board import (
    FROM_WASTE,
    HOMES,
    MAX_PILE,
    SCRAMBLE,
    SLOTS,
    WASTE,
    Board,
    card_at,
    compiled,
    count_spaces,
    height,
    length,
    top_rank,
    with_card,
    without,
)

NOWHERE = -1
"""In place of a pile: a source that gives no card, or a target that is the foundation."""


@compiled
def awaits_refill(board: Board, node: int) -> bool:
    return bool(board.refill and board.stock_size and count_spaces(board, node))


@compiled
def add_if_new(board: Board) -> None:
    """Sort the piles of the state after the last one, and keep it if it has not been seen."""
    state = board.states[board.count]
    for end in range(1, board.piles):
        while end and state[end - 1] > state[end]:
            state[end - 1], state[end] = state[end], state[end - 1]
            end -= 1
    key = 0
    for index in range(WASTE + 1):
        key = (key ^ key >> 29 ^ state[index]) * SCRAMBLE
    slot = key >> 40 & SLOTS - 1
    while board.slots[slot] >> 16 == board.stamp:
        other, differences = board.states[board.slots[slot] & 0xFFFF], 0
        for index in range(WASTE + 1):
            differences |= state[index] ^ other[index]
        if not differences:
            return
        slot = slot + 1 & SLOTS - 1
    board.slots[slot] = board.stamp << 16 | board.count
    board.count += 1


RUN_COST = np.array(
    [
        [
            len(run_line(bytes(cards), 0, spaces)) if 0 < cards <= 2**spaces else 0
            for spaces in range(9)
        ]
        for cards in range(MAX_PILE + 1)
    ]
)
"""How many moves carry a run, by its cards and the spare spaces."""


@compiled
def step(
    board: Board, node: int, source: int, cards: int, target: int, suit: int, bridge: int
) -> None:
    """Bring `bridge` cards of a suit back to the target, then carry `cards` there from the source.

    A negative `bridge` instead sends home the card that is uncovered.
    """
    child, spaces = board.count, count_spaces(board, node)
    state = board.states[child]
    for index in range(WASTE + 1):
        state[index] = board.states[node, index]
    for _ in range(bridge):
        state[HOMES] -= 1 << 4 * suit
        state[target] = with_card(state[target], 4 * height(state[HOMES], suit) + suit)
    spare = spaces - (target != NOWHERE and board.states[node, target] == 0)
    moves = abs(bridge) + RUN_COST[cards, spare]
    for depth in range(cards - 1, -1, -1):
        card = board.waste[state[WASTE] - 1] if source == WASTE else card_at(state[source], depth)
        if target == NOWHERE:
            state[HOMES] += 1 << 4 * (card & 3)
        else:
            state[target] = with_card(state[target], card)
    if source == WASTE:
        state[WASTE] -= 1
    elif cards:
        state[source] = without(state[source], cards + (bridge < 0))
        if bridge < 0:
            state[HOMES] += 1 << 4 * suit
    emptied = count_spaces(board, child) > spaces
    from_waste = board.refill == FROM_WASTE or (board.refill and not board.stock_size)
    if emptied and from_waste and state[WASTE]:
        state[WASTE] -= 1
        state[source] = with_card(0, board.waste[state[WASTE]])
    board.moves[child] = board.moves[node] + moves
    board.purposeful[child] = emptied or source == WASTE or target == NOWHERE or bridge < 0
    add_if_new(board)


@compiled
def is_wanted(homes: int, card: int) -> bool:
    return height(homes, card & 3) == card >> 2


@compiled
def sweep(board: Board, node: int) -> None:
    """Send home every tableau card that can go, if that is more than one."""
    child, sent, before = board.count, 0, -1
    state = board.states[child]
    for index in range(WASTE + 1):
        state[index] = board.states[node, index]
    while sent > before:
        before = sent
        for index in range(board.piles):
            while state[index] != 0 and is_wanted(state[HOMES], card_at(state[index], 0)):
                state[HOMES] += 1 << 4 * (state[index] & 3)
                state[index] = without(state[index], 1)
                sent += 1
    if sent > 1:
        board.moves[child], board.purposeful[child] = board.moves[node] + sent, 1
        add_if_new(board)


@compiled
def bridge_length(board: Board, first: int, rank: int) -> int:
    """How many cards come back, from rank `first` down, to take `rank`; 0 if that cannot be."""
    if rank != 12 and rank >= first:
        return 0
    for last in range(first, -1, -1):
        if board.takes[last] == rank:
            return first - last + 1
        if board.takes[last] < 0:
            break
    return 0


@compiled
def expand(board: Board, node: int) -> None:
    if awaits_refill(board, node):
        return
    state, spaces = board.states[node], count_spaces(board, node)
    homes = state[HOMES]
    waste = board.waste[state[WASTE] - 1] if state[WASTE] else -1
    if not (board.refill and (board.stock_size or state[WASTE])):
        sweep(board, node)
    if waste >= 0 and is_wanted(homes, waste):
        step(board, node, WASTE, 1, NOWHERE, 0, 0)
    if waste >= 0 and spaces:
        step(board, node, WASTE, 1, 0, 0, 0)
    for index in range(spaces, board.piles):
        pile = state[index]
        if is_wanted(homes, card_at(pile, 0)):
            step(board, node, index, 1, NOWHERE, 0, 0)
        for cards in range(1, min(length(pile) - 1, 1 << spaces >> 1) + 1):
            if is_wanted(homes, card_at(pile, cards)):
                step(board, node, index, cards, 0, card_at(pile, cards) & 3, -1)
        if board.takes[top_rank(pile)] >= 0:
            fill_pile(board, node, index, waste, spaces)


@compiled
def expand_idly(board: Board, node: int) -> None:
    """The single moves that are no macro: a card goes to a space, or comes back."""
    state, spaces = board.states[node], count_spaces(board, node)
    for index in range(board.piles):
        if spaces and length(state[index]) > 1:
            step(board, node, index, 1, 0, 0, 0)
        for suit in range(4 * board.move_back):
            rank = height(state[HOMES], suit) - 1
            if rank >= 0 and (rank == board.takes[top_rank(state[index])] or not state[index]):
                step(board, node, NOWHERE, 0, index, suit, 1)


@compiled
def fill_pile(board: Board, node: int, target: int, waste: int, spaces: int) -> None:
    """The macros that put cards on one pile."""
    state = board.states[node]
    rank = board.takes[top_rank(state[target])]
    if waste >> 2 == rank:
        step(board, node, WASTE, 1, target, 0, 0)
    for source in range(spaces, board.piles):
        cards = (rank - top_rank(state[source]) + 13) % 13 + 1
        if source != target and cards <= min(length(state[source]), 1 << spaces):
            step(board, node, source, cards, target, 0, 0)
    for suit in range(4 * board.move_back):
        if height(state[HOMES], suit) != rank + 1:
            continue
        bridge = bridge_length(board, rank, waste >> 2) if waste >= 0 else 0
        if bridge:
            step(board, node, WASTE, 1, target, suit, bridge)
        for source in range(spaces, board.piles):
            cards = length(state[source])
            if source != target and cards <= 1 << spaces:
                bridge = bridge_length(board, rank, card_at(state[source], cards - 1) >> 2)
                if bridge:
                    step(board, node, source, cards, target, suit, bridge)
