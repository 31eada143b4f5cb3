//! Bytes to numbered steps.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use shell_core::catalog::{Catalog, UnknownGame};
use shell_core::script::{ParseError, Setup, Step, parse_line};

use super::Error;

const MAX_LINE_BYTES: usize = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum BadLine {
    #[error("cannot read it: {0}")]
    Unreadable(io::Error),
    #[error("it is longer than {} MiB", MAX_LINE_BYTES >> 20)]
    TooLong,
    #[error("it is not UTF-8 text, or has a NUL byte; save the script as plain UTF-8")]
    NotText,
    #[error(transparent)]
    Unparsed(#[from] ParseError),
    #[error(transparent)]
    UnknownGame(#[from] UnknownGame),
    #[error("\"stored\" would overwrite the real saves in the --data folder; run this script without --data")]
    WouldOverwrite,
}

pub struct Steps<R> {
    text: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    catalog: Catalog,
    has_real_saves: bool,
    line: Vec<u8>,
    number: usize,
    /// The last line ended in CR, so an LF that follows belongs to it.
    after_return: bool,
}

impl<R: Read> Steps<R> {
    pub fn new(bytes: R, catalog: Catalog, has_real_saves: bool) -> Self {
        let text = DecodeReaderBytesBuilder::new().encoding(Some(encoding_rs::UTF_8)).bom_override(true).build(bytes);
        Self { text: BufReader::new(text), catalog, has_real_saves, line: Vec::new(), number: 0, after_return: false }
    }

    /// The next step and its line's number. `before_waiting` is called ahead of every read that could block.
    pub fn next(&mut self, mut before_waiting: impl FnMut() -> io::Result<()>) -> Result<Option<(usize, Step)>, Error> {
        while self.read_line(&mut before_waiting)? {
            if let Some(step) = self.parse().map_err(|bad| Error::Line(self.number, bad))? {
                return Ok(Some((self.number, step)));
            }
        }
        Ok(None)
    }

    fn read_line(&mut self, before_waiting: &mut impl FnMut() -> io::Result<()>) -> Result<bool, Error> {
        self.line.clear();
        self.number += 1;
        loop {
            if self.text.buffer().is_empty() {
                before_waiting()?;
            }
            let ready = self.text.fill_buf().map_err(|error| Error::Line(self.number, BadLine::Unreadable(error)))?;
            let Some(&first) = ready.first() else { return Ok(!self.line.is_empty()) };
            if std::mem::take(&mut self.after_return) && first == b'\n' {
                self.text.consume(1);
                continue;
            }
            let end = ready.iter().position(|byte| b"\r\n".contains(byte));
            self.line.extend(&ready[..end.unwrap_or(ready.len())]);
            self.after_return = end.is_some_and(|end| ready[end] == b'\r');
            let used = end.map_or(ready.len(), |end| end + 1);
            self.text.consume(used);
            if self.line.len() > MAX_LINE_BYTES {
                return Err(Error::Line(self.number, BadLine::TooLong));
            }
            if end.is_some() {
                return Ok(true);
            }
        }
    }

    fn parse(&self) -> Result<Option<Step>, BadLine> {
        let line = String::from_utf8_lossy(&self.line);
        let step = parse_line(&line);
        // The decoder marks bytes that it could not read. In a comment they do no harm.
        if step != Ok(None) && line.contains([char::REPLACEMENT_CHARACTER, '\0']) {
            return Err(BadLine::NotText);
        }
        let step = step?;
        match &step {
            Some(Step::Stored { .. } | Step::Erased(_)) if self.has_real_saves => return Err(BadLine::WouldOverwrite),
            Some(Step::Open(id) | Step::Start(Setup { game: Some(id), .. })) => _ = self.catalog.find(id)?,
            _ => {}
        }
        Ok(step)
    }
}
