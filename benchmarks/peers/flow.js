// node flow.js EVENTS SEQUENCES LONGEST
// Answers a line of `events` or `steps` with how many of those one run did per CPU-second.
import assert from "node:assert/strict";
import { createInterface } from "node:readline";
import * as fc from "fast-check";
import { createActor } from "xstate";
import { flowMachine } from "./machine.js";

const [eventCount, sequences, longest] = process.argv.slice(2).map(Number);
const host = { stages: 0, running: false };
const machine = flowMachine(host);
const alphabet = machine.events.map((type) => ({ type }));
const started = () => createActor(machine).start();

async function handledEvents() {
  const scout = started();
  const draws = await fc.sample(fc.noBias(fc.nat()), { seed: 1, numRuns: eventCount });
  const events = draws.map((draw) => {
    const handled = alphabet.filter((event) => scout.getSnapshot().can(event));
    const event = handled[draw % handled.length];
    scout.send(event);
    return event;
  });
  // An actor is XState's faster interface: its pure `transition` is slower.
  return () => {
    const actor = started();
    for (const event of events) actor.send(event);
    assert.deepEqual(actor.getSnapshot().context, scout.getSnapshot().context);
    return events.length;
  };
}

function checkedSteps() {
  let steps = 0;
  /** @type {(event: { type: string }) => fc.Command<{ muted: boolean }, ReturnType<typeof started>>} */
  const command = (event) => ({
    check: () => true,
    run(model, actor) {
      if (event.type === "SOUND" && actor.getSnapshot().can(event)) model.muted = !model.muted;
      actor.send(event);
      const state = actor.getSnapshot();
      assert(host.stages === Number(state.matches("staged")));
      assert(host.running === state.matches({ staged: "playing" }));
      assert(!(event.type === "HIDE" && host.running));
      assert(state.context.muted === model.muted);
      steps++;
    },
  });
  const choices = alphabet.map((event) => fc.constant(command(event)));
  const property = fc.property(fc.commands(choices, { maxCommands: longest, size: "max" }), (sequence) => {
    Object.assign(host, { stages: 0, running: false });
    fc.modelRun(() => ({ model: { muted: false }, real: started() }), sequence);
  });
  return async () => {
    steps = 0;
    await fc.assert(property, { seed: 1, numRuns: sequences });
    return steps;
  };
}

const [events, steps] = [await handledEvents(), checkedSteps()];
// These runs only warm up.
events();
await steps();
for await (const line of createInterface(process.stdin)) {
  const before = process.cpuUsage();
  const done = await (line === "events" ? events : steps)();
  const { user, system } = process.cpuUsage(before);
  console.log(`= ${(done * 1e6) / (user + system)}`);
}
