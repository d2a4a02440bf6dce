//! The one reader of standard input.

use crate::output::{STOPPED, stop};
use crate::reader::{Reader, is_blank};
use std::cell::{RefCell, RefMut};
use std::io::{self, BufReader};
use std::sync::atomic::{AtomicBool, Ordering};

type Stdin = Reader<BufReader<io::Stdin>>;

/// Warns of unread input when its thread ends. It looks only at what has already arrived.
struct Owner(&'static RefCell<Stdin>);

// Safe Rust 1.48 cannot put a lock in a static.
thread_local!(static OWNER: Owner = {
    static TAKEN: AtomicBool = AtomicBool::new(false);
    if TAKEN.swap(true, Ordering::Relaxed) {
        stop(1, "judge-io reads standard input from one thread only");
    }
    Owner(Box::leak(Box::new(RefCell::new(Reader::new(BufReader::new(io::stdin()))))))
});

impl Drop for Owner {
    fn drop(&mut self) {
        if let (Ok(reader), false) = (self.0.try_borrow(), STOPPED.load(Ordering::Relaxed)) {
            if !String::from_utf8_lossy(&reader.buffer[reader.start..]).chars().all(is_blank) {
                eprintln!("warning: input left unread after line {}", reader.line);
            }
        }
    }
}

/// The reader behind [`input!`](crate::input). Only one thread may use it.
#[inline]
pub fn stdin() -> RefMut<'static, Stdin> {
    OWNER.with(|owner| owner.0).borrow_mut()
}

/// Tells whether only blanks are left on standard input, waiting until that is known.
pub fn is_stdin_empty() -> bool {
    stdin().is_empty()
}

/// Refuses the input for a reason that only the solution can see, at the latest value read.
pub fn reject(cause: &str) -> ! {
    let reader = stdin();
    reader.fail(reader.mark, cause)
}
