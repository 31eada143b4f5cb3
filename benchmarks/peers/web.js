// node web.js RUNS
// Visits our built site and a Phaser page in turns, as a slow phone would. Prints each one's figures for every run.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { brotliCompressSync } from "node:zlib";
import { chromium } from "playwright-core";
import { build } from "vite";

/** @typedef {{url: string, taps: string[]}} Subject */
/** @typedef {import("playwright-core").Browser} Browser */

const PHONE = { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true };
const NETWORK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const TYPES = new Map(Object.entries({ ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" }));
const PLAY = "[data-tohe-play]";
const BOARD = "[data-screen=playing] canvas";

/** Phaser's core with only its canvas renderer, which is the smallest that it gets. */
async function buildPhaserPage() {
  const off = "WEBGL_RENDERER WEBGL_DEBUG EXPERIMENTAL FEATURE_SOUND PLUGIN_3D PLUGIN_CAMERA3D PLUGIN_FBINSTANT";
  const flags = Object.fromEntries(off.split(" ").map((flag) => [`typeof ${flag}`, "false"]));
  const outDir = join(import.meta.dirname, "node_modules/.phaser-page");
  await build({
    root: "phaser",
    base: "./",
    logLevel: "error",
    build: { outDir, emptyOutDir: true },
    resolve: { alias: { phaser: join(import.meta.dirname, "node_modules/phaser/src/phaser-core.js") } },
    define: { global: "globalThis", "typeof CANVAS_RENDERER": "true", ...flags },
  });
  return outDir;
}

/** @type {(folder: string) => Promise<string>} Both subjects get the same server, and brotli at its highest. */
async function serve(folder) {
  /** @type {Map<string, Buffer>} */
  const bodies = new Map();
  const server = createServer((request, response) => {
    const file = join(folder, new URL(request.url ?? "", "http://host").pathname.replace(/\/$/, "/index.html"));
    if (!existsSync(file)) return response.writeHead(404).end();
    if (!bodies.has(file)) bodies.set(file, brotliCompressSync(readFileSync(file)));
    const type = TYPES.get(extname(file)) ?? "application/json";
    response.writeHead(200, { "content-type": type, "content-encoding": "br" }).end(bodies.get(file));
  });
  await new Promise((listening) => server.unref().listen(0, "127.0.0.1", () => listening(null)));
  return `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/`;
}

/** Runs first in the page. */
function probe(/** @type {string} */ first) {
  const ask = requestAnimationFrame;
  /** @type {(selector: string) => Promise<{ms: number, x: number, y: number}>} Just after the frame that shows it. */
  const seen = async (selector) => {
    for (;;) {
      await new Promise(ask);
      const box = [...document.querySelectorAll(selector)].find((it) => it.checkVisibility())?.getBoundingClientRect();
      if (!box) continue;
      await new Promise((painted) => setTimeout(painted));
      return { ms: performance.now(), x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }
  };
  const probed = { seen, first: seen(first), tappedAt: 0, frames: /** @type {number[]} */ ([]) };
  addEventListener("pointerdown", (event) => Object.assign(probed, { tappedAt: event.timeStamp }), true);
  window.requestAnimationFrame = (work) =>
    ask((time) => {
      const began = performance.now();
      work(time);
      probed.frames.push(performance.now() - began);
    });
  Object.assign(window, { probed });
}

/** @type {(browser: Browser, subject: Subject, pauseMs: number) => Promise<Record<string, number>>} */
async function visit(browser, { url, taps }, pauseMs) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  const tools = await page.context().newCDPSession(page);
  /** @type {(expression: string) => Promise<any>} */
  const read = async (expression) =>
    (await tools.send("Runtime.evaluate", { expression, awaitPromise: true, returnByValue: true })).result.value;
  let bytes = 0;
  tools.on("Network.loadingFinished", ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", NETWORK);
  await tools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(probe, PLAY);
  await page.goto(url, { waitUntil: "commit" });

  const title = (await read("probed.first")).ms;
  await sleep(pauseMs);
  // Watched for ahead of the taps: a page that is busy with one would hear the question some frames late.
  await read(`void (probed.board = probed.seen("${BOARD}"))`);
  for (const selector of taps) {
    const { x, y } = await read(`probed.seen(${JSON.stringify(selector)})`);
    await page.touchscreen.tap(x, y);
  }
  const board = (await read("probed.board")).ms;
  const figures = { title, board, bytes, play: board - (await read("probed.tappedAt")), frame: 0, idle: 0 };
  if (pauseMs) {
    // Blocks that fall on one another merge in chains.
    for (const column of "3333223344332233") {
      await page.keyboard.press(column);
      await sleep(300);
    }
    figures.frame = await read("probed.frames.sort((a, b) => a - b)[Math.floor(probed.frames.length * 0.95)]");
    // Slowing the processor keeps its main thread spinning.
    await tools.send("Emulation.setCPUThrottlingRate", { rate: 1 });
    await tools.send("Performance.enable");
    const busy = async () =>
      (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ThreadTime")?.value ?? NaN;
    const before = await sleep(2000).then(busy);
    figures.idle = (((await sleep(3000).then(busy)) - before) * 1000) / 3;
  }
  await page.context().close();
  return figures;
}

const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
const executablePath = process.env.CHROME ?? onPath.find(existsSync);
const browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
const ours = `${await serve(join(import.meta.dirname, "../../dist"))}play/merge-block/?seed=1`;
const subjects = [
  { url: ours, taps: [PLAY, `[data-screen=first-how-to] ${PLAY}`] },
  { url: await serve(await buildPhaserPage()), taps: [PLAY] },
];
/** @type {Record<string, number>[][]} */
const figures = subjects.map(() => []);
// Fills the servers' caches, and warms the browser.
for (const subject of subjects) await visit(browser, subject, 0);
for (let run = 0; run < Number(process.argv[2]); run++) {
  for (const [index, subject] of subjects.entries()) {
    const { play, frame, idle } = await visit(browser, subject, 2000);
    figures[index].push({ play, frame, idle });
  }
  // These are short, and vary more.
  for (let again = 0; again < 5; again++) {
    for (const [index, subject] of subjects.entries()) {
      const { title, board, bytes } = await visit(browser, subject, 0);
      figures[index].push({ title, board, bytes });
    }
  }
}
await browser.close();
console.log(`= ${JSON.stringify(figures)}`);
