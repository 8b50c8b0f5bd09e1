"""Who is in the class, and whose each hand-in is. What is not certain becomes a question."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from seasons.classroom.markbook.hand_ins import HandIn
from seasons.classroom.marking.lessons import title_of
from seasons.classroom.marking.marks import who
from seasons.classroom.students.class_list import NAME, ClassList, Listed, accounts_in
from seasons.classroom.students.names import NameIndex, could_be_same, name_key, partners_in
from seasons.classroom.students.platforms import Origin, parts_of

Answers = Mapping[str, list[str]]
"""The teacher's answers, by each question's key. They are names, a file or a column's heading."""


class Query(NamedTuple):
    """A question for the teacher."""

    kind: Literal["who", "partners", "pick", "column"]
    key: str
    about: str
    """The file, or the lesson."""
    text: str
    options: dict[str, list[str]]
    """Likely answers, by what to call them."""
    answer: list[str] | None = None


@dataclass(eq=False)
class Student:
    name: str
    """No two in a class have the same."""
    cells: dict[str, str] = field(default_factory=dict)
    """Their row of the class list."""
    line: int | None = None
    """Their row in the earlier workbook."""
    was: str = ""
    """Their name there."""
    former: list[str] = field(default_factory=list)
    """The names that the teacher has since changed."""
    has_left: bool = False
    """Whether the latest class list leaves them out."""
    is_only_a_name: bool = False
    """Whether their row was made from a hand-in, before a class list that does not have it."""
    numbers: set[tuple[str, str]] = field(default_factory=set)
    """Each with its platform, from a grading sheet."""
    sign: str = ""
    """The end of their name, if it was added to tell them from a namesake."""

    @property
    def bare_name(self) -> str:
        """Without what tells them from a namesake, or a nickname."""
        return re.sub(r" \(.*?\)", "", self.name)


def told_apart(students: Sequence[Student]) -> None:
    """Give namesakes something from their rows to go by, or else a number."""
    namesakes = defaultdict(list)
    for student in students:
        student.name = student.name.removesuffix(student.sign)
        namesakes[student.name.casefold()].append(student)
    for some in (some for some in namesakes.values() if len(some) > 1):
        columns = ([each.cells.get(heading, "") for each in some] for heading in some[0].cells)
        telling = (cells for cells in columns if all(cells) and len(set(cells)) == len(some))
        for student, sign in zip(some, next(telling, range(1, len(some) + 1)), strict=True):
            student.sign = f" ({sign})"
            student.name += student.sign


class Register:
    def __init__(self, students: Iterable[Student], is_listed: bool, answers: Answers) -> None:
        self.students: list[Student] = []
        self.is_listed = is_listed
        """Whether a class list says who is in the class. If not, whoever hands in is."""
        self.owners: dict[HandIn, list[Student]] = {}
        self.suspects: dict[HandIn, list[Student]] = defaultdict(list)
        """Those whose work it may be, while a question about it is open."""
        self.questions: dict[str, Query] = {}
        self.asked: dict[HandIn, str] = {}
        """The key of the question about it."""
        self.misnamed: list[HandIn] = []
        self._answers = answers
        self._on_sheets: dict[tuple[str, str], list[str]] = defaultdict(list)
        """The names that grading sheets give to a platform's number."""
        self._namesakes: set[tuple[str, str]] = set()
        """The numbers that share a student's name with another, and may not be that student's."""
        self._names: NameIndex[Student] = NameIndex()
        self._called: dict[str, Student] = {}
        self._accounts: dict[str | tuple[str, str], list[Student]] = defaultdict(list)
        for student in students:
            self._enrol(student)

    def _enrol(self, student: Student) -> Student:
        self.students.append(student)
        if student.is_only_a_name:
            return student
        self._called[student.name] = student
        for name in (student.bare_name, *student.former):
            self._names.add(name, student)
        for account in accounts_in(student.cells) | student.numbers:
            self._accounts[account].append(student)
        for name in filter(None, [student.was, *student.former]):
            self._called.setdefault(name, student)
        return student

    def called(self, name: str) -> Student | None:
        if name in self._called:
            return self._called[name]
        found = self._names.same(name)
        return found[0] if len(found) == 1 else None

    def find(self, name: str, cells: dict[str, str]) -> list[Student]:
        """Those whom a row of another list stands for."""
        named = self._names.same(name)
        by_account = [
            student
            for account in sorted(accounts_in(cells))
            if len(holders := self._accounts.get(account, [])) == 1
            for student in holders
            # A bare number may be from another system, unless it is under the same heading.
            if not account.isdecimal()
            or could_be_same(name, student.name)
            or _agree(student.cells, cells)
        ]
        return by_account[:1] or named

    def is_settled(self, work: HandIn) -> bool:
        return work not in self.asked or self.asked[work] in self._answers

    def give_numbers(self, platform: str, rows: Mapping[str, Listed]) -> None:
        """From a grading sheet. Of two rows that fit one student, only their account can choose."""
        fitting = defaultdict(list)
        for number, row in rows.items():
            self._on_sheets[platform, number].append(row.name)
            if len(found := self.find(*row)) == 1:
                fitting[found[0]].append(number)
        for student, numbers in fitting.items():
            accounts = accounts_in(student.cells)
            theirs = [
                each for each in numbers if accounts & accounts_in(rows[each].cells)
            ] or numbers
            if len(theirs) == 1:
                numbers = [each for each in numbers if each not in theirs]
                student.numbers.add((platform, theirs[0]))
                self._accounts[platform, theirs[0]].append(student)
            self._namesakes |= {(platform, number) for number in numbers}

    def place(self, hand_ins: Sequence[HandIn]) -> None:
        """Those that a platform vouches for come first, so that typed names can join them."""
        numbers = defaultdict(set)
        for each in hand_ins:
            if each.origin:
                numbers[_place_of(each, each.origin)].add(each.origin.number)
        for each in sorted(hand_ins, key=lambda each: each.origin is None):
            has_namesake = bool(each.origin and len(numbers[_place_of(each, each.origin)]) > 1)
            self.owners[each] = list(dict.fromkeys(self._owners_of(each, has_namesake)))

    def _owners_of(self, work: HandIn, has_namesake: bool) -> list[Student]:
        if file_key(work) in self._answers:
            return self._ask("who", file_key(work), work, "whose is this notebook?", []) or []
        known = [self._called[name] for name in work.owners if name in self._called]
        if known and len(known) == len(work.owners):
            return known
        names = [] if self._names.same(work.typed) else partners_in(work.typed)
        if work.origin:
            senders = self._sent_by(work, work.origin, has_namesake, names)
        else:
            senders = [] if names else self._typed_by(work)
        if names and (senders or not work.origin):
            return self._partners(work, names, senders)
        if work.origin and senders and work.marks and self._is_misnamed(work, work.origin, senders):
            self.misnamed.append(work)
        return senders

    def _is_misnamed(self, work: HandIn, origin: Origin, senders: list[Student]) -> bool:
        if named := self._names.same(work.typed):
            return not {*named} & {*senders}
        known_as = [origin.name, *(each.bare_name for each in senders)]
        is_an_account = all(any(map(str.isdigit, name)) for name in known_as)
        is_theirs = any(could_be_same(work.typed, name) for name in known_as)
        return bool(work.typed) and not (is_an_account or is_theirs)

    def _sent_by(
        self, work: HandIn, origin: Origin, has_namesake: bool, partners: list[str]
    ) -> list[Student]:
        named = self._names.same(origin.name)
        # Moodle's number means something only on that assignment's own grading sheet.
        is_lasting = bool(origin.number) and origin.platform != "Moodle"
        account = origin.platform, origin.number
        numbered, known_as = self._accounts.get(account, []), self._on_sheets.get(account, [])
        has_namesake |= account in self._namesakes
        if is_lasting:
            numbered = numbered or self._accounts.get(origin.number.casefold(), [])
        elif not all(map(origin.could_be_from, known_as or [each.name for each in numbered])):
            numbered = []
        if is_lasting:
            key = f"{origin.platform}|{origin.number}"
        elif has_namesake or len(named) > 1:
            key = f"{origin.platform}|{origin.number or work.file}|{name_key(origin.name)}"
        else:
            key = f"{origin.platform}|{name_key(origin.name)}"
        if key not in self._answers:
            if len(both := [each for each in numbered if each in named or not named]) == 1:
                return both
            is_anothers = (
                is_lasting and not self.is_listed and all(each.cells.get("ID") for each in named)
            )
            if len(named) == 1 and not (numbered or has_namesake or is_anothers):
                return named
            if not self.is_listed and (
                is_anothers
                or not named
                or (has_namesake and all(each.line is None for each in named))
            ):
                return [self._sender_as_a_student(work, origin, is_lasting)]
        typed = [each for name in partners or [work.typed] for each in self._names.alike(name)]
        sender = known_as[0] if is_lasting and known_as else origin.name
        newcomer = who(work.typed, origin._replace(name=sender))
        likely = [*numbered, *self._names.alike(sender), *typed]
        why = f"{origin.platform} says that a notebook is from {sender}"
        if has_namesake or len(named) > 1:
            why += f" (number {origin.number})" * bool(origin.number)
            why += ", and several students have that name"
        elif numbered:
            why += f", but number {origin.number} is another student's"
        else:
            why += ", who is not on the class list"
        why += f". “{work.typed}” was typed in it" if work.typed not in ("", sender) else ""
        return self._ask("who", key, work, f"{why}. Whose is it?", likely, newcomer) or []

    def _sender_as_a_student(self, work: HandIn, origin: Origin, is_lasting: bool) -> Student:
        name = (
            who(work.typed, origin) if origin.platform in ("Canvas", "Blackboard") else origin.name
        )
        name = f"{name} ({origin.number})" if name in self._called else name
        cells = {NAME: name} | ({"ID": origin.number} if is_lasting else {})
        return self._enrol(Student(name, cells, numbers={(origin.platform, origin.number)}))

    def _typed_by(self, work: HandIn) -> list[Student]:
        named = self._names.same(work.typed)
        parts = parts_of(work.file) if self.is_listed or not work.typed else []
        in_path = next(filter(None, map(self._names.same, parts)), [])
        alike = self._names.alike(work.typed) if self.is_listed and not named else named
        # An answer about a name that could be several students' holds for this file alone.
        is_shared = len(alike) > 1 or bool(in_path) or not work.typed
        key = file_key(work) if is_shared else f"typed|{name_key(work.typed)}"
        if key not in self._answers:
            if len(named) == 1 and (not in_path or named[0] in in_path):
                return named
            fits = not work.typed or any(could_be_same(work.typed, each.name) for each in in_path)
            if len(in_path) == 1 and fits and not named:
                return in_path
            if work.typed and not (self.is_listed or named):
                return [self._enrol(Student(work.typed, {NAME: work.typed}))]
        why = (
            f"“{work.typed}” was typed in a notebook"
            if work.typed
            else "a notebook has no name in it"
        )
        if named:
            why += ", but it could be another student's"
        elif work.typed:
            why += ", and nobody on the class list has exactly that name"
        return self._ask("who", key, work, f"{why}. Whose is it?", [*in_path, *alike]) or []

    def _partners(self, work: HandIn, names: list[str], senders: list[Student]) -> list[Student]:
        """Until the teacher says so, only the one whom a platform vouches for has the mark."""
        team = list(senders)
        for name in names:
            if not any(could_be_same(name, each.name) for each in senders):
                found = self._names.alike(name) if self.is_listed else self._names.same(name)
                found = self._names.same(name) or found
                team += (
                    found[:1]
                    if found or self.is_listed
                    else [self._enrol(Student(name, {NAME: name}))]
                )
        team = list(dict.fromkeys(team))
        key = f"partners|{'|'.join(sorted(each.name for each in team))}|{name_key(work.typed)}"
        text = f"“{work.typed}” was typed in a notebook. Who gets the mark?"
        answered = self._ask("partners", key, work, text, team)
        if len(team) > 1:
            together = {" and ".join(each.name for each in team): [each.name for each in team]}
            question = self.questions[key]
            self.questions[key] = question._replace(options=together | question.options)
        return senders if answered is None else answered

    def _ask(
        self,
        kind: Literal["who", "partners"],
        key: str,
        work: HandIn,
        text: str,
        likely: Iterable[Student],
        newcomer: str = "",
    ) -> list[Student] | None:
        """The teacher's answer, if there is one yet."""
        likely = [each for each in dict.fromkeys(likely) if not each.has_left]
        options = {each.name: [each.name] for each in likely}
        newcomer = newcomer or who(work.typed, work.origin)
        if kind == "who" and newcomer and not self._names.same(newcomer):
            options[f"Add {newcomer} to the class"] = [newcomer]
        options["Nobody in this class"] = []
        answer = self._answers.get(key)
        lesson = f"{title_of(work.lesson)}: " if work.lesson else ""
        question = Query(kind, key, work.file, lesson + text, options, answer)
        self.questions.setdefault(key, question)
        self.asked[work] = key
        if answer is None:
            self.suspects[work] += likely
            return None
        return [self.called(name) or self._enrol(Student(name, {NAME: name})) for name in answer]


def file_key(work: HandIn) -> str:
    """The key of an answer about this hand-in alone, which outweighs any other."""
    return f"file|{work.lesson}|{work.file}|{name_key(work.typed)}"


def _place_of(work: HandIn, origin: Origin) -> tuple[object, ...]:
    return work.marks is None, origin.folder, work.lesson, name_key(origin.name)


def _agree(first: dict[str, str], second: dict[str, str]) -> bool:
    """Whether two rows have one account under one heading."""
    return bool(accounts_in(dict(first.items() & second.items())))


def _likeness(old: Student, new: Student) -> tuple[bool, bool, int]:
    """Of namesakes, the one with the same account has the first claim on a row."""
    has_the_account = bool(accounts_in(old.cells) & accounts_in(new.cells))
    return has_the_account, old.bare_name == new.name, len(old.cells.items() & new.cells.items())


def with_class_list(
    earlier: list[Student], class_list: ClassList, was_listed: bool
) -> list[Student]:
    """The earlier students keep their rows. Those who are not on the new list have left."""
    listed = [Student(name, cells) for name, cells in class_list.students()]
    index, waiting, joined = Register(earlier, True, {}), set(earlier), set(listed)
    pairs = [(old, new) for new in listed for old in index.find(new.name, new.cells)]
    for old, new in sorted(pairs, key=lambda pair: _likeness(*pair), reverse=True):
        if old not in waiting or new not in joined:
            continue
        waiting.remove(old)
        joined.remove(new)
        old.cells = new.cells | {heading: cell for heading, cell in old.cells.items() if cell}
        if not was_listed:
            old.name = old.cells[NAME] = new.name
    for old in earlier:
        old.has_left = old in waiting
        old.is_only_a_name = old.has_left and (old.is_only_a_name or not was_listed)
    return [*earlier, *(each for each in listed if each in joined)]
