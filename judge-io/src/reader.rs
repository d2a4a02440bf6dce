//! Bytes to words.

#[cfg(not(plain_io))]
use crate::diagnosis::state::Diagnosis;
use crate::letters::{is_blank, is_line_end};
use crate::output::stop;
use crate::stream::Stream;
use std::io::BufRead;
use std::str;

pub const AFTER_A_WORD: usize = usize::MAX;
const LONGEST_WORD: usize = 256 << 20;
const LONGEST_PADDING: usize = 64 << 10;

/// Reads words from any `BufRead`. A word or line may be up to 256 MiB long.
///
/// ```
/// let mut source = judge_io::Reader::from("2\r\n10 20\r\n");
/// judge_io::input! { from &mut source, values: [u8] }
/// assert_eq!(values, [10, 20]);
/// assert!(source.is_empty());
/// ```
pub struct Reader<R> {
    pub(crate) stream: Stream<R>,
    pub(crate) word: Vec<u8>,
    /// The blanks so far on this line, or `AFTER_A_WORD`.
    pub(crate) indent: usize,
    /// What error messages call the value being read.
    pub name: &'static str,
    /// Receives the message for bad input. The default prints it and exits with status 2.
    #[cfg(not(plain_io))]
    pub on_error: fn(&str) -> !,
    #[cfg(not(plain_io))]
    pub(crate) diagnosis: Diagnosis,
}

impl<R: BufRead> Reader<R> {
    /// Starts at the beginning of `input`.
    pub fn new(input: R) -> Self {
        Self::of(Some(input))
    }

    pub(crate) fn of(input: Option<R>) -> Self {
        Reader {
            stream: Stream { input, held: Vec::new(), ready: 0, passed: 0 },
            word: Vec::new(),
            indent: 0,
            name: "a value",
            #[cfg(not(plain_io))]
            on_error: |message| stop(2, message),
            #[cfg(not(plain_io))]
            diagnosis: Diagnosis::new(),
        }
    }

    /// Skips blanks, and tells whether the input has ended.
    pub fn is_empty(&mut self) -> bool {
        #[cfg(not(plain_io))]
        if let Some(is_empty) = self.relayed(|stdin| stdin.is_empty()) {
            return is_empty;
        }
        while let Some(letter) = self.peek() {
            if !is_blank(letter) {
                return false;
            } else if is_line_end(letter) {
                self.indent = 0;
            } else if letter != '\u{feff}' {
                self.indent = self.indent.saturating_add(1);
            }
            self.stream.consume(letter.len_utf8());
            #[cfg(not(plain_io))]
            self.diagnosis.place.pass_blank(letter);
        }
        true
    }

    /// Skips blanks, then reads into `word` up to a letter that `ends` it. False if there is none.
    pub(crate) fn scan(&mut self, ends: fn(char) -> bool) -> bool {
        #[cfg(not(plain_io))]
        if let Some(is_there) = self.relayed(|stdin| stdin.scan(ends)) {
            return is_there;
        }
        let is_there = !self.is_empty();
        #[cfg(not(plain_io))]
        self.diagnosis.mark_here();
        self.word.clear();
        self.indent = AFTER_A_WORD;
        if !is_there {
            return false;
        }
        while let Some(letter) = self.peek().filter(|&letter| !ends(letter)) {
            let bytes = self.stream.arrived();
            let plain = bytes.iter().take_while(|byte| byte.is_ascii_graphic()).count();
            let count = plain.max(letter.len_utf8());
            self.word.extend_from_slice(&bytes[..count]);
            self.stream.consume(count);
            #[cfg(not(plain_io))]
            self.diagnosis.place.pass_letters(plain.max(1));
            if self.word.len() > LONGEST_WORD {
                #[cfg(not(plain_io))]
                self.explain_expected("within 256 MiB");
                self.refuse();
            }
        }
        true
    }

    /// Reads into `word`. The end of the input is refused.
    pub(crate) fn scan_word(&mut self) {
        if !self.scan(is_blank) {
            #[cfg(not(plain_io))]
            self.explain_expected("as a word");
            self.refuse();
        }
    }

    /// The latest word, as text.
    pub(crate) fn text(&self) -> &str {
        if let Ok(text) = str::from_utf8(&self.word) {
            return text;
        }
        #[cfg(not(plain_io))]
        self.explain_encoding();
        self.refuse()
    }

    /// The next letter. Zeros may pad the end of the input, but at its start they mean UTF-16.
    #[inline]
    fn peek(&mut self) -> Option<char> {
        let (start, first) = (self.stream.passed, self.byte_at(0)?);
        let is_utf16 = start == 0 && first >= 0xfe && self.byte_at(1) >= Some(0xfe);
        if first != 0 && !is_utf16 {
            return if first.is_ascii() { Some(first as char) } else { self.letter_at(0) };
        }
        while let Some(byte) = self.byte_at(0) {
            if start < 2 || byte > b' ' || self.stream.passed > start + LONGEST_PADDING {
                #[cfg(not(plain_io))]
                self.explain_here("the input is UTF-16 or binary; save it as UTF-8");
                self.refuse();
            }
            self.stream.consume(1);
        }
        None
    }

    /// The letter that starts `ahead` bytes on. A byte that is not UTF-8 is a `?`.
    pub(crate) fn letter_at(&mut self, ahead: usize) -> Option<char> {
        let width = self.byte_at(ahead).filter(|&byte| byte != 0)?.leading_ones().max(1) as usize;
        self.byte_at(ahead + width - 1);
        let bytes = self.stream.arrived().get(ahead..ahead + width).unwrap_or(b"?");
        str::from_utf8(bytes).unwrap_or("?").chars().next()
    }

    #[inline]
    fn byte_at(&mut self, ahead: usize) -> Option<u8> {
        self.stream.byte_at(ahead).unwrap_or_else(|_error| {
            #[cfg(not(plain_io))]
            self.explain_here(&_error.to_string());
            self.refuse()
        })
    }

    #[cfg(plain_io)]
    pub(crate) fn refuse(&self) -> ! {
        stop(2, &format!("bad input at {}", self.name))
    }
}
