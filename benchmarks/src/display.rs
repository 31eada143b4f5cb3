//! An X server of our own, whose keys can be pressed and whose paints are heard.

use std::io::ErrorKind;
use std::process::Command;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{ConnectionExt as _, ImageFormat, InputFocus, KEY_PRESS_EVENT, KEY_RELEASE_EVENT};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

use crate::child::Child;

const PATIENCE: Duration = Duration::from_secs(60);
/// Painting that stops for this long is over.
const QUIET: Duration = Duration::from_millis(600);

pub struct Display {
    /// For `DISPLAY`.
    pub name: String,
    server: Arc<RustConnection>,
    root: u32,
    paints: Receiver<Instant>,
    _xvfb: Child,
}

impl Display {
    /// None if Xvfb is not installed.
    pub fn start() -> Result<Option<Self>> {
        let args = ["-displayfd", "1", "-nolisten", "tcp", "-br", "-screen", "0", "1280x800x24"];
        let mut xvfb = match Child::start(Command::new("Xvfb").args(args)) {
            Err(error) if error.downcast_ref().map(std::io::Error::kind) == Some(ErrorKind::NotFound) => {
                return Ok(None);
            }
            started => started?,
        };
        let name = format!(":{}", xvfb.line()?);
        let (server, screen) = x11rb::connect(Some(&name))?;
        let (root, server) = (server.setup().roots[screen].root, Arc::new(server));
        server.damage_query_version(1, 1)?.reply()?;
        server.damage_create(server.generate_id()?, root, ReportLevel::RAW_RECTANGLES)?.check()?;
        let (listener, (sender, paints)) = (server.clone(), channel());
        std::thread::spawn(move || {
            while let Ok(event) = listener.wait_for_event() {
                if matches!(event, Event::DamageNotify(_)) {
                    let _ = sender.send(Instant::now());
                }
            }
        });
        Ok(Some(Self { name, server, root, paints, _xvfb: xvfb }))
    }

    /// When a window first showed a picture. There is no window manager, so this also gives it the keyboard.
    pub fn first_frame(&self) -> Result<Instant> {
        loop {
            let painted = self.next_paint()?;
            let pixel = self.server.get_image(ImageFormat::Z_PIXMAP, self.root, 100, 100, 1, 1, 0xff_ffff)?.reply()?;
            if pixel.data.iter().any(|&byte| byte > 0) {
                let window = *self.server.query_tree(self.root)?.reply()?.children.last().context("no window")?;
                self.server.set_input_focus(InputFocus::PARENT, window, x11rb::CURRENT_TIME)?.check()?;
                return Ok(painted);
            }
        }
    }

    /// The seconds from a key, named by its keysym, to the next paint.
    pub fn press(&self, keysym: u32) -> Result<f64> {
        let (first, last) = (self.server.setup().min_keycode, self.server.setup().max_keycode);
        let map = self.server.get_keyboard_mapping(first, last - first + 1)?.reply()?;
        let place = map.keysyms.chunks(map.keysyms_per_keycode.into()).position(|key| key[0] == keysym);
        let (code, pressed) = (first + place.context("no such key")? as u8, Instant::now());
        for kind in [KEY_PRESS_EVENT, KEY_RELEASE_EVENT] {
            self.server.xtest_fake_input(kind, code, x11rb::CURRENT_TIME, self.root, 0, 0, 0)?;
        }
        self.server.flush()?;
        Ok((self.next_paint()? - pressed).as_secs_f64())
    }

    /// Waits until nothing is being painted.
    pub fn settle(&self) -> Result<()> {
        let start = Instant::now();
        while self.paints.recv_timeout(QUIET).is_ok() {
            ensure!(start.elapsed() < PATIENCE, "the window never came to rest");
        }
        Ok(())
    }

    fn next_paint(&self) -> Result<Instant> {
        self.paints.recv_timeout(PATIENCE).context("nothing was painted")
    }
}
