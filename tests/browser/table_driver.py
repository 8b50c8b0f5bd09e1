"""Play on a card table as a person does, wherever it is shown."""

from playwright.sync_api import expect

from seasons import Move

READ_TABLE = """(table) => {
    const places = {};
    const cards = [...table.querySelectorAll(".seasons-card")];
    cards.sort((a, b) => a.style.zIndex - b.style.zIndex);
    for (const { dataset } of cards) (places[dataset.place] ??= []).push(dataset.card);
    delete places.stock;
    return places;
}"""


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
        self.root.locator(".seasons-felt").evaluate(
            """async (felt) => {
                const sliding = felt.getAnimations({ subtree: true })
                    .filter((one) => !one.effect.target.closest(".seasons-overlay"));
                await Promise.allSettled(sliding.map((one) => one.finished));
            }"""
        )

    @property
    def moves(self):
        return int(self.root.get_attribute("data-moves"))

    def cards(self):
        return self.root.evaluate(READ_TABLE)

    def card(self, name):
        return self.root.locator(f'.seasons-card[data-card="{name}"]')

    def place(self, key):
        return self.root.locator(f'.seasons-place[data-place="{key}"]')

    def targets(self):
        marked = self.root.locator(".seasons-place[data-target]")
        return sorted(marked.evaluate_all("all => all.map(one => one.dataset.place)"))

    def point(self, name):
        """A point on a card's index, such as "7H", or in the middle of a place, such as "3"."""
        self.root.scroll_into_view_if_needed()
        self.still()
        is_card = len(name) == 2
        box = (self.card(name) if is_card else self.place(name)).bounding_box()
        if is_card:
            return box["x"] + 0.15 * box["width"], box["y"] + 0.15 * box["width"]
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, name):
        self.page.mouse.click(*self.point(name))

    def tap(self, name):
        self.page.touchscreen.tap(*self.point(name))

    def _path(self, card, key):
        (x, y), box = self.point(card), self.place(key).bounding_box()
        inset = 0.15 * self.card(card).bounding_box()["width"]
        dx, dy = box["x"] + inset - x, box["y"] + inset - y
        return [(x + dx * step / 4, y + dy * step / 4) for step in range(5)]

    def drag(self, card, key):
        start, *rest = self._path(card, key)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        for point in rest:
            self.page.mouse.move(*point)
        self.page.mouse.up()

    def touch_drag(self, card, key):
        touch = self.page.context.new_cdp_session(self.page)
        for step, (x, y) in enumerate(self._path(card, key)):
            kind = "touchMove" if step else "touchStart"
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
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
