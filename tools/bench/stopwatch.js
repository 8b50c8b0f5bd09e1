// Runs in the play page, and times how it answers the player.
{
  const find = (selector) => document.querySelector(selector);
  const table = find(".seasons-table");
  const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
  const act = (intent) => find(`[data-intent="${intent}"]`).dispatchEvent(new MouseEvent("click", { bubbles: true }));

  /** The time at which the table first meets a condition. */
  const when = (isMet) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(check);
      function check() {
        if (!isMet()) return;
        observer.disconnect();
        resolve(performance.now());
      }
      observer.observe(table, { attributes: true });
      check();
    });
  const idle = () => when(() => table.dataset.busy === "false");

  function pointer(type, selector) {
    const { x, y, width, height } = find(selector).getBoundingClientRect();
    const at = { clientX: x + width / 2, clientY: y + height / 2 };
    find(".seasons-felt").dispatchEvent(new PointerEvent(type, { ...at, isPrimary: true }));
  }

  window.stopwatch = {
    /** Drop a card `delay` milliseconds after asking for some work, then take the move back. */
    async drop({ card, to, work, delay }) {
      const [held, target] = [`.seasons-card[data-card="${card}"]`, `.seasons-place[data-place="${to}"]`];
      const moves = table.dataset.moves;
      if (work) act(work);
      await pause(delay);
      pointer("pointerdown", held);
      pointer("pointermove", target);
      const wasThinking = table.dataset.busy === "true";
      const start = performance.now();
      pointer("pointerup", target);
      const confirmed = when(() => table.dataset.moves !== moves);
      await new Promise(requestAnimationFrame);
      const shown = find(held).dataset.place === to;
      const milliseconds = (await confirmed) - start;
      act("undo");
      await idle();
      await pause(300);
      return { milliseconds, shown, wasThinking };
    },

    /** Follow the coach for up to `count` plans, timing each from the click to its arrow. */
    async hints(count) {
      const times = [];
      while (times.length < count && find("#hint").ariaDisabled !== "true") {
        const start = performance.now();
        act("hint");
        times.push((await idle()) - start);
        if (!find(".seasons-arrow")) break;
        const [, steps = 1] = find(".seasons-remark").textContent.match(/Step 1 of (\d+)/) ?? [];
        for (let step = 1; step <= steps; step += 1) {
          find('.seasons-offer[data-type="next"]').click();
          // The coach goes on by itself after a plan's last move. That must not count for it.
          if (step === Number(steps)) table.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
          await idle();
        }
      }
      return times;
    },
  };
}
