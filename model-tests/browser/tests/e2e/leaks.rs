use super::*;

/// Keeps count of the timers and frames that are waiting, and a weak hold on each wasm instance.
const CENSUS: &str = "window.waiting = new Set(); window.instances = [];
    for (const [ask, cancel] of [['setTimeout', 'clearTimeout'], ['requestAnimationFrame', 'cancelAnimationFrame']]) {
      const [realAsk, realCancel] = [window[ask], window[cancel]];
      window[ask] = (work, ms) => {
        const id = realAsk((...all) => { waiting.delete(ask + id); work(...all) }, ms);
        return waiting.add(ask + id), id;
      };
      window[cancel] = id => { waiting.delete(ask + id); realCancel(id) };
    }
    const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = (...all) => instantiate(...all).then(made => {
      if (made.instance) window.shell = made.instance; else instances.push(new WeakRef(made.exports.memory));
      return made;
    });";

const ROUND: &str = "async () => {
    const press = id => document.querySelector(`[data-control=${id}]`).click();
    const changed = () => new Promise(go => { const it = new MutationObserver(() => (it.disconnect(), go())); it.observe(app, { attributes: true }) });
    press('play');
    while (app.dataset.screen != 'playing') await changed();
    document.querySelector('[data-target]').click();
    ['menu', 'new-game', 'confirm', 'menu', 'main-menu'].forEach(press);
    return app.dataset.screen }";

#[derive(Debug, PartialEq)]
struct Census {
    nodes: Value,
    listeners: Value,
    timers_stages_and_entries: Value,
}

fn census_after(page: &Page, rounds: u32) -> (Census, f64) {
    (0..rounds).for_each(|_| assert_eq!(page.eval(&format!("({ROUND})()")), "title"));
    page.eval("new Promise(go => requestAnimationFrame(() => setTimeout(go, 100)))");
    (0..3).for_each(|_| drop(page.call("HeapProfiler.collectGarbage", json!({}))));
    let mut dom = page.call("Memory.getDOMCounters", json!({}));
    let own = "[waiting.size, instances.filter(it => it.deref()).length, history.length]";
    let census = Census {
        nodes: dom["nodes"].take(),
        listeners: dom["jsEventListeners"].take(),
        timers_stages_and_entries: page.eval(own),
    };
    page.eval("instances = instances.filter(it => it.deref())");
    (census, page.call("Runtime.getHeapUsage", json!({}))["usedSize"].as_f64().unwrap())
}

const SHELL_BYTES: &str = "shell.exports.memory.buffer.byteLength";

#[test]
fn two_hundred_rounds_leave_memory_listeners_and_timers_flat() {
    let Visit { site, page, chromium: _chromium } = arrive();
    page.before_every_load(&[CENSUS, "delete Navigator.prototype.serviceWorker"].join(";"));
    page.resize(320, 568, 0.25);
    start_playing(&page, &site.url(MERGE_BLOCK));
    ["menu", "main-menu"].into_iter().for_each(|id| page.press(id));
    let (before, heap_before) = census_after(&page, 30);
    let shell_before = page.eval(SHELL_BYTES);
    // The run that is kept for a report is the one thing that is meant to grow, so it is counted apart.
    page.eval("window.noted = 0; noteRun = piece => noted += piece.length");
    let (after, heap_after) = census_after(&page, 200);
    println!("{before:?} {heap_before}\n{after:?} {heap_after} {}", page.eval("noted"));
    assert_eq!(before, after);
    assert_eq!(shell_before, page.eval(SHELL_BYTES));
    let run = page.eval("noted").as_u64().unwrap();
    assert!((200..200 * 400).contains(&run), "the run grew by {run} bytes");
    // The engine goes on compiling. One kept kilobyte a round would be more than this.
    assert!(heap_after - heap_before < 200_000.0, "{heap_before} to {heap_after} bytes");
}
