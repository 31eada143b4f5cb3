// The server never loads the client's library, nor the other way round: that would count in its memory.

/** @type {import("../tables.js").Peer["serve"]} */
export async function serve() {
  const { Room, Server } = await import("@colyseus/core");
  const { schema, t } = await import("@colyseus/schema");
  const { WebSocketTransport } = await import("@colyseus/ws-transport");
  const Count = schema({ total: t.number() }, "Count");

  class Table extends Room {
    maxClients = 2;
    state = new Count({ total: 0 });

    onCreate() {
      // A patch for each move, as a turn-based game wants, in place of one every 50 ms.
      this.patchRate = null;
      this.onMessage("add", (client, amount) => {
        if (client !== this.clients[this.state.total % 2]) return;
        this.state.total += amount;
        this.broadcastPatch();
      });
    }
  }

  const transport = new WebSocketTransport();
  const server = new Server({ transport, greet: false, gracefullyShutdown: false });
  server.define("count", Table);
  await server.listen(0, "127.0.0.1");
  const address = /** @type {import("node:net").AddressInfo} */ (transport.server?.address());
  return address.port;
}

/** @type {string[]} */
const roomIds = [];

/** @type {import("../tables.js").Peer["sit"]} */
export async function sit(port, table, seat, saw) {
  const { Client } = await import("@colyseus/sdk");
  const client = new Client(`ws://127.0.0.1:${port}`);
  const room = await (seat === 0 ? client.create("count") : client.joinById(roomIds[table]));
  roomIds[table] = room.roomId;
  return new Promise((resolve) =>
    room.onStateChange((/** @type {{ total: number }} */ state) => {
      resolve(() => room.send("add", 1));
      saw(state.total);
    }),
  );
}
