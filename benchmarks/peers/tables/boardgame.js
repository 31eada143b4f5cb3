import { createRequire } from "node:module";

// The package has no `exports`, so only `require` finds its folders.
const require = createRequire(import.meta.url);

/** @type {import("boardgame.io").Game<{ total: number }>} */
const game = {
  name: "count",
  setup: () => ({ total: 0 }),
  moves: {
    add: ({ G }, amount) => {
      G.total += amount;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  disableUndo: true,
};

/** @type {import("../tables.js").Peer["serve"]} */
export async function serve() {
  /** @type {typeof import("boardgame.io/dist/types/packages/server.js")} */
  const { Server } = require("boardgame.io/server");
  // It has no setting for the host, but hands `port` to Node's `listen`, which also takes options.
  const port = /** @type {number} */ (/** @type {unknown} */ ({ host: "127.0.0.1", port: 0 }));
  const { appServer } = await Server({ games: [game], origins: false }).run({ port });
  return /** @type {import("node:net").AddressInfo} */ (appServer.address()).port;
}

/** @type {import("../tables.js").Peer["sit"]} */
export function sit(port, table, seat, saw) {
  /** @type {typeof import("boardgame.io/dist/types/packages/client.js")} */
  const { Client } = require("boardgame.io/client");
  /** @type {typeof import("boardgame.io/dist/types/packages/multiplayer.js")} */
  const { SocketIO } = require("boardgame.io/multiplayer");
  const socketOpts = { transports: ["websocket"], forceNew: true };
  const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts });
  const client = Client({ game, multiplayer, matchID: `table-${table}`, playerID: `${seat}`, debug: false });
  return new Promise((resolve) => {
    client.subscribe((state) => {
      if (!state) return;
      resolve(() => client.moves.add(1));
      saw(state.G.total);
    });
    client.start();
  });
}
