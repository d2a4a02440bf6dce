//! Buffered standard output, and the ways a program ends early.
//!
//! A thread's buffer is sent when the thread ends, which on most systems also covers `process::exit`.

#[cfg(not(plain_io))]
use crate::diagnosis::printing;
use crate::print::Print;
use std::cell::RefCell;
use std::fmt;
use std::io::{self, Write};
use std::rc::Rc;

const FULL: usize = 1 << 16;

thread_local!(static SHARED: Output = Output(Rc::default()));

/// Buffered standard output. It is sent when this value is dropped, before the program waits for
/// input, and when input is refused. `println!` bypasses the buffer, so use one or the other.
///
/// ```
/// let mut out = judge_io::Output::new();
/// out.line(42);
/// out.row(1..=3);
/// writeln!(out, "{:.2}", 0.5);
/// ```
pub struct Output(Rc<RefCell<Vec<u8>>>);

impl Output {
    /// A handle on this thread's buffer.
    #[allow(clippy::new_without_default)]
    pub fn new() -> Output {
        SHARED.with(|shared| Output(shared.0.clone()))
    }

    /// Prints a value and a line break.
    #[inline]
    pub fn line(&mut self, value: impl Print) {
        self.put(b"", value, b"\n");
    }

    /// Prints values on one line, with a space between them and none after.
    #[inline]
    pub fn row(&mut self, values: impl IntoIterator<Item = impl Print>) {
        let mut values = values.into_iter();
        if let Some(first) = values.next() {
            self.put(b"", first, b"");
        }
        values.for_each(|value| self.put(b" ", value, b""));
        self.append(|bytes| bytes.push(b'\n'));
    }

    /// Makes `write!` and `writeln!` work, with no `Result` to unwrap. The text goes in piece by
    /// piece, so that a `Display` may itself print.
    pub fn write_fmt(&mut self, text: fmt::Arguments) {
        struct Pieces<'a>(&'a Output);
        impl fmt::Write for Pieces<'_> {
            fn write_str(&mut self, piece: &str) -> fmt::Result {
                self.0.append(|bytes| bytes.extend_from_slice(piece.as_bytes()));
                Ok(())
            }
        }
        fmt::write(&mut Pieces(self), text).expect("a Display failed");
    }

    #[inline(always)]
    fn put(&self, before: &[u8], value: impl Print, after: &[u8]) {
        if value.is_built_in() {
            return self.append(|bytes| {
                before.iter().for_each(|&byte| bytes.push(byte));
                value.print(bytes);
                after.iter().for_each(|&byte| bytes.push(byte));
            });
        }
        let mut text = before.to_vec();
        value.print(&mut text);
        self.append(|bytes| bytes.extend(text.iter().chain(after)));
    }

    #[inline(always)]
    fn append(&self, write: impl FnOnce(&mut Vec<u8>)) {
        let mut bytes = self.0.borrow_mut();
        #[cfg(not(plain_io))]
        let was_empty = bytes.is_empty();
        write(&mut bytes);
        #[cfg(not(plain_io))]
        if was_empty && !bytes.is_empty() && printing::would_overtake() {
            bytes.clear();
            drop(bytes);
            stop(1, "cannot print from two threads at once");
        }
        if bytes.len() >= FULL {
            drop(bytes);
            flush();
        }
    }

    fn send(&self) -> io::Result<()> {
        let mut bytes = self.0.borrow_mut();
        let sent = io::stdout().write_all(&bytes).and(io::stdout().flush());
        #[cfg(not(plain_io))]
        printing::note_sent(&bytes);
        bytes.clear();
        sent
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        if !self.0.borrow().is_empty() {
            is_heard(self.send());
        }
    }
}

/// Tells whether anyone still listens. Any failure but a closed pipe ends the program.
fn is_heard(sent: io::Result<()>) -> bool {
    match sent {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            stop(1, &format!("cannot write the output: {}", error))
        }
        sent => sent.is_ok(),
    }
}

/// Sends the answers so far. A closed pipe ends the program quietly.
pub fn flush() {
    if SHARED.try_with(Output::send).map(is_heard) == Ok(false) {
        stop(0, "");
    }
}

/// Ends the program, with the answers so far ahead of `message`.
pub fn stop(status: i32, message: &str) -> ! {
    #[cfg(fuzzing)]
    if status == 2 {
        // The fuzzer has to go on.
        std::panic::resume_unwind(Box::new(status));
    }
    let _ = SHARED.try_with(Output::send);
    if status != 0 {
        eprintln!("{}", message);
    }
    #[cfg(not(plain_io))]
    printing::note_stop(status);
    std::process::exit(status)
}
