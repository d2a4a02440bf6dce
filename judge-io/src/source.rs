//! proconio's traits and sources, under the same names.

use crate::Words;
pub use crate::{Readable, Source};
use std::io::{BufRead, BufReader};

/// Reads words from any `BufRead`.
///
/// ```
/// let mut source = judge_io::Reader::from("2\r\n10 20\r\n");
/// judge_io::input! { from &mut source, values: [u8] }
/// assert_eq!(values, [10, 20]);
/// assert!(source.is_empty());
/// ```
pub struct Reader<R>(Words<R>);

impl<R: BufRead> Reader<R> {
    /// Starts at the beginning of `input`.
    pub fn new(input: R) -> Self {
        let (input, line) = (Some(input), Vec::new());
        Reader(Words { input, line, start: 0, end: 0, breaks: 0, ready: 0, name: "value" })
    }

    /// Tells whether only blanks are left.
    pub fn is_empty(&mut self) -> bool {
        Words::is_empty(&mut self.0)
    }
}

impl<'a> From<&'a str> for Reader<BufReader<&'a [u8]>> {
    fn from(text: &'a str) -> Self {
        Reader::new(BufReader::new(text.as_bytes()))
    }
}

impl<R: BufRead> Source<R> for Reader<R> {
    fn words(&mut self) -> &mut Words<R> {
        &mut self.0
    }

    fn next_token_unwrap(&mut self) -> &str {
        self.0.next_token_unwrap()
    }
}

/// A kind that is known only at run time, read with `name: with VALUE`.
pub trait RuntimeReadable {
    /// The value that reading gives.
    type Output;
    /// Reads one value.
    fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> Self::Output;
}

/// proconio's source that reads everything at once. Here every source reads a line at a time.
pub mod once {
    pub use crate::Reader as OnceSource;
}

/// proconio's source that reads line by line.
pub mod line {
    pub use crate::Reader as LineSource;
}

/// proconio's source that picks one of the other two.
pub mod auto {
    pub use crate::Reader as AutoSource;
}
