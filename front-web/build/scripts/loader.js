// Runs before the first paint: picks the first screen's theme and language, and starts the right shell.
{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const page = script.dataset;
  const state = document.documentElement.dataset;
  /** @type {{theme?: string, language?: string, nickname?: string}} */
  let settings = {};
  let isNew = false;
  try {
    isNew = !localStorage.length;
    settings = JSON.parse(localStorage["tohe:settings"]) || {};
  } catch {
    // Nothing is stored, or storage is locked.
  }

  const theme = settings.theme || (matchMedia("(prefers-color-scheme:dark)").matches ? "dark" : "light");
  const language = page.alone && !navigator.language.startsWith("vi") ? "en" : settings.language || "vi";
  const needsMore = (page.server && settings.nickname) || location.search.includes("challenge=");
  /** The markup that the build wrote for the first screen, or for the one that a control of it leads to. */
  const prepared = (control = "") => document.body.dataset[language + theme + control] || "";
  script.insertAdjacentHTML("afterend", prepared());

  /**
   * The shell finds the taps in the page.
   * @param {Event} event
   */
  const keepTap = (event) => {
    /** @type {HTMLElement | null} */
    const control = /** @type {Element} */ (event.target).closest("[data-control]");
    if (!control) return;
    document.querySelector(".tapped")?.classList.remove("tapped");
    control.classList.add("tapped");
    const next = isNew && !needsMore && prepared(control.dataset.control);
    if (!next) return;
    isNew = false;
    /** @type {HTMLElement} */ (document.getElementById("app")).outerHTML = next;
  };
  addEventListener("click", keepTap);

  /** @param {string} files The glue and the module. */
  const download = (files = "") => {
    const [glue, wasm] = files.split(" ");
    const bytes = fetch(wasm).then((response) => (response.ok ? response.arrayBuffer() : Promise.reject(response)));
    return Promise.all([import(new URL(glue, location.href).href), bytes]);
  };

  const start = async () => {
    const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
    let shell = download((needsMore && page.online) || page.shell);
    if (page.outside) {
      const list = fetch(page.outside, { cache: "no-cache", signal: AbortSignal.timeout(2500) });
      state.outside = await list.then((response) => (response.ok ? response.text() : "")).catch(() => "");
      if (state.outside.includes("{")) shell = download(page.online);
    }
    const [[glue, bytes]] = await Promise.all([shell, parsed]);
    document.querySelector("#app~#app")?.remove();
    await glue.default(bytes);
    removeEventListener("click", keepTap);
    delete state.waking;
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
