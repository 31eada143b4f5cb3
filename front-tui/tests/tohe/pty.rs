//! A program on a pseudo-terminal, and the screen that a terminal would show for it.

use std::ffi::OsStr;
use std::io::{Read, Write};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};

/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(60);
const MODES: [&str; 6] = ["1049", "1000", "1003", "1006", "1004", "2004"];

pub struct Pty {
    master: Box<dyn MasterPty>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    bytes: Vec<u8>,
    termios: String,
    pub parser: vt100::Parser,
}

pub fn tohe(args: &[&dyn AsRef<OsStr>]) -> CommandBuilder {
    let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_tohe"));
    command.args(args);
    command
}

impl Pty {
    pub fn start(mut command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let termios = format!("{:?}", pair.master.get_termios().unwrap());
        command.env("TERM", "xterm-256color");
        command.env("COLORTERM", "truecolor");
        command.env("RUST_BACKTRACE", "0");
        let child = pair.slave.spawn_command(command).unwrap();
        let (sender, output) = mpsc::channel();
        let mut reader = pair.master.try_clone_reader().unwrap();
        std::thread::spawn(move || {
            let mut chunk = [0; 4096];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                let _ = sender.send(chunk[..length].to_vec());
            }
        });
        let (keyboard, parser) = (pair.master.take_writer().unwrap(), vt100::Parser::default());
        Self { master: pair.master, child, keyboard, output, bytes: Vec::new(), termios, parser }
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    pub fn click(&mut self, column: u16, row: u16) {
        self.send(&format!("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1));
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(), signal).unwrap();
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    /// Takes in what is printed within `time`, if anything is.
    pub fn listen(&mut self, time: Duration) -> bool {
        let Ok(chunk) = self.output.recv_timeout(time) else { return false };
        // A terminal that answers when asked what it is, and does not tell its colours.
        if chunk.ends_with(b"\x1b[c") {
            self.send("\x1b[?62c");
        }
        self.parser.process(&chunk);
        self.bytes.extend(chunk);
        true
    }

    /// Does `act` again and again until the screen shows these words.
    pub fn repeat_until(&mut self, words: &str, mut act: impl FnMut(&mut Self)) {
        let start = Instant::now();
        while !self.text().contains(words) {
            assert!(start.elapsed() < PATIENCE, "no {words:?} on:\n{}", self.text());
            act(self);
            let pause = Instant::now();
            while self.listen(Duration::from_millis(20)) && pause.elapsed() < Duration::from_millis(50) {}
        }
    }

    pub fn expect(&mut self, words: &str) {
        self.repeat_until(words, |_| {});
    }

    /// Waits for the end, checks that the terminal is as it was found, and gives the exit status.
    pub fn restored(&mut self) -> u32 {
        while self.listen(PATIENCE) {}
        let status = self.child.wait().unwrap().exit_code();
        let (printed, screen) = (String::from_utf8_lossy(&self.bytes), self.parser.screen());
        for mode in MODES {
            let count = |switch| printed.matches(&format!("\x1b[?{mode}{switch}")).count();
            assert_eq!((count('h'), count('l')), (1, 1), "mode {mode}");
        }
        assert!(!screen.alternate_screen() && !screen.hide_cursor());
        assert_eq!(format!("{:?}", self.master.get_termios().unwrap()), self.termios);
        status
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            self.signal(Signal::KILL);
            let _ = self.child.wait();
        }
    }
}
