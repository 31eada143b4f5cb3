//! What the terminal frontend needs of the app behind it.

use std::time::Duration;

use native_io::Host;
use shell_core::app::Input;
use shell_core::language::Text;
use shell_core::view::View;

/// An app with its effects carried out: a [`Host`] in play, and a run that can be rewound in `tohe dev`.
pub trait Engine {
    /// Takes the input at the present time.
    fn input(&mut self, input: Input);

    /// What is on screen, after every deadline that has passed.
    fn view(&mut self) -> View;

    /// Milliseconds from any origin.
    fn now(&self) -> u64;

    /// How long the view stays as it is without input: one `frame` while it moves, and `None` for ever.
    fn rest(&self, frame: Duration) -> Option<Duration>;

    /// Adds lines to the credits screen.
    fn credit(&mut self, _credits: &'static [Text]) {}
}

impl Engine for Host {
    fn input(&mut self, input: Input) {
        Host::input(self, input);
    }

    fn view(&mut self) -> View {
        Host::view(self)
    }

    fn now(&self) -> u64 {
        Host::now(self)
    }

    fn rest(&self, frame: Duration) -> Option<Duration> {
        Host::rest(self, frame)
    }

    fn credit(&mut self, credits: &'static [Text]) {
        Host::credit(self, credits);
    }
}
