// What the shell calls to pass things on to other people. It is smaller here than in wasm.
{
  const files = /** @type {HTMLScriptElement} */ (document.currentScript).dataset.report || "";
  // Resolved now, because the address changes as games open and close.
  const [glue, wasm] = files.split(" ").map((path) => new URL(path, location.href).href);
  let earlier = "";
  /** @type {number[]} It is kept here, where a trap in the shell cannot take it along. */
  const tape = [];
  /** @type {{report(earlier: string, latest: string): void}} */
  let reporter;
  try {
    // Under the name of the module that reads it, so that it is never given a run from another build.
    earlier = sessionStorage[wasm] || "";
  } catch {
    // Storage is locked.
  }

  Object.assign(window, {
    /** @param {Uint8Array} piece */
    noteRun(piece) {
      for (const byte of piece) tape.push(byte);
    },

    /**
     * Keeps the run for the tab's next page, and if it is wanted hands it to the player.
     * @param {boolean} wanted
     */
    async keepRun(wanted) {
      const run = [Math.floor(performance.now()), tape, document.getElementById("site")?.textContent].join("\n");
      try {
        sessionStorage[wasm] = run;
      } catch {
        // The run is too long, or storage is locked: it then ends with the page.
      }
      try {
        if (!wanted) return;
        if (!reporter) {
          const module = await import(glue);
          await module.default(await (await fetch(wasm)).arrayBuffer());
          reporter = module;
        }
        reporter.report(earlier, run);
      } catch (error) {
        alert(error);
      }
    },

    /**
     * Opens the share sheet for a link, or else copies. Both work only within the player's own tap.
     * @param {string} text
     * @param {string} link It may be relative, or empty.
     * @returns {boolean} Whether it was copied.
     */
    shareText(text, link) {
      const url = link && new URL(link, location.href).href;
      // There is no sheet on most desktops, on a plain-HTTP page or in most frames. Closing it rejects, and is no error.
      if (url && navigator.canShare?.({ url })) {
        navigator.share({ text, url }).catch(() => {});
        return false;
      }
      const focused = /** @type {HTMLElement | null} */ (document.activeElement);
      const field = document.body.appendChild(document.createElement("input"));
      // So that no phone brings its keyboard up.
      field.readOnly = true;
      field.value = `${text} ${url}`.trim();
      field.select();
      // `navigator.clipboard` does not exist on a plain-HTTP page.
      const copied = document.execCommand("copy");
      field.remove();
      focused?.focus();
      return copied;
    },
  });
}
