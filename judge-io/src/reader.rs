//! Bytes to words, with the line and column of each.

use crate::output::{flush, stop};
use crate::sharing::{Turn, share_mark};
use std::io::{BufRead, ErrorKind};

pub const CAPACITY: usize = 1 << 16;

/// What `peek` gives for a byte that is not UTF-8.
pub const RAW: char = '\0';

/// Reads words from a stream through a 64 KiB buffer. A word or line may be up to 256 MiB long.
///
/// ```
/// let mut source = judge_io::Reader::from("2\r\n10 20\r\n");
/// judge_io::input! { from &mut source, values: [u8] }
/// assert_eq!(values, [10, 20]);
/// assert!(source.is_empty());
/// ```
pub struct Reader<R> {
    /// `None` once it has ended: a terminal would otherwise wait for a second Ctrl-D.
    input: Option<R>,
    pub(crate) buffer: Vec<u8>,
    /// The first unread byte of `buffer`.
    pub(crate) start: usize,
    pub(crate) line: usize,
    pub(crate) column: usize,
    /// The line and column at which the latest value starts.
    pub(crate) mark: (usize, usize),
    pub(crate) word: String,
    pub(crate) turn: Turn,
    /// What error messages call the value being read.
    pub name: &'static str,
    /// Receives the message for bad input. The default prints it and exits with status 2.
    pub on_error: fn(&str) -> !,
}

/// White space, a byte order mark, or the Ctrl-Z that ends a DOS file.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{feff}' || letter == '\x1a'
}

pub fn is_line_end(letter: char) -> bool {
    letter == '\n' || letter == '\r'
}

impl<R: BufRead> Reader<R> {
    /// Starts at line 1, column 1 of `input`.
    pub fn new(input: R) -> Self {
        Reader {
            input: Some(input),
            buffer: Vec::new(),
            start: 0,
            line: 1,
            column: 1,
            mark: (0, 0),
            word: String::new(),
            turn: Turn::default(),
            name: "a value",
            on_error: |message| stop(2, message),
        }
    }

    /// Skips blanks, and tells whether the input has ended.
    pub fn is_empty(&mut self) -> bool {
        let mut previous = ' ';
        while let Some(letter) = self.peek(0) {
            if !is_blank(letter) {
                return false;
            }
            self.start += letter.len_utf8();
            self.column += (letter != '\u{feff}') as usize;
            if is_line_end(letter) {
                self.line += ((previous, letter) != ('\r', '\n')) as usize;
                self.column = 1;
            }
            previous = letter;
        }
        true
    }

    /// Skips blanks, then reads into `word` up to the first letter that `ends` it.
    pub(crate) fn scan(&mut self, ends: impl Fn(char) -> bool) -> &str {
        self.is_empty();
        self.mark = (self.line, self.column);
        share_mark(self.mark);
        self.word.clear();
        while let Some(letter) = self.peek(0).filter(|&letter| !ends(letter)) {
            if self.word.len() >= 1 << 28 {
                self.expected("within 256 MiB");
            }
            if letter == RAW {
                self.fail((self.line, self.column), "the input is not UTF-8");
            }
            self.word.push(letter);
            self.start += letter.len_utf8();
            self.column += 1;
        }
        &self.word
    }

    /// Lets `reject` know where the latest value starts. Reading an integer does not, for speed,
    /// so whatever a `Readable` can read one with calls this afterwards.
    #[doc(hidden)]
    pub fn share_mark(&self) {
        share_mark(self.mark);
    }

    /// The letter that starts `ahead` bytes on, without consuming it.
    #[inline]
    pub(crate) fn peek(&mut self, ahead: usize) -> Option<char> {
        match self.buffer.get(self.start + ahead) {
            Some(&byte @ 1..=127) => Some(byte as char),
            _ => self.decode(ahead),
        }
    }

    /// UTF-16 shows in the first two bytes. After them, zeros may pad the end of the input.
    #[cold]
    fn decode(&mut self, ahead: usize) -> Option<char> {
        let lead = self.byte(ahead)?;
        let width = lead.leading_ones().max(1) as usize;
        self.byte(ahead + width - 1);
        let is_first = (self.line, self.column + ahead) <= (1, 2);
        let at = self.start + ahead;
        let text = self.buffer.get(at..at + width).and_then(|it| std::str::from_utf8(it).ok());
        let letter = text.map_or(Some(RAW), |text| text.chars().next());
        if lead > 0 && !(is_first && matches!(self.buffer[at..], [0xfe..=0xff, 0xfe..=0xff, ..])) {
            return letter;
        }
        let has_more = |at| self.byte(at).map_or(false, |byte| byte > b' ' || at == CAPACITY - 1);
        if is_first || (ahead..CAPACITY).any(has_more) {
            self.fail((self.line, self.column), "the input is UTF-16 or binary; save it as UTF-8");
        }
        self.buffer.truncate(self.start + ahead);
        self.input = None;
        None
    }

    /// The byte `ahead` bytes on, waiting for it if need be. `ahead` is below `CAPACITY`.
    fn byte(&mut self, ahead: usize) -> Option<u8> {
        while self.start + ahead >= self.buffer.len() {
            let input = self.input.as_mut()?;
            flush();
            let kept = self.buffer.len() - self.start;
            self.buffer.copy_within(self.start.., 0);
            self.buffer.resize(CAPACITY, 0);
            self.start = 0;
            let read = input.read(&mut self.buffer[kept..]);
            self.buffer.truncate(kept + read.as_ref().unwrap_or(&0));
            match read {
                Ok(0) => self.input = None,
                Err(error) if error.kind() != ErrorKind::Interrupted => {
                    self.fail((self.line, self.column), &error.to_string())
                }
                _ => {}
            }
        }
        Some(self.buffer[self.start + ahead])
    }

    /// Refuses the latest word for not being `what`.
    pub(crate) fn expected(&self, what: &str) -> ! {
        let found = match self.word.char_indices().nth(40) {
            Some((cut, _)) => format!("{:?}...", &self.word[..cut]),
            None if self.word.is_empty() => "the end of the input".into(),
            None => format!("{:?}", self.word),
        };
        self.fail(self.mark, &format!("expected {} {}, found {}", self.name, what, found))
    }

    pub(crate) fn fail(&self, (line, column): (usize, usize), cause: &str) -> ! {
        (self.on_error)(&format!("line {}, column {}: {}", line, column, cause))
    }
}
