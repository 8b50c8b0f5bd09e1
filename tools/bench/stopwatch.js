// Runs in the play page, and times how it answers the player.
{
  const find = (selector) => document.querySelector(selector);
  const table = find(".seasons-table");
  const pause = (milliseconds) => new Promise((wake) => setTimeout(wake, milliseconds));
  function act(intent) {
    const button = document.body.appendChild(document.createElement("button"));
    button.dataset.intent = intent; // As the menu's entries are, which exist only while it is open.
    button.click();
    button.remove();
  }

  /** The time at which the table first meets a condition. */
  const when = (isMet) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(check);
      function check() {
        if (!isMet()) return;
        observer.disconnect();
        resolve(performance.now());
      }
      observer.observe(table, { attributes: true, childList: true, subtree: true });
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
      const [held, target] = [
        `.seasons-card[data-card="${card}"]`,
        `.seasons-place[data-place="${to}"]`,
      ];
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

    /** From the click on Review to the first mistake on screen; null if there is none. */
    async firstMistake() {
      const start = performance.now();
      act("review");
      const isDone = () => find(".seasons-story p") && find(".seasons-progress[aria-label]").hidden;
      await when(() => find(".seasons-mistake") || isDone());
      const milliseconds = find(".seasons-mistake") ? performance.now() - start : null;
      act("close-analysis");
      return milliseconds;
    },

    /** With the coach on, step through a game from its deal, timing the plans after each draw. */
    async plans(moves) {
      act("analyse");
      await idle();
      for (const button of ['[data-to="start"]', '.seasons-tab[data-tab="plans"]']) {
        find(button).click();
        await idle();
      }
      const times = [];
      for (const [index, move] of moves.entries()) {
        if (!find(".seasons-meter:not([hidden])")) find('[data-type="coach"]').click();
        await idle();
        const [start, { revision }] = [performance.now(), table.dataset];
        const key = new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true });
        find(".seasons-pane").dispatchEvent(key);
        await when(() => table.dataset.revision !== revision);
        if (move !== "draw" || index === moves.length - 1) continue;
        const isThinking = () =>
          find('[data-tab="plans"] .seasons-quiet').textContent === "Thinking…";
        times.push((await when(() => !isThinking())) - start);
      }
      act("close-analysis");
      await idle();
      return times;
    },

    /** Click moves all over the move list, timing each until the table has it. */
    async jumps(count) {
      act("analyse");
      await idle();
      find('.seasons-tab[data-tab="moves"]').click();
      await idle();
      const [moves, times] = [document.querySelectorAll(".seasons-turns [data-node]"), []];
      for (let jump = 1; jump <= count; jump++) {
        const [start, { revision }] = [performance.now(), table.dataset];
        moves[(jump * 137) % moves.length].click();
        times.push((await when(() => table.dataset.revision !== revision)) - start);
        await pause(300);
      }
      act("close-analysis");
      await idle();
      return times;
    },

    /** Follow the coach for up to `count` plans, timing each hint and the waste card's ratings. */
    async hints(count) {
      const [times, ratings] = [[], []];
      while (times.length < count && find("#hint").ariaDisabled !== "true") {
        const start = performance.now();
        act("hint");
        times.push((await idle()) - start);
        if (!find(".seasons-arrow")) {
          act("hint"); // The first press may give only the aim.
          await idle();
        }
        if (!find(".seasons-arrow")) break;
        const [held, rated] = [find('.seasons-place[data-place="waste"]'), performance.now()];
        held.dispatchEvent(new KeyboardEvent("keydown", { key: "w", bubbles: true }));
        const milliseconds = (await idle()) - rated;
        if (find(".seasons-rating")) ratings.push(milliseconds);
        // A second press hurries it on. The plan at which it stops is then put away, and asked afresh.
        for (let press = 0; press < 2; press++) find('.seasons-offer[data-type="next"]')?.click();
        await idle();
        table.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
        await idle();
      }
      return { times, ratings };
    },
  };
}
