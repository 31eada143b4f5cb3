//! Makes a failing script short.

use shell_core::script::Step;

/// Drops runs of steps for as long as the rest still `fails`.
pub(crate) fn shorten<T: Clone>(mut steps: Vec<T>, mut fails: impl FnMut(&[T]) -> bool) -> Vec<T> {
    loop {
        let before = steps.len();
        // Short runs matter most: a detour into a screen and back only goes away as a whole.
        let halves = std::iter::successors(Some(before / 2), |run| Some(run / 2)).take_while(|&run| run > 4);
        for run in halves.chain([4, 3, 2, 1]) {
            let mut start = 0;
            while start + run <= steps.len() {
                let shorter = [&steps[..start], &steps[start + run..]].concat();
                if fails(&shorter) {
                    steps = shorter;
                } else {
                    start += if run > 4 { run } else { 1 };
                }
            }
        }
        if steps.len() == before {
            return steps;
        }
    }
}

/// Shortens a script, and turns its stray presses into plain ones, for as long as it still `fails`.
pub fn shrink(steps: Vec<Step>, mut fails: impl FnMut(&[Step]) -> bool) -> Vec<Step> {
    let mut steps = shorten(steps, &mut fails);
    for index in 0..steps.len() {
        if let Step::Stray(id) = &steps[index] {
            let mut plainer = steps.clone();
            plainer[index] = Step::Press(id.clone());
            if fails(&plainer) {
                steps = plainer;
            }
        }
    }
    steps
}
