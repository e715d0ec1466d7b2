//! Lines of text as people save them: UTF-8, or UTF-16 with a byte order mark, and ended by LF,
//! CRLF or CR. Scripts, batch input and the files of `new` all come through here.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use encoding_rs_io::DecodeReaderBytes;

use crate::refusal::{Code, Refusal, Result};

/// The longest line, in bytes of UTF-8.
pub const LINE_LIMIT: usize = 64 * 1024;

/// A line that goes on for this long is taken to have no end, and the input is abandoned.
const ENDLESS: usize = 1024 * LINE_LIMIT;

pub fn too_long() -> Refusal {
    Code::Limit.because("The line is longer than the limit of 64 KiB.")
}

/// A file as UTF-8, for a parser that does not go by lines.
pub fn utf8(bytes: &[u8]) -> impl Read {
    DecodeReaderBytes::new(bytes)
}

/// The lines of a file that is already in memory. The first unreadable one refuses the file.
pub fn decode(bytes: &[u8]) -> impl Iterator<Item = Result<(usize, String)>> {
    whole(Lines::new(bytes))
}

/// Like [`decode`], for a grid in ASCII, whose title may be in any encoding.
pub fn decode_grid(bytes: &[u8]) -> impl Iterator<Item = Result<(usize, String)>> {
    whole(Lines::new(bytes).lossy())
}

fn whole(lines: Lines<&[u8]>) -> impl Iterator<Item = Result<(usize, String)>> {
    lines.map(|(number, line)| match line {
        Ok(text) => Ok((number, text)),
        Err(refusal) if refusal.code == Code::Limit => {
            Err(refusal.within(format!("line {number}")))
        }
        Err(refusal) => Err(Code::BadFile.because(format!("line {number}: {refusal}"))),
    })
}

/// The decoder waits for three bytes before it gives any, and a bot's first line may be shorter.
/// So it is used only where the first byte cannot be UTF-8.
enum Stream<R> {
    Direct(R),
    Decoded(Box<BufReader<DecodeReaderBytes<R, Vec<u8>>>>),
}

impl<R: BufRead> Stream<R> {
    fn reader(&mut self) -> &mut dyn BufRead {
        match self {
            Self::Direct(reader) => reader,
            Self::Decoded(reader) => reader,
        }
    }
}

/// The bytes that have arrived, or none at the end of the input.
fn waiting(reader: &mut dyn BufRead) -> io::Result<&[u8]> {
    loop {
        match reader.fill_buf() {
            Ok([]) => return Ok(&[]),
            Ok(_) => return reader.fill_buf(),
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

/// Streams numbered lines, from 1. A line that is too long or not text spoils only itself.
///
/// It never waits for more input than the line it returns, so a bot can play through a pipe.
pub struct Lines<R> {
    stream: Stream<R>,
    number: usize,
    bytes: Vec<u8>,
    /// The last line ended in CR, so a LF now belongs to it.
    after_cr: bool,
    /// The last line was refused before its end.
    unfinished: bool,
    ended: bool,
    lossy: bool,
}

impl<R: BufRead> Lines<R> {
    /// Waits for the first byte.
    pub fn new(mut source: R) -> Self {
        // An error comes up again when the first line is read.
        let first = waiting(&mut source).map(|bytes| bytes.first().copied());
        let stream = match first {
            Ok(Some(0xfe..)) => {
                Stream::Decoded(BufReader::new(DecodeReaderBytes::new(source)).into())
            }
            _ => Stream::Direct(source),
        };
        Self {
            stream,
            number: 0,
            bytes: Vec::new(),
            after_cr: false,
            unfinished: false,
            ended: matches!(first, Ok(None)),
            lossy: false,
        }
    }

    /// Takes bytes that are not UTF-8 too, for files in which only titles could hold them.
    pub fn lossy(self) -> Self {
        Self { lossy: true, ..self }
    }

    /// Like `next`, for text whose lines have no limit. A long line comes in several pieces with
    /// the same number, and the rest of a line that `next` refused comes first.
    pub fn next_piece(&mut self) -> Option<(usize, Result<String>)> {
        self.number -= usize::from(std::mem::take(&mut self.unfinished));
        Some(match self.next()? {
            (number, Err(refusal)) if refusal.code == Code::Limit => (number, self.text()),
            line => line,
        })
    }

    /// Whether the last line or piece stopped short of its line's end.
    pub fn is_within_line(&self) -> bool {
        self.unfinished
    }

    /// Moves some of the line into `self.bytes`. Gives the line ending once it is reached,
    /// and 0 at the end of the input.
    fn advance(&mut self) -> io::Result<Option<u8>> {
        let reader = self.stream.reader();
        let buffer = waiting(reader)?;
        let buffer = &buffer[..buffer.len().min(LINE_LIMIT)];
        let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        let ending = if buffer.is_empty() { Some(0) } else { end.map(|end| buffer[end]) };
        self.bytes.extend_from_slice(&buffer[..end.unwrap_or(buffer.len())]);
        let used = end.map_or(buffer.len(), |end| end + 1);
        reader.consume(used);
        Ok(ending)
    }

    fn skip_rest_of_line(&mut self) -> io::Result<()> {
        let mut skipped = 0;
        while skipped < ENDLESS {
            self.bytes.clear();
            if let Some(ending) = self.advance()? {
                self.after_cr = ending == b'\r';
                return Ok(());
            }
            skipped += self.bytes.len();
        }
        self.ended = true;
        Ok(())
    }

    fn read(&mut self) -> io::Result<Option<Result<String>>> {
        if std::mem::take(&mut self.unfinished) {
            self.skip_rest_of_line()?;
        }
        self.bytes.clear();
        while !self.ended {
            let ending = self.advance()?;
            let after_cr = std::mem::replace(&mut self.after_cr, ending == Some(b'\r'));
            self.ended = ending == Some(0);
            if self.bytes.len() > LINE_LIMIT {
                self.unfinished = ending.is_none();
                return Ok(Some(Err(too_long())));
            }
            match ending {
                None => {}
                Some(b'\n') if after_cr && self.bytes.is_empty() => {}
                Some(0) if self.bytes.is_empty() => {}
                Some(_) => return Ok(Some(self.text())),
            }
        }
        Ok(None)
    }

    /// The last line, or as much as was read of one that was refused as too long.
    pub fn text(&self) -> Result<String> {
        // Zeros are what UTF-16 without its byte order mark looks like.
        let text = match str::from_utf8(&self.bytes) {
            Ok(text) if self.lossy || !text.contains('\0') => Cow::Borrowed(text),
            _ if self.lossy => String::from_utf8_lossy(&self.bytes),
            _ => return Err(Code::BadArgument.because("This is not UTF-8 text. Save it as UTF-8.")),
        };
        // Files that were joined together have a byte order mark on later lines too.
        Ok(text.strip_prefix('\u{feff}').unwrap_or(&text).to_owned())
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = (usize, Result<String>);

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        self.number += 1;
        let line = self.read().unwrap_or_else(|error| {
            self.ended = true;
            Some(Err(Code::BadFile.because(format!("The input cannot be read: {error}."))))
        });
        Some((self.number, line?))
    }
}
