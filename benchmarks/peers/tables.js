// One side of a table benchmark, on loopback. Each prints a line when it is ready, and answers each line that it reads.
//   node --expose-gc tables.js PEER serve     prints its port; a line collects garbage
//   node tables.js PEER load PORT TABLES      a line of `ROUNDS PAUSE_MS` plays, and prints each move's milliseconds
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * Two players take turns adding 1 to a total.
 * @typedef {object} Peer
 * @property {() => Promise<number>} serve gives the port
 * @property {(port: number, table: number, seat: number, saw: (total: number) => void) => Promise<() => void>} sit gives a way to move
 */

const [name, role, port, tableCount] = process.argv.slice(2);
/** @type {Peer} */
const peer = await import(`./tables/${name}.js`);

/**
 * Gives a function that makes the next move, and resolves once the other player has seen it.
 * @param {number} table
 */
async function openTable(table) {
  let total = 0;
  let onSeen = () => {};
  /** @param {number} seat */
  const sit = (seat) => peer.sit(Number(port), table, seat, (seen) => seen === total && seat === total % 2 && onSeen());
  const seats = [await sit(0), await sit(1)];
  return async () => {
    const sent = performance.now();
    await new Promise((resolve) => {
      onSeen = () => resolve(null);
      seats[total++ % 2]();
    });
    return performance.now() - sent;
  };
}

/** @param {unknown} value */
const answer = (value) => console.log(`= ${JSON.stringify(value)}`);

if (role === "serve") {
  answer(await peer.serve());
  for await (const _ of createInterface(process.stdin)) answer(globalThis.gc?.() ?? null);
} else {
  /** @type {(() => Promise<number>)[]} */
  const tables = [];
  while (tables.length < Number(tableCount)) tables.push(await openTable(tables.length));
  answer(null);
  for await (const line of createInterface(process.stdin)) {
    const [rounds, pauseMs] = line.split(" ").map(Number);
    const start = performance.now();
    /** @type {number[]} */
    const took = [];
    const playing = tables.map(async (move, table) => {
      for (let round = 0; round < rounds; round++) {
        if (pauseMs > 0)
          await sleep(Math.max(0, start + (round * tables.length + table) * pauseMs - performance.now()));
        took.push(await move());
      }
    });
    await Promise.all(playing);
    answer(took);
  }
}
process.exit();
