//! Buffered standard output.

use crate::{HAS_TEXT, Relaxed, shared};
use std::io::{self, Write};

/// Buffered standard output, for any thread. It is sent when this value is dropped, before the
/// program waits for input, and when it exits. `println!` goes past it, so use one or the other.
///
/// ```
/// let mut out = judge_io::Output::new();
/// out.line(42);
/// out.row(1..=3);
/// writeln!(out, "{:.2}", 0.5);
/// ```
pub struct Output {
    /// Text is made here first, since making it may itself read or print.
    pub(crate) text: Vec<u8>,
}

impl Output {
    /// A handle on the program's one buffer.
    #[allow(clippy::new_without_default)]
    pub fn new() -> Output {
        #[cfg(windows)]
        {
            // Windows exits without `atexit`, but drops the thread's values.
            thread_local!(static LAST: Output = Output { text: Vec::new() });
            let _ = LAST.try_with(|_| ());
        }
        Output { text: Vec::new() }
    }

    /// Makes `write!` and `writeln!` work, with no `Result` to unwrap.
    pub fn write_fmt(&mut self, text: std::fmt::Arguments) {
        self.text.write_fmt(text).unwrap();
        self.hand_over();
    }

    #[inline]
    pub(crate) fn hand_over(&mut self) {
        let mut out = shared().out.lock().unwrap();
        HAS_TEXT.store(true, Relaxed);
        let sent = out.write_all(&self.text);
        drop(out);
        self.text.clear();
        sent.unwrap_or_else(give_up);
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        let sent = shared().out.lock().unwrap().flush();
        sent.unwrap_or_else(give_up);
    }
}

fn give_up(why: io::Error) {
    if why.kind() == io::ErrorKind::BrokenPipe {
        std::process::exit(0);
    }
    eprintln!("cannot print: {}", why);
    std::process::exit(1);
}
