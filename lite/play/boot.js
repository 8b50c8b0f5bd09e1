// The builder puts this into index.html itself, so that it runs even if no other file arrives.

try {
  await import(String(document.getElementById("main-module")?.getAttribute("href")));
} catch (error) {
  const [loading, failure] = ["loading", "failure"].map((id) => document.getElementById(id));
  document.body.dataset.status = "failure";
  loading?.toggleAttribute("hidden", true);
  failure?.toggleAttribute("hidden", false);
  document.getElementById("failure-detail")?.replaceChildren(String(error));
  document.getElementById("retry")?.addEventListener("click", () => location.reload());
}

export {};
