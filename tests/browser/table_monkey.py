"""A seeded monkey that works a card table, and the buttons round it, faster than anyone could."""

MONKEY = """async (table, { seed, count, buttons }) => {
    const random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
    const pick = (list) => list[Math.floor(random() * list.length)];
    const felt = table.querySelector(".seasons-felt");
    const within = (selector) => {
        const box = (pick([...table.querySelectorAll(selector)]) ?? felt).getBoundingClientRect();
        return { clientX: box.x + random() * box.width, clientY: box.y + random() * box.height };
    };
    const pointer = (type, at) =>
        felt.dispatchEvent(new PointerEvent(type, { ...at, isPrimary: true, bubbles: true }));
    const tap = (at) => [pointer("pointerdown", at), pointer("pointerup", at)];
    const lift = () => {
        pointer("pointerdown", within(".seasons-place"));
        pointer("pointermove", within(".seasons-felt"));
    };
    const drag = (selector) => {
        lift();
        const at = within(selector);
        pointer("pointermove", at);
        pointer(random() < 0.05 ? "pointercancel" : "pointerup", at);
    };
    const key = () => {
        const name = pick([..."12345wfdddurhnnbal", "Enter", "Escape", "ArrowUp", "ArrowLeft"]);
        const event = new KeyboardEvent("keydown", { key: name, bubbles: true, cancelable: true });
        table.querySelector(".seasons-place[tabindex='0']").dispatchEvent(event);
    };
    const actions = [
        () => tap(within(".seasons-place")),
        () => tap(within("[data-target]")),
        () => drag("[data-target]"),
        () => drag(".seasons-place"),
        lift,
        key,
        key,
        () => pick([...document.querySelectorAll(buttons)])?.click(),
    ];
    let furthest = 0;
    for (let done = 0; done < count; done++) {
        pick(actions)();
        furthest = Math.max(furthest, table.dataset.moves);
        if (random() < 0.4) await new Promise((wake) => setTimeout(wake, 15 * random()));
    }
    pointer("pointercancel", {});
    return furthest;
}"""


def let_loose(table, seed, count, buttons):
    """Returns the most moves that the game reached. `buttons` selects what else it may press."""
    furthest = table.root.evaluate(MONKEY, {"seed": seed, "count": count, "buttons": buttons})
    table.idle()
    table.place("stock").press("Escape")  # Closes a spread pile,
    table.place("stock").press("Escape")  # and then stops auto-play.
    table.idle()
    return furthest
