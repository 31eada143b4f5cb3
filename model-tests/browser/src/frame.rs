use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::Page;
use crate::page::PATIENCE;

/// A page's one iframe. Scripts run in a world of their own there, which the frame's policy does not reach.
pub struct Frame<'a>(pub(crate) &'a Page);

/// The middle of the first such element that a tap would reach.
fn reachable(selector: &str) -> String {
    format!(
        "[...document.querySelectorAll({selector:?})].map(it => {{
           if (!it.checkVisibility({{ visibilityProperty: true }})) return null;
           it.scrollIntoView({{ block: 'nearest' }});
           const box = it.getBoundingClientRect(), middle = [box.x + box.width / 2, box.y + box.height / 2];
           return it.contains(document.elementFromPoint(...middle)) && middle;
         }}).find(Boolean)"
    )
}

impl Frame<'_> {
    /// `null` if it throws, or if there is no frame.
    pub fn eval(&self, expression: &str) -> Value {
        let tree = self.0.call("Page.getFrameTree", json!({}));
        let frame = json!({ "frameId": tree["frameTree"]["childFrames"][0]["frame"]["id"], "worldName": "tests" });
        let world = self.0.0.call("Page.createIsolatedWorld", frame);
        world.map_or_default(|world| self.0.eval_in(&world["executionContextId"], expression))
    }

    fn comes_true(&self, condition: &str, patience: Duration) -> bool {
        let began = Instant::now();
        while self.eval(&format!("!!({condition})")) != true {
            if began.elapsed() > patience {
                return false;
            }
            sleep(Duration::from_millis(15));
        }
        true
    }

    #[track_caller]
    pub fn wait_until(&self, condition: &str) {
        assert!(self.comes_true(condition, PATIENCE), "never true in the frame: {condition}");
    }

    pub fn shows(&self, selector: &str) -> bool {
        self.comes_to_show(selector, Duration::ZERO)
    }

    pub fn comes_to_show(&self, selector: &str, patience: Duration) -> bool {
        self.comes_true(&reachable(selector), patience)
    }

    /// It waits for the element to stand still, and does nothing if that never comes to show.
    pub fn click(&self, selector: &str) {
        self.comes_to_show(selector, PATIENCE);
        let mut place = Value::Null;
        for _ in 0..10 {
            let now = self.eval(&format!("new Promise(requestAnimationFrame).then(() => {})", reachable(selector)));
            if std::mem::replace(&mut place, now) == place {
                break;
            }
        }
        let top = self.0.eval("document.querySelector('iframe').offsetTop").as_f64().unwrap_or_default();
        serde_json::from_value(place).into_iter().for_each(|(x, y): (f64, f64)| self.0.click_at((x, y + top)));
    }
}
