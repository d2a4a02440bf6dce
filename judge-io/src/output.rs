//! Buffered standard output.

use crate::{flush, shared};
use std::io::{self, Write};
use std::sync::Once;

/// Buffered standard output, for thousands of lines. It is sent when this value is dropped, before
/// `input!` waits, and when the program exits. `println!` goes past it, so use one or the other.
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
    /// A handle on the one buffer that all threads print into.
    #[allow(clippy::new_without_default)]
    pub fn new() -> Output {
        extern "C" {
            fn atexit(callback: extern "C" fn()) -> i32;
        }
        extern "C" fn at_exit() {
            let _ = flush();
        }
        static ASKED: Once = Once::new();
        // SAFETY: this is C's own signature.
        ASKED.call_once(|| unsafe {
            atexit(at_exit);
        });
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
        let mut unsent = shared().unsent.lock().unwrap();
        unsent.append(&mut self.text);
        if unsent.len() > 1 << 16 {
            drop(unsent);
            flush().unwrap_or_else(give_up);
        }
    }
}

impl Drop for Output {
    fn drop(&mut self) {
        flush().unwrap_or_else(give_up);
    }
}

fn give_up(why: io::Error) {
    if why.kind() == io::ErrorKind::BrokenPipe {
        std::process::exit(0);
    }
    eprintln!("cannot print: {}", why);
    std::process::exit(1);
}
