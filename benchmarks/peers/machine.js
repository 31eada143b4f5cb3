// A timed game's flow as an XState machine: the menus, loading, play, the panel, 3-2-1 and the end card.
import { assign, setup } from "xstate";

/**
 * What the machine does to the world.
 * @typedef {{ stages: number, running: boolean }} Host
 * @typedef {{ seenHowTo: boolean, inProgress: boolean, over: boolean, muted: boolean, count: number }} Context
 */

const TO_PANEL = { MENU: "held", BACK: "held", HIDE: "held" };
const SOUND = /** @type {const} */ ({ actions: "switchSound" });

/** @param {Host} host */
export const flowMachine = (host) =>
  setup({
    types: { context: /** @type {Context} */ ({}) },
    actions: {
      switchSound: assign({ muted: ({ context }) => !context.muted }),
      deal: assign({ inProgress: true, over: false }),
      end: assign({ inProgress: false, over: true }),
    },
  }).createMachine({
    context: { seenHowTo: false, inProgress: false, over: false, muted: false, count: 0 },
    initial: "menus",
    states: {
      menus: {
        initial: "title",
        on: { BACK: ".title" },
        states: {
          title: {
            id: "title",
            on: {
              PLAY: [{ guard: ({ context }) => context.seenHowTo, target: "#staged" }, { target: "firstHowTo" }],
              NEW_GAME: { guard: ({ context }) => context.inProgress, target: "confirm" },
              SETTINGS: "settings",
              HOW_TO: "howTo",
              BACK: { actions: () => {} },
              SOUND,
            },
          },
          settings: { on: { SOUND } },
          howTo: {},
          firstHowTo: { on: { PLAY: { target: "#staged", actions: assign({ seenHowTo: true }) } } },
          confirm: { on: { CONFIRM: "#staged" } },
        },
      },
      staged: {
        id: "staged",
        entry: () => void host.stages++,
        exit: () => void host.stages--,
        initial: "loading",
        states: {
          loading: { on: { READY: { target: "playing", actions: "deal" }, BACK: "#title" } },
          playing: {
            id: "playing",
            entry: () => {
              host.running = true;
            },
            exit: () => {
              host.running = false;
            },
            on: { ...TO_PANEL, GAME_OVER: { target: "endCard", actions: "end" } },
          },
          held: {
            initial: "panel",
            on: { BACK: ".panel", GAME_OVER: { actions: "end" } },
            states: {
              panel: {
                on: {
                  RESUME: "#goingOn",
                  BACK: "#goingOn",
                  ROW: "card",
                  HOW_TO: "card",
                  NEW_GAME: "confirm",
                  MAIN_MENU: "#title",
                  SOUND,
                },
              },
              card: {},
              confirm: { on: { CONFIRM: { target: "#playing", actions: "deal" } } },
            },
          },
          goingOn: {
            id: "goingOn",
            always: [{ guard: ({ context }) => context.over, target: "endCard" }, { target: "countdown" }],
          },
          countdown: {
            entry: assign({ count: 3 }),
            on: {
              ...TO_PANEL,
              TICK: [
                { guard: ({ context }) => context.count === 1, target: "playing" },
                { actions: assign({ count: ({ context }) => context.count - 1 }) },
              ],
            },
          },
          endCard: { on: { PLAY: { target: "playing", actions: "deal" }, MAIN_MENU: "#title", BACK: "#title" } },
        },
      },
    },
  });
