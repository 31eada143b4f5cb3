// A small hub, written from the contract alone. It holds one game, and notes all that the game says or does wrong.

/** @typedef {Record<string, any>} Message */
/** @typedef {{id: string, capabilities?: string[], saveBudgetKb?: number}} Manifest */

/** @type {(value: unknown, least: number, most: number) => boolean} */
const isText = (value, least, most) => typeof value === "string" && value.length >= least && value.length <= most;
/** @type {(value: unknown) => boolean} */
const isFlag = (value) => typeof value === "boolean";

/** @type {Record<string, {needs?: string, isRequest?: boolean, fits: (it: Message) => boolean}>} */
const TYPES = {
  ready: { fits: (it) => typeof it.sdkVersion === "string" },
  exit: { fits: () => true },
  log: { fits: (it) => ["info", "warn", "error"].includes(it.level) && isText(it.message, 0, 2000) },
  save: { needs: "save", isRequest: true, fits: (it) => it.data !== undefined },
  score: {
    needs: "scores",
    isRequest: true,
    fits: ({ value, board = "", run = "1", final = true }) =>
      Number.isFinite(value) && isText(board, 0, 40) && isText(run, 1, 64) && isFlag(final),
  },
  menu: { needs: "shell", fits: (it) => isFlag(it.open) },
  open: { needs: "shell", fits: (it) => ["leaderboard", "rooms"].includes(it.what) },
  settings: { needs: "shell", fits: (it) => isFlag(it.muted) },
};

class Hub {
  /** @type {Message[]} Each has `at`, the time that it came. */
  heard = [];
  /** @type {string[]} */
  protocolErrors = [];
  /** @type {string[]} Exceptions, files that did not load, and whatever the policy blocked. */
  faults = [];
  /** @type {unknown} */
  save = null;
  refusesSaves = false;
  /** When the game was last given something to answer. */
  askedAt = 0;
  /** @type {{frame: HTMLIFrameElement, origin: string, manifest: Manifest, init: Message} | undefined} */
  #game;

  constructor() {
    addEventListener("message", ({ source, origin, data }) => {
      if (source !== this.#game?.frame.contentWindow || origin !== this.#game.origin) return;
      if (typeof data?.conformanceFault === "string") this.faults.push(data.conformanceFault);
      if (data?.tohe === 1) this.#hear(data, this.#game);
    });
  }

  /** @type {(url: string, manifest: Manifest, init?: Message) => void} */
  open = (url, manifest, init = {}) => {
    const frame = document.createElement("iframe");
    frame.sandbox.add("allow-scripts", "allow-same-origin");
    Object.assign(frame, { allow: "autoplay; fullscreen", src: url });
    frame.style.cssText = "position:fixed;inset:0;width:100%;height:100%;border:0";
    this.#game = { frame, origin: new URL(url).origin, manifest, init };
    this.heard = [];
    this.askedAt = performance.now();
    document.body.replaceChildren(frame);
  };

  /** @type {(message: Message) => void} */
  post = (message) => this.#game?.frame.contentWindow?.postMessage({ tohe: 1, ...message }, this.#game.origin);

  mark = () => {
    this.askedAt = performance.now();
  };

  /**
   * Whether a message with these fields comes within `limit` ms of the last mark.
   * @type {(fields: Message, limit: number) => Promise<boolean>}
   */
  hears = async (fields, limit) => {
    const since = this.askedAt;
    /** @type {(it: Message) => boolean} */
    const fits = (it) => it.at >= since && Object.entries(fields).every(([key, value]) => it[key] === value);
    while (!this.heard.some(fits) && performance.now() < since + limit) await new Promise((go) => setTimeout(go, 10));
    return this.heard.some(fits);
  };

  /**
   * @param {Message} message
   * @param {{manifest: Manifest, init: Message}} game
   */
  #hear(message, { manifest, init }) {
    const { type, id } = message;
    const rule = Object.hasOwn(TYPES, type) ? TYPES[type] : undefined;
    const isGreeted = this.heard.length > 0;
    const lacks = rule?.needs && !manifest.capabilities?.includes(rule.needs);
    const budget = (manifest.saveBudgetKb ?? 64) * 1024;
    /** @type {(error: string) => void} */
    const refuse = (error) => {
      this.protocolErrors.push(`${type}: ${error}`);
      if (rule?.isRequest) this.post({ type: "result", replyTo: id, ok: false, error });
    };
    if (!rule) return refuse("unknown type");
    if (!rule.fits(message) || (rule.isRequest && !isText(id, 1, 64))) return refuse("bad shape");
    if (isGreeted === (type === "ready")) return refuse(isGreeted ? "said twice" : "said before ready");
    if (type === "ready" && message.gameId !== manifest.id) return refuse(`gameId is not "${manifest.id}"`);
    if (lacks) return refuse(`capability "${rule.needs}" not declared in game.json`);
    if (type === "save" && new Blob([JSON.stringify(message.data)]).size > budget) {
      return refuse(`save exceeds ${budget} bytes`);
    }

    this.heard.push({ ...message, at: performance.now() });
    const ok = !(type === "save" && this.refusesSaves);
    if (type === "save" && ok) this.save = JSON.parse(JSON.stringify(message.data));
    if (rule.isRequest) this.post({ type: "result", replyTo: id, ok });
    if (type === "log" && message.level === "error") this.faults.push(`it logged: ${message.message}`);
    if (type === "ready") {
      const player = { profile: { id: "tester", name: "Na" }, locale: "vi", settings: { muted: true } };
      this.post({ type: "init", ...player, save: this.save, seed: 20260101, ...init });
    }
  }
}

Object.assign(window, { hub: new Hub() });
