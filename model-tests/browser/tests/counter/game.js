// A small game, written from the contract alone: each tap counts one.
{
  const SCREENS = {
    title: "<button data-tohe-play data-to=playing>Play</button><button data-tohe-exit data-to=exit>Exit</button>",
    playing: "<button data-tohe-menu data-to=panel>Menu</button><button id=count></button><canvas></canvas>",
    panel: "<button data-to=playing>Resume</button><button data-tohe-main-menu data-to=title>Main menu</button>",
  };
  /** @typedef {keyof typeof SCREENS | "exit"} Place */
  /** @type {Record<string, Place>} */
  const BACK = { title: "exit", playing: "panel", panel: "playing" };
  let hubOrigin = "";
  let screen = "title";
  let count = 0;

  /** @type {(message: object) => void} */
  const say = (message) => parent.postMessage({ tohe: 1, ...message }, hubOrigin || "*");

  /** @type {(place: Place) => void} */
  const go = (place) => {
    if (place === "exit") return say({ type: "exit" });
    screen = place;
    document.body.innerHTML = SCREENS[place];
    document.getElementById("count")?.append(String(count));
    say({ type: "menu", open: place !== "playing" });
  };

  addEventListener("click", (event) => {
    const button = /** @type {HTMLElement} */ (event.target);
    if (button.dataset.to) go(/** @type {Place} */ (button.dataset.to));
    if (button.id !== "count") return;
    button.textContent = String(++count);
    say({ type: "save", id: `save-${count}`, data: { count } });
    say({ type: "score", id: `score-${count}`, value: count, run: "only", final: false });
  });

  addEventListener("message", ({ source, origin, data }) => {
    if (source !== parent || data?.tohe !== 1) return;
    if (data.type === "init" && !hubOrigin) {
      hubOrigin = origin;
      count = data.save?.count ?? 0;
      go("title");
    }
    if (origin !== hubOrigin) return;
    if (data.type === "menu") go(BACK[screen]);
    if (data.type === "pause" && screen === "playing") go("panel");
  });
  say({ type: "ready", gameId: "counter", sdkVersion: "none" });
}
