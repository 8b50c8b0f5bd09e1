"""Play on a card table as a person does, wherever it is shown."""

import time

from playwright.sync_api import expect

from seasons import Move
from seasons.drawing.places import ends

READ_TABLE = """(table) => {
    const places = {};
    const cards = [...table.querySelectorAll(".seasons-card")];
    cards.sort((a, b) => a.style.zIndex - b.style.zIndex);
    for (const { dataset } of cards) (places[dataset.place] ??= []).push(dataset.card);
    delete places.stock;
    return places;
}"""

SETTLED_BOXES = """async (table, selectors) => {
    table.scrollIntoView({ block: "nearest" });
    const sliding = table.querySelector(".seasons-felt").getAnimations({ subtree: true })
        .filter((one) => !one.effect.target.closest(".seasons-overlay"));
    await Promise.allSettled(sliding.map((one) => one.finished));
    return selectors.map((one) => table.querySelector(one).getBoundingClientRect().toJSON());
}"""

HURRY = """async (table, strokes) => {
    const pointer = (type, selector) => {
        const { x, y, width, height } = table.querySelector(selector).getBoundingClientRect();
        const at = { clientX: x + width - 9, clientY: y + height - 9, isPrimary: true };
        table.querySelector(".seasons-felt").dispatchEvent(new PointerEvent(type, at));
    };
    for (const [from, to] of strokes) {
        const moves = table.dataset.moves;
        pointer("pointerdown", from);
        pointer("pointermove", to);
        pointer("pointerup", to);
        await new Promise((answered, refused) => {
            const observer = new MutationObserver(() => {
                if (table.dataset.busy === "true") return;
                observer.disconnect();
                if (table.dataset.moves === moves) refused(new Error(`${from} did not move`));
                else answered();
            });
            observer.observe(table, { attributes: true });
        });
    }
}"""


def strokes(game, moves):
    """For HURRY: the places that each of a game's next moves goes from and to."""
    position, found = game.position, []
    for move in map(Move, moves):
        places = ends(position, move) if move.card else ("stock", "stock")
        found.append([f'.seasons-place[data-place="{place}"]' for place in places])
        position = position.after(move)
    return found


def selector(name):
    """For a card, such as "7H", or a place, such as "3" or "stock"."""
    kind = "card" if len(name) == 2 else "place"
    return f'.seasons-{kind}[data-{kind}="{name}"]'


def laid_out(position):
    """What `TableDriver.cards` must give for a position."""
    places = {"waste": position.waste, **dict(zip("CDHS", position.foundations, strict=True))}
    places |= {str(number): pile for number, pile in enumerate(position.tableau, start=1)}
    return {key: list(pile) for key, pile in places.items() if pile}


class TableDriver:
    def __init__(self, scope):
        """`scope` is a page, or a locator, that holds one table."""
        self.root = scope.locator(".seasons-table")
        self.page = self.root.page
        self.message = self.root.locator(".seasons-message")
        self.voice = self.root.locator(".seasons-voice")
        self.arrow = self.root.locator(".seasons-arrow")
        self.idle()

    def idle(self):
        expect(self.root).to_have_attribute("data-busy", "false")

    def at_move(self, count):
        expect(self.root).to_have_attribute("data-moves", str(count))
        self.idle()

    def still(self):
        """Wait until no card is sliding."""
        self.root.evaluate(SETTLED_BOXES, [])

    @property
    def moves(self):
        return int(self.root.get_attribute("data-moves"))

    def cards(self):
        return self.root.evaluate(READ_TABLE)

    def card(self, name):
        return self.root.locator(selector(name))

    def place(self, key):
        return self.root.locator(selector(key))

    def targets(self):
        marked = self.root.locator(".seasons-place[data-target]")
        return sorted(marked.evaluate_all("all => all.map(one => one.dataset.place)"))

    def point(self, name):
        """A point on a card's index, such as "7H", or in the middle of a place, such as "3"."""
        (box,) = self.root.evaluate(SETTLED_BOXES, [selector(name)])
        if len(name) == 2:
            return box["x"] + 0.15 * box["width"], box["y"] + 0.15 * box["width"]
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, name):
        self.page.mouse.click(*self.point(name))

    def tap(self, name):
        self.page.touchscreen.tap(*self.point(name))

    def _path(self, card, key):
        start, end = self.root.evaluate(SETTLED_BOXES, [selector(card), selector(key)])
        x, y = (start[axis] + 0.15 * start["width"] for axis in "xy")
        dx, dy = (end[axis] - start[axis] for axis in "xy")
        return [(x + dx * share, y + dy * share) for share in (0, 0.5, 1)]

    def drag(self, card, key):
        start, *rest = self._path(card, key)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def touch_drag(self, card, key):
        """A flick, however busy the machine is."""
        touch = self.page.context.new_cdp_session(self.page)
        points, began = [[{"x": x, "y": y}] for x, y in self._path(card, key)], time.time()
        kinds = "touchStart", "touchMove", "touchMove", "touchEnd"
        for step, (kind, point) in enumerate(zip(kinds, [*points, []], strict=True)):
            event = {"type": kind, "touchPoints": point, "timestamp": began + step / 100}
            touch.send("Input.dispatchTouchEvent", event)
        touch.detach()

    def play(self, *moves):
        """Play moves with the mouse, waiting for each to be confirmed."""
        for move in map(Move, moves):
            count = self.moves
            if move.card:
                self.drag(move.card, str(move.pile or move.card.suit))
            else:
                self.click("stock")
            self.at_move(count + 1)

    def hurry(self, game, moves):
        """Drag moves with pointer events made in the page, which is many times quicker."""
        self.root.evaluate(HURRY, strokes(game, moves))
