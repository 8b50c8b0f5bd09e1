"""Self-play: the coach's game, compiled.

It plays each plan whole, so it needs none of the planner's checks against going round in a circle.
"""

from seasons.analysis.coach.close_calls import CLOSE, HOPELESS, REPLY, SAFE
from seasons.analysis.coach.turn_search import endgame_budget
from seasons.analysis.search.packed import ALL_HOME
from seasons.analysis.search.work import COACH_BUDGET
from tools.training.board import HOMES, WASTE, Array, Board, compiled, with_card
from tools.training.features import all_rows, evaluate
from tools.training.macros import awaits_refill
from tools.training.search import is_finished, logistic, search

DECIDED = 6.0
"""Seven games in eight stop at log-odds beyond these, since the rest of it would teach little."""
ENDGAME_REPLY = endgame_budget(REPLY)


@compiled
def go_to(board: Board, node: int) -> None:
    """Make a state the first."""
    for index in range(WASTE + 1):
        board.states[0, index] = board.states[node, index]


@compiled
def turn(board: Board) -> None:
    state = board.states[0]
    if awaits_refill(board, 0):
        board.stock_size -= 1
        state[0] = with_card(0, board.stock[board.stock_size])
    elif board.stock_size:
        board.stock_size -= 1
        board.waste[state[WASTE]] = board.stock[board.stock_size]
        state[WASTE] += 1
    else:
        board.stock_size, state[WASTE] = state[WASTE], 0
        board.redeals -= 1
        for index in range(board.stock_size):
            board.stock[index] = board.waste[board.stock_size - 1 - index]


@compiled
def chance_ahead(board: Board, spare: Board, weights: Array, node: int) -> float:
    """The mean win chance over the cards that may be turned at a state, after a reply to each."""
    total, last = 0.0, board.stock_size - 1
    for coming in range(board.stock_size):
        for index in range(WASTE + 1):
            spare.states[0, index] = board.states[node, index]
        for index in range(52):
            spare.stock[index], spare.waste[index] = board.stock[index], board.waste[index]
        spare.stock[coming], spare.stock[last] = board.stock[last], board.stock[coming]
        spare.stock_size = board.stock_size
        turn(spare)
        best = search(spare, weights, ENDGAME_REPLY if is_finished(spare) else REPLY)
        won = spare.states[best, HOMES] == ALL_HOME
        total += 1.0 if won else logistic(evaluate(spare, weights, best))
    return float(total / board.stock_size)


@compiled
def settle_close_call(board: Board, spare: Board, weights: Array, best: int) -> int:
    """The best state to stop at, or else its rival, if that looks better one card ahead."""
    own = board.states[best, WASTE]
    rival, highest = best, board.merits[own] - CLOSE
    for size in range(board.states[0, WASTE] + 1):
        if size != own and board.merits[size] >= highest:
            rival, highest = board.stops[size], board.merits[size]
    if rival == best or not HOPELESS < logistic(evaluate(board, weights, best)) < SAFE:
        return best
    lead = chance_ahead(board, spare, weights, rival) - chance_ahead(board, spare, weights, best)
    return rival if lead > 0 else best


@compiled
def deal(board: Board, deck: Array) -> None:
    """Deal a shuffled deck, the first card of which is taken to be card 0."""
    state = board.states[0]
    for index in range(WASTE + 1):
        state[index] = with_card(0, deck[index]) if index < board.piles else 0
    state[HOMES] = 1
    board.stock_size = 51 - board.piles
    for index in range(board.stock_size):
        board.stock[index] = deck[board.piles + index]


@compiled
def play(
    board: Board,
    spare: Board,
    weights: Array,
    deck: Array,
    budget: int,
    endgame_budget: int,
    rows: Array,
    values: Array,
    first: int,
) -> tuple[float, int]:
    """Play a game. Before each turn of a card, write its rows and value, starting at `first`.

    Returns 1 for a win, 0 for a loss or the chance at which it stopped, and the number of turns.
    """
    deal(board, deck)
    turns = 0
    while True:
        endgame = is_finished(board)
        best = search(board, weights, endgame_budget if endgame else budget)
        won = board.states[best, HOMES] == ALL_HOME
        if budget >= COACH_BUDGET and board.stock_size and not won:
            best = settle_close_call(board, spare, weights, best)
        learned = 0 if endgame else best
        sample = (first + turns) % len(rows)
        values[sample] = value = evaluate(board, weights, learned)
        rows[sample, 0] = min(all_rows(board, learned), rows.shape[1] - 1)
        for index in range(rows[sample, 0]):
            rows[sample, index + 1] = board.rows[index]
        turns += 1
        go_to(board, best)
        if won or endgame:
            return 1.0 if won else 0.0, turns
        if abs(value) > DECIDED and deck[0] % 8:
            return logistic(value), turns
        if not is_finished(board):
            turn(board)
