"""`record(function, *arguments)`: one call, as steps that can be played back.

Python's trace hook tells of calls and returns. The lines of a copy (`copies.py`) tell of
themselves, with all that they meet; the hook tells of the lines of any other function.
"""

from __future__ import annotations

import ast
import dis
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from functools import partial
from inspect import CO_GENERATOR, CO_NEWLOCALS
from types import CodeType, FrameType, FunctionType, MethodType
from typing import Any, NoReturn, TextIO

from seasons.engine import SeasonsError, position, runs, table
from seasons.tracing.copies import Probe, codes_in, copy_of, listening, probe_in, probed
from seasons.tracing.onlooker import Notes, Onlooker
from seasons.tracing.slips import Slip
from seasons.tracing.trace import Call, Filled, Listing, Met, Trace, TraceStep, shortened
from seasons.tracing.values import HUGE, Describer, Value, is_library, size_of
from seasons.watchdog import OutOfTime
from seasons.words.sentences import quoted

MOST_STEPS = 5_000
_LETTERS_A_STEP = 100
"""On average, in values that are new. A recording is saved with its notebook."""
_LOOKS_A_STEP = 100
"""On average. All that can change is looked at again at every step, which takes the time."""
_MOST_PRINTED, _MOST_MET = 300, 24
_RULES = [vars(module) for module in (table, position, runs)]
_COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
_JUMP_TO_ITSELF = bytes([dis.opmap["JUMP_BACKWARD"], 1])
_YIELD, _RESUME = dis.opmap["YIELD_VALUE"], dis.opmap["RESUME"]
_SIGNS = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.Is: "is",
    ast.IsNot: "is not",
    ast.In: "in",
    ast.NotIn: "not in",
}


def record(
    function: Callable[..., Any],
    *arguments: object,
    most_steps: int = MOST_STEPS,
    then: Callable[[Any], object] = lambda result: result,
) -> Trace:
    """Call a function once. `then` is part of the call: it may draw out a generator's answers."""
    if not callable(function):
        raise SeasonsError(
            f"{quoted(function)} is not a function. Give its name with no brackets after it, and "
            "then its arguments: step_through(rank_after, 13)"
        )
    recorder = _Recorder(function, most_steps)
    shown = ", ".join(shortened(recorder.describe(each).brief) for each in arguments)
    run = recorder.run
    run.title = f"{_name_of(function)}({shown})"
    copy = recorder.copy(function)
    try:
        with recorder.listening():
            run.result = then(copy(*arguments))
    except KeyboardInterrupt:
        raise
    except OutOfTime:
        run.filled = run.filled or "time"
    except BaseException as error:
        run.error = error
    recorder.finish()
    return run


def slips_in(function: Callable[..., Any], cases: Iterable[Sequence[object]]) -> list[Slip]:
    """Those of many calls together, each of which counts as a step. The function must end."""
    recorder = _Recorder(function, most_steps=0)
    copy = recorder.copy(function)
    outer, listening.hear = listening.hear, recorder.only_look
    try:
        for recorder.case_number, arguments in enumerate(cases):
            with suppress(Exception):
                copy(*arguments)
    finally:
        listening.hear = outer
    return recorder.onlooker.slips


class _Full(BaseException):
    """Stops the call. It is no `Exception`, so that `except Exception` does not swallow it."""

    def __init__(self, when_caught: Callable[[], None]) -> None:
        self._when_caught = when_caught

    def __del__(self) -> None:
        """Python drops a trace hook that has raised, and a bare `except:` would then loop on."""
        self._when_caught()


class _Printing:
    """Stands for `sys.stdout`, and tells of what goes to it."""

    def __init__(self, real: TextIO, tell: Callable[[str], None]) -> None:
        self._real, self._tell = real, tell

    def write(self, text: str) -> int:
        self._tell(text)
        return self._real.write(text)

    def __getattr__(self, name: str) -> object:
        return getattr(self._real, name)


class _Recorder:
    def __init__(self, function: Callable[..., Any], most_steps: int) -> None:
        self.run, self.describe, self.onlooker = Trace(""), Describer(), Onlooker()
        self._most_steps, self._steps = most_steps, self.run.steps
        while isinstance(function, partial):
            function = function.func
        home = getattr(function, "__globals__", None)
        self._homes = _RULES if any(home is each for each in _RULES) else [home]
        self._frames: list[tuple[FrameType, Call]] = []
        self._paused: dict[FrameType, Call] = {}
        """Generators, between two of their answers."""
        self._sides: dict[tuple[Call, ast.AST], tuple[Probe, list[Value]]] = {}
        self._copies: dict[FunctionType, FunctionType] = {}
        self._listings: dict[int, tuple[CodeType, Listing]] = {}
        self._texts: set[str] = set()
        self._letters_left = _LETTERS_A_STEP * most_steps
        self._most_looks = _LOOKS_A_STEP * most_steps
        self._is_over = False
        self._notes, self.case_number = Notes(), 0
        """For `only_look`."""

    def copy(self, function: Any) -> Any:
        """What to call in place of this."""
        kind = type(function)
        if kind is MethodType:
            return MethodType(self.copy(function.__func__), function.__self__)
        if kind is partial:
            return partial(self.copy(function.func), *function.args, **function.keywords)
        if kind is not FunctionType:
            return function
        if function not in self._copies:
            namespace = function.__globals__
            is_at_home = any(namespace is home for home in self._homes)
            is_followed = is_at_home or _is_students(function.__code__, namespace)
            with _untraced():
                self._copies[function] = copy_of(function) if is_followed else function
        return self._copies[function]

    @contextmanager
    def listening(self) -> Iterator[None]:
        outer = listening.hear, sys.gettrace()
        with redirect_stdout(_Printing(sys.stdout, self._printed)):  # type: ignore[type-var]
            try:
                listening.hear = self._hear
                sys.settrace(self._on_call)
                yield
            finally:
                self._is_over, listening.hear = True, outer[0]
                sys.settrace(outer[1])

    def finish(self) -> None:
        run = self.run
        if run.filled:
            run.result = run.error = None
        else:
            is_answered = run.error is None
            run.answer = self.describe(run.result) if is_answered else self._error(run.error)
        if run.error is not None and run.steps and not run.steps[-1].ending:
            run.steps[-1].ending, run.steps[-1].answer = "raises", run.answer  # Too deep to hook.
        run.slips = self.onlooker.slips
        self._frames, self._paused, self._sides = [], {}, {}

    def only_look(self, probe: Probe, frame: FrameType, value: Any) -> Any:
        self.onlooker.hear(probe, frame, value, self._notes, self.case_number)
        return self.copy(value) if probe.kind == "callee" else value

    def _hear(self, probe: Probe, frame: FrameType, value: Any) -> Any:
        if self.run.filled:
            self._stop(self.run.filled)
        if not self._frames or self._frames[-1][0] is not frame:
            return value  # The body of a class, or a debugger has taken the hook.
        call, kind, node = self._frames[-1][1], probe.kind, probe.node
        if kind == "statement":
            self._add_step(node.lineno)
        elif kind == "side":
            if probe.index == 0:
                self._sides[call, node] = probe, []
            self._sides[call, node][1].append(self.describe(value))
            self._step_here(node.lineno)
        elif kind == "outcome":
            self._note_met(call, probe, self.describe(value))
        elif kind == "operand" and size_of(value) > HUGE:
            self._stop("value")
        self.onlooker.hear(probe, frame, value, call.notes, len(self._steps) - 1)
        if kind == "round" and not isinstance(node, ast.While):
            last = self._steps[-1]
            if last.call is call and last.line == node.lineno and not (last.round or last.met):
                last.values = self._values()
            else:
                last = self._add_step(node.lineno)
            last.round = call.notes.rounds.get(node, 0)
        return self.copy(value) if kind == "callee" else value

    def _note_met(self, call: Call, probe: Probe, outcome: Value | None) -> None:
        node, (_, sides) = probe.node, self._sides.pop((call, probe.node), (None, []))
        parts: list[Value | str] = list(sides[:1])
        if isinstance(node, ast.Compare):
            for sign, side in zip(node.ops, sides[1:], strict=False):
                parts += [_SIGNS[type(sign)], side]
        elif isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not):
            parts.insert(0, "not")
        if outcome is None and isinstance(node, ast.Compare) and len(sides) <= len(node.ops):
            parts = []  # It raised before it had met all of its sides.
        step = self._step_here(node.lineno)
        if len(step.met) < _MOST_MET:
            step.met.append(Met(probe.text, tuple(parts), outcome))
            self._count(each for each in (*sides, outcome) if each)

    def _step_here(self, line: int) -> TraceStep:
        """The last step, unless the run has since been in another function."""
        last = self._steps[-1] if self._steps else None
        is_here = last and last.call is self._frames[-1][1] and not last.ending
        return last if last and is_here else self._add_step(line)

    def _add_step(self, line: int) -> TraceStep:
        if len(self._steps) >= self._most_steps:
            self._stop("steps")
        self._steps.append(step := TraceStep(self._frames[-1][1], line, self._values()))
        if self.describe.has_met_huge:
            self._stop("value")
        return step

    def _values(self) -> dict[str, Value]:
        """Those of a comprehension come with those of its function."""
        call, things = self._frames[-1][1], dict[str, object]()
        for frame, owner in reversed(self._frames):
            if owner is not call:
                break
            things = dict(frame.f_locals) | things
        describe = self.describe
        values = {name: describe(thing) for name, thing in things.items() if name.isidentifier()}
        self._count(values.values())
        return values

    def _count(self, values: Iterable[Value]) -> None:
        for value in values:
            if value.text not in self._texts:
                self._texts.add(value.text)
                self._letters_left -= len(value.text)
        if self._letters_left < 0 or self.describe.looks > self._most_looks:
            self._most_steps = 0

    def _stop(self, why: Filled) -> NoReturn:
        self.run.filled = self.run.filled or why
        raise _Full(self._trace_again)

    def _trace_again(self) -> None:
        if not self._is_over:
            for frame, _ in self._frames:
                frame.f_trace = self._on_event
            sys.settrace(self._on_call)

    def _printed(self, text: str) -> None:
        if self._steps and isinstance(text, str):
            self._steps[-1].printed = (self._steps[-1].printed + text)[:_MOST_PRINTED]

    def _on_call(self, frame: FrameType, _event: str, _argument: object) -> Any:
        code = frame.f_code
        if id(code) not in self._listings:
            self._listings[id(code)] = code, _listing(code, frame.f_globals)
        if (listing := self._listings[id(code)][1]) is _NOT_FOLLOWED:
            return None
        outer, caller = self._frames[-1] if self._frames else (None, None)
        if outer and caller and code.co_name in _COMPREHENSIONS and _holds(outer.f_code, code):
            call = caller
        elif frame in self._paused:
            call = self._paused.pop(frame)
        else:
            call = Call(code.co_name, listing, caller)
        self._frames.append((frame, call))
        frame.f_trace_lines = probe_in(code) is None
        frame.f_trace_opcodes = frame.f_trace_lines and _JUMP_TO_ITSELF in code.co_code
        return self._on_event

    def _on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if not self._frames or self._frames[-1][0] is not frame or self.run.filled:
            if self.run.filled and event in ("line", "opcode"):
                self._stop(self.run.filled)
        elif event == "line" or (event == "opcode" and _is_at(frame, _JUMP_TO_ITSELF)):
            self._add_step(frame.f_lineno)
        elif event == "exception":
            self._on_exception(frame, argument[1])
        elif event == "return":
            self._on_return(frame, argument)
        return self._on_event

    def _on_exception(self, frame: FrameType, error: BaseException) -> None:
        call = self._frames[-1][1]
        if isinstance(error, GeneratorExit | StopIteration) and not _is_raise(frame):
            return  # That is how generators end.
        for (owner, _), (probe, _) in list(self._sides.items()):
            if owner is call:
                self._note_met(call, probe, None)
        step = self._step_here(frame.f_lineno)
        step.ending, step.answer = "raises", self._error(error)

    def _on_return(self, frame: FrameType, value: object) -> None:
        call, code = self._frames[-1][1], frame.f_code
        is_own = len(self._frames) == 1 or self._frames[-2][1] is not call
        instruction = code.co_code[frame.f_lasti]
        if is_own and dis.opname[instruction].startswith("RETURN"):
            callers = call.caller.notes if call.caller else None
            self.onlooker.returned(call.name, value, call.notes, callers)
            last = self._steps[-1] if self._steps else None
            is_plain = last and last.call is call and call.notes.is_returning
            step = last if last and is_plain else self._add_step(frame.f_lineno)
            step.ending, step.answer = "returns", self.describe(value)
        elif is_own and code.co_flags & CO_GENERATOR and instruction in (_YIELD, _RESUME):
            self._paused[frame] = call
            step = self._step_here(frame.f_lineno)
            step.ending, step.answer = "yields", self.describe(value)
        self._frames.pop()

    def _error(self, error: Any) -> Value:
        is_plain = type(error).__str__.__class__ is not FunctionType
        words = str(error) if is_plain else ", ".join(self.describe(a).brief for a in error.args)
        return Value(shortened(f"{type(error).__name__}: {words}".removesuffix(": "), 300))


_NOT_FOLLOWED = Listing(0, ())


def _listing(code: CodeType, namespace: dict[str, Any]) -> Listing:
    if not code.co_flags & CO_NEWLOCALS or not (probe_in(code) or _is_students(code, namespace)):
        return _NOT_FOLLOWED
    copy = probed(code, namespace)
    if not (probe := copy and probe_in(copy)):
        return Listing(code.co_firstlineno, ())
    span = probe.source.span_of(code)
    lines = probe.source.lines[span.start - 1 : span.stop - 1]
    return Listing(span.start, tuple(line.rstrip() for line in lines))


def _is_students(code: CodeType, namespace: dict[str, Any]) -> bool:
    is_generated = code.co_qualname.startswith("__create_fn__")  # By `dataclass`.
    return not (is_generated or is_library(namespace, code.co_filename))


def _holds(outer: CodeType, inner: CodeType) -> bool:
    return any(inner is each for each in codes_in(outer))


def _is_at(frame: FrameType, instruction: bytes) -> bool:
    return frame.f_code.co_code.startswith(instruction, frame.f_lasti)


def _is_raise(frame: FrameType) -> bool:
    return dis.opname[frame.f_code.co_code[frame.f_lasti]].startswith(("RAISE", "CALL"))


@contextmanager
def _untraced() -> Iterator[None]:
    """Only for speed."""
    tracer = sys.gettrace()
    sys.settrace(None)
    try:
        yield
    finally:
        sys.settrace(tracer)


def _name_of(function: object) -> str:
    while isinstance(function, partial):
        function = function.func
    return str(getattr(function, "__name__", type(function).__name__))
