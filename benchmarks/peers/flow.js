// node flow.js EVENTS SEQUENCES LONGEST RUNS
// Prints each run's handled events, and its checked steps, per CPU-second.
import assert from "node:assert/strict";
import * as fc from "fast-check";
import { createActor } from "xstate";
import { flowMachine } from "./machine.js";

const [eventCount, sequences, longest, runs] = process.argv.slice(2).map(Number);
const host = { stages: 0, running: false };
const machine = flowMachine(host);
const alphabet = machine.events.map((type) => ({ type }));
const started = () => createActor(machine).start();

/**
 * The first run only warms up.
 * @param {() => number | Promise<number>} work gives how many things it did
 */
async function rates(work) {
  const all = [];
  for (let run = 0; run <= runs; run++) {
    const before = process.cpuUsage();
    const done = await work();
    const { user, system } = process.cpuUsage(before);
    all.push((done * 1e6) / (user + system));
  }
  return all.slice(1);
}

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
  return rates(() => {
    const actor = started();
    for (const event of events) actor.send(event);
    assert.deepEqual(actor.getSnapshot().context, scout.getSnapshot().context);
    return events.length;
  });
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
  return rates(async () => {
    steps = 0;
    await fc.assert(property, { seed: 1, numRuns: sequences });
    return steps;
  });
}

console.log(`= ${JSON.stringify([await handledEvents(), await checkedSteps()])}`);
