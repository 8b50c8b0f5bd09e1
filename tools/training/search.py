"""The search for one turn: `seasons.analysis.coach.planner`, compiled."""

from math import exp

from seasons.analysis.coach.turn_search import EFFORT, LEAST_EFFORT, LEAST_SEARCH
from seasons.analysis.search.packed import ALL_HOME
from seasons.analysis.value import heuristics
from seasons.analysis.value.network import UNIT
from tools.training.board import (
    HOMES,
    SCRAMBLE,
    SHAPES,
    WASTE,
    Array,
    Board,
    compiled,
    count_spaces,
    height,
    length,
    top_rank,
)
from tools.training.features import evaluate, study_talon
from tools.training.macros import add_if_new, expand, expand_idly

MOVE_COST = heuristics.MOVE_COST / UNIT
RELUCTANCE = heuristics.BY_TIDINESS.reluctance / UNIT


@compiled
def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-log_odds))


@compiled
def push(board: Board, node: int) -> None:
    level = board.states[node, WASTE]
    heap, index = board.heaps[level], board.heap_sizes[level]
    board.heap_sizes[level] += 1
    while index and board.score[heap[(index - 1) >> 1]] < board.score[node]:
        heap[index] = heap[(index - 1) >> 1]
        index = (index - 1) >> 1
    heap[index] = node


@compiled
def pop(board: Board, boredom: float) -> int:
    score = board.score
    level, highest = -1, -1e9
    for other in range(board.states[0, WASTE] + 1):
        if board.heap_sizes[other]:
            appeal = score[board.heaps[other, 0]] - boredom * board.visits[other]
            if appeal > highest:
                level, highest = other, appeal
    if level < 0:
        return -1
    board.visits[level] += 1
    board.heap_sizes[level] -= 1
    heap, size = board.heaps[level], board.heap_sizes[level]
    best: int = heap[0]
    last, index = heap[size], 0
    while 2 * index + 1 < size:
        child = 2 * index + 1
        child += child + 1 < size and score[heap[child + 1]] > score[heap[child]]
        if score[heap[child]] <= score[last]:
            break
        heap[index], index = heap[child], child
    heap[index] = last
    return best


@compiled
def is_finished(board: Board) -> bool:
    return not board.stock_size and not (board.redeals and board.states[0, WASTE])


@compiled
def count_wrapped(board: Board, node: int) -> int:
    wrapped = 0
    for index in range(board.piles):
        pile = board.states[node, index]
        wrapped += top_rank(pile) + length(pile) > 13
    return wrapped


@compiled
def count_alike(board: Board, node: int) -> int:
    """How many earlier states of this search had the same ranks in the same places."""
    key = board.states[node, WASTE]
    for index in range(board.piles):
        mixed = (1 + (board.states[node, index] >> 54)) * SCRAMBLE
        key += (mixed ^ mixed >> 31) * SCRAMBLE
    slot, stamp = key * SCRAMBLE >> 40 & SHAPES - 1, board.stamp & 0x7FFF
    met = board.shapes[slot]
    board.shapes[slot] = met + 1 if met >> 16 == stamp else stamp << 16
    return int(board.shapes[slot] & 0xFFFF)


@compiled
def restart(board: Board) -> None:
    """Forget every state but the first."""
    board.stamp += 1
    board.count = board.moves[0] = 0
    board.purposeful[0] = 1
    for size in range(board.states[0, WASTE] + 1):
        board.heap_sizes[size] = board.visits[size] = 0
        board.merits[size] = -1e9
    add_if_new(board)
    study_talon(board, board.states[0, WASTE])


@compiled
def search(board: Board, weights: Array, budget: int) -> int:
    """The best state to stop at."""
    restart(board)
    endgame, best, best_merit, scored = is_finished(board), 0, -1e9, 0
    enough = float(budget)
    while True:
        for node in range(scored, board.count):
            homes, waste = board.states[node, HOMES], board.states[node, WASTE]
            if homes == ALL_HOME:
                return node
            home = height(homes, 0) + height(homes, 1) + height(homes, 2) + height(homes, 3)
            spaces, cost = count_spaces(board, node), MOVE_COST * board.moves[node]
            if endgame:
                tidiness = home + 2 * (spaces - waste - count_wrapped(board, node))
                board.score[node] = tidiness / 8 - cost / 2
            else:
                value = evaluate(board, weights, node)
                merit = value + 2 * MOVE_COST * home - cost
                board.score[node] = merit + 0.04 * home + 0.1 * spaces - 0.15 * waste
                if board.purposeful[node] and merit > board.merits[waste]:
                    board.stops[waste], board.merits[waste] = node, merit
                if board.purposeful[node] and merit > best_merit:
                    best, best_merit = node, merit
                    effort = min(1.0, max(LEAST_EFFORT, EFFORT * logistic(-value)))
                    enough = max(min(budget, LEAST_SEARCH), effort * budget)
            board.score[node] -= count_alike(board, node) / 3
            board.expanded[node] = 0
            push(board, node)
        scored = board.count
        parent = pop(board, 0.04 if endgame else 0.02)
        if scored > enough or parent < 0:
            return best
        if board.expanded[parent]:
            expand_idly(board, parent)
            continue
        expand(board, parent)
        if endgame:
            board.expanded[parent] = 1
            board.score[parent] -= RELUCTANCE
            push(board, parent)
