// Runs before the page's own scripts. It draws a card as soon as the table lets it, and notes
// when the engine has confirmed that move.
window.firstMove = new Promise((resolve) => {
  let hasDrawn = false;
  new MutationObserver(() => {
    const table = document.querySelector(".seasons-table[data-moves]");
    if (table?.dataset.moves === "1") resolve(performance.now());
    else if (table && !hasDrawn) {
      hasDrawn = true;
      table.dispatchEvent(new KeyboardEvent("keydown", { key: "d" }));
    }
  }).observe(document, { subtree: true, attributeFilter: ["data-moves"] });
});
