//! Bytes, taken straight from a `BufRead`'s own buffer.

use crate::output::flush;
use std::io::{self, BufRead, ErrorKind};

pub struct Stream<R> {
    /// `None` for standard input between two turns.
    pub input: Option<R>,
    /// What had to be taken from the end of the buffer, to see past it. It is read first.
    pub held: Vec<u8>,
    /// How many bytes the buffer is known to have.
    pub ready: usize,
    /// How many bytes have been read.
    pub passed: usize,
}

impl<R: BufRead> Stream<R> {
    /// The next bytes, as far as they have arrived.
    #[inline(always)]
    pub fn arrived(&mut self) -> &[u8] {
        match &mut self.input {
            Some(input) if self.ready > 0 && self.held.is_empty() => {
                let bytes = input.fill_buf().unwrap_or(&[]);
                self.ready = bytes.len();
                bytes
            }
            _ => &self.held,
        }
    }

    /// The byte `ahead` bytes on, waiting for it if need be.
    pub fn byte_at(&mut self, ahead: usize) -> io::Result<Option<u8>> {
        while self.arrived().len() <= ahead {
            if self.ready == 0 {
                // An interactive judge answers only what it has been sent.
                flush();
            }
            let input = self.input.as_mut().expect("it is this thread's turn");
            match input.fill_buf() {
                Ok([]) => return Ok(None),
                Ok(bytes) if ahead == 0 => self.ready = bytes.len(),
                Ok(bytes) => {
                    self.held.push(bytes[0]);
                    self.ready = bytes.len() - 1;
                    input.consume(1);
                }
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(Some(self.arrived()[ahead]))
    }

    #[inline(always)]
    pub fn consume(&mut self, count: usize) {
        self.passed += count;
        match &mut self.input {
            Some(input) if self.held.is_empty() => {
                self.ready -= count;
                input.consume(count);
            }
            _ => self.held = self.held.split_off(count),
        }
    }
}
