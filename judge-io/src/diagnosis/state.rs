//! What a reader keeps only for its messages.

use crate::letters::is_line_end;
use std::any::Any;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// A line and a column, both counted from 1.
#[derive(Clone, Copy)]
pub struct Place {
    pub line: usize,
    pub column: usize,
    /// After a `\r`, a `\n` starts no further line.
    pub follows_return: bool,
}

impl Place {
    pub fn pass_blank(&mut self, blank: char) {
        if is_line_end(blank) {
            if !(blank == '\n' && self.follows_return) {
                self.line += 1;
            }
            self.column = 1;
        } else if blank != '\u{feff}' {
            self.column += 1;
        }
        self.follows_return = blank == '\r';
    }

    #[inline]
    pub fn pass_letters(&mut self, count: usize) {
        self.column += count;
        self.follows_return = false;
    }

    /// Passes `bytes[..end]`, which are a space, a line end or nothing, and from `start` a number.
    /// It gives the number's place.
    #[inline(always)]
    pub fn pass_number(&mut self, bytes: &[u8], start: usize, end: usize) -> Place {
        if start > 0 && bytes[0] != b' ' {
            self.line += 1;
            self.column = 1;
        } else {
            self.column += start;
        }
        let number = *self;
        self.pass_letters(end - start);
        number
    }

    pub fn describe(self, cause: &str) -> String {
        format!("line {}, column {}: {}", self.line, self.column, cause)
    }
}

/// A [`Place`] between two words, for every thread to see.
pub struct SharedPlace(AtomicUsize, AtomicUsize);

impl SharedPlace {
    pub const fn start() -> Self {
        SharedPlace(AtomicUsize::new(1), AtomicUsize::new(1))
    }

    #[inline]
    pub fn get(&self) -> Place {
        Place { line: self.0.load(Relaxed), column: self.1.load(Relaxed), follows_return: false }
    }

    #[inline]
    pub fn set(&self, place: Place) {
        self.0.store(place.line, Relaxed);
        self.1.store(place.column, Relaxed);
    }
}

/// Where the latest value of any reader starts.
pub static LATEST_VALUE: SharedPlace = SharedPlace::start();

/// Runs some work on the reader of standard input, which it gives as `Any`.
pub type Relay = fn(&mut dyn FnMut(&mut dyn Any));

pub struct Diagnosis {
    /// Where the next byte is.
    pub place: Place,
    /// Where the latest value starts.
    pub mark: Place,
    /// Present in the reader that [`stdin`](crate::stdin()) gives.
    pub relay: Option<Relay>,
}

impl Diagnosis {
    #[inline]
    pub fn new() -> Self {
        let start = Place { line: 1, column: 1, follows_return: false };
        Diagnosis { place: start, mark: start, relay: None }
    }

    /// Notes that a value starts at the next byte.
    #[inline]
    pub fn mark_here(&mut self) {
        self.mark = self.place;
        LATEST_VALUE.set(self.mark);
    }

    /// Passes a number, as [`Place::pass_number`] does, and notes it as the latest value.
    #[inline(always)]
    pub fn mark_number(&mut self, bytes: &[u8], start: usize, end: usize) {
        self.mark = self.place.pass_number(bytes, start, end);
        LATEST_VALUE.set(self.mark);
    }

    /// Moves the latest value's start back over its indent.
    pub fn mark_indent(&mut self, indent: usize) {
        self.mark.column = self.mark.column.saturating_sub(indent).max(1);
        LATEST_VALUE.set(self.mark);
    }
}
