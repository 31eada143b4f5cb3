// A title with no engine, which fetches its board while it is up.
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const board = import("./board.js");
const play = /** @type {HTMLElement} */ (main.lastElementChild);

play.onclick = async () => {
  main.replaceChildren();
  (await board).show(main, () => Object.assign(main.dataset, { screen: "playing" }));
};
// Only a button that works is marked.
play.dataset.tohePlay = "";
