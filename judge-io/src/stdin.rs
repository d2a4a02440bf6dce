//! The one reader of standard input, and how it passes between threads.
//!
//! Safe Rust 1.48 cannot put a lock in a static, so each thread has a reader of its own, and the
//! unread bytes travel between them on a shelf of atomics. Copying is slow, so a thread puts them
//! back only after each of its first few reads, and when it ends.

use crate::output::{STOPPED, stop};
use crate::reader::{CAPACITY, MARK, Reader, is_blank};
use std::cell::{RefCell, RefMut};
use std::io::{self, BufReader};
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicUsize};

type Stdin = Reader<BufReader<io::Stdin>>;

#[allow(clippy::declare_interior_mutable_const)]
const ZERO: AtomicU8 = AtomicU8::new(0);
static SHELF: [AtomicU8; CAPACITY] = [ZERO; CAPACITY];
/// How many bytes are on the shelf, and the line and column of the first.
static PLACE: [AtomicUsize; 3] = [AtomicUsize::new(0), AtomicUsize::new(1), AtomicUsize::new(1)];
static HELD: AtomicBool = AtomicBool::new(false);

/// A thread's reader, and whether it was the first.
struct Owner(&'static RefCell<Stdin>, bool);

thread_local!(static OWNER: Owner = {
    static STARTED: AtomicBool = AtomicBool::new(false);
    let reader = Reader::new(BufReader::with_capacity(0, io::stdin()));
    Owner(Box::leak(Box::new(RefCell::new(reader))), !STARTED.swap(true, SeqCst))
});

/// The first reader warns of unread input. It looks only at what has already arrived.
impl Drop for Owner {
    fn drop(&mut self) {
        if let Ok(mut reader) = self.0.try_borrow_mut() {
            if reader.holds || take(&mut reader) {
                let rest = String::from_utf8_lossy(&reader.buffer[reader.start..]);
                if self.1 && !STOPPED.load(SeqCst) && rest.contains(|c| c > ' ' && !is_blank(c)) {
                    eprintln!("warning: input left unread after line {}", reader.line);
                }
                shelve(&mut reader);
            }
            reader.buffer = Vec::new();
        }
    }
}

#[cold]
fn take(reader: &mut Stdin) -> bool {
    reader.holds = !HELD.swap(true, SeqCst);
    let place = |at: usize| PLACE[at].load(Relaxed);
    reader.buffer = SHELF[..place(0)].iter().map(|byte| byte.load(Relaxed)).collect();
    reader.start = 0;
    reader.line = place(1);
    reader.column = place(2);
    reader.holds
}

#[cold]
fn shelve(reader: &mut Stdin) {
    let rest = &reader.buffer[reader.start..];
    SHELF.iter().zip(rest).for_each(|(to, &byte)| to.store(byte, Relaxed));
    for (to, &value) in PLACE.iter().zip(&[rest.len(), reader.line, reader.column]) {
        to.store(value, Relaxed);
    }
    reader.holds = false;
    HELD.store(false, SeqCst);
}

/// The reader behind [`input!`](crate::input).
#[inline]
pub fn stdin() -> RefMut<'static, Stdin> {
    let mut reader = OWNER.with(|owner| owner.0).borrow_mut();
    if !reader.holds && !take(&mut reader) {
        stop(1, "judge-io: two threads want standard input; read it in one");
    }
    reader
}

/// Ends one use of [`stdin`].
#[inline]
pub fn release(mut reader: RefMut<Stdin>) {
    if reader.returns > 0 {
        reader.returns -= 1;
        shelve(&mut reader);
    }
}

pub(crate) fn with_stdin<T>(read: impl FnOnce(&mut Stdin) -> T) -> T {
    let mut reader = stdin();
    let value = read(&mut reader);
    release(reader);
    value
}

/// Tells whether only blanks are left on standard input, waiting until that is known.
pub fn is_stdin_empty() -> bool {
    with_stdin(Reader::is_empty)
}

/// Refuses the input for a reason that only the solution can see, at the latest value read.
pub fn reject(cause: &str) -> ! {
    match OWNER.with(|owner| owner.0).try_borrow() {
        Ok(reader) if reader.mark.0 > 0 => reader.fail(reader.mark, cause),
        // Inside a `Readable`, or in a thread that has read nothing.
        _ => Reader::new(io::empty()).fail((MARK.0.load(Relaxed), MARK.1.load(Relaxed)), cause),
    }
}
