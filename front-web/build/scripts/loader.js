// Runs before the first paint: picks the first screen's theme and language, and starts the right shell.
{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const state = document.documentElement.dataset;
  /** @type {{theme?: string, language?: string, nickname?: string}} */
  let settings = {};
  /** @type {string | undefined} */
  let tapped;
  try {
    settings = JSON.parse(localStorage["tohe:settings"]) || {};
  } catch {
    // Nothing is stored, or storage is locked.
  }

  const theme = settings.theme || (matchMedia("(prefers-color-scheme:dark)").matches ? "dark" : "light");
  const first = /** @type {HTMLTemplateElement | null} */ (document.getElementById((settings.language || "vi") + theme));
  if (first) script.after(first.content);

  /** @param {Event} event */
  const keepTap = (event) => {
    /** @type {HTMLElement | null} */
    const control = /** @type {Element} */ (event.target).closest("[data-control]");
    if (!control) return;
    document.querySelector(".tapped")?.classList.remove("tapped");
    control.classList.add("tapped");
    tapped = control.dataset.control;
  };
  addEventListener("click", keepTap);

  const start = async () => {
    const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    const [glue, wasm] = ((settings.nickname && script.dataset.online) || script.dataset.shell || "").split(" ");
    const [shell, response] = await Promise.all([import(glue), fetch(wasm), parsed]);
    if (!response.ok) throw response;
    document.querySelector("#app~#app")?.remove();
    await shell.default(await response.arrayBuffer());
    removeEventListener("click", keepTap);
    delete state.waking;
    /** @type {HTMLElement | null} */ (document.querySelector(`[data-control="${tapped}"]`))?.click();
  };
  state.waking = "loading";
  if (window.WebAssembly && "roundRect" in CanvasRenderingContext2D.prototype) {
    start().catch((error) => {
      state.waking = error instanceof WebAssembly.CompileError ? "old" : "offline";
    });
  } else {
    state.waking = "old";
  }
}
