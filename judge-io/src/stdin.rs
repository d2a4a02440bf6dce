//! The reader of standard input.

use crate::output::STOPPED;
use crate::reader::{Reader, is_blank};
use crate::sharing::{begin_read, end_thread, release, shared_mark};
use std::cell::{RefCell, RefMut};
use std::io::{self, BufReader};
use std::sync::atomic::Ordering::Relaxed;

pub type Stdin = Reader<BufReader<io::Stdin>>;

struct Owner(&'static RefCell<Stdin>);

thread_local!(static OWNER: Owner = {
    let reader = Reader::new(BufReader::with_capacity(0, io::stdin()));
    Owner(Box::leak(Box::new(RefCell::new(reader))))
});

/// Warns of unread input. It looks only at what has already arrived.
impl Drop for Owner {
    fn drop(&mut self) {
        if let Ok(mut reader) = self.0.try_borrow_mut() {
            end_thread(&mut reader, |reader| {
                let rest = String::from_utf8_lossy(&reader.buffer[reader.start..]);
                if !STOPPED.load(Relaxed) && rest.contains(|c| c > ' ' && !is_blank(c)) {
                    eprintln!("warning: input left unread after line {}", reader.line);
                }
            });
        }
    }
}

/// The reader behind [`input!`](crate::input).
#[inline]
pub fn stdin() -> RefMut<'static, Stdin> {
    let mut reader = OWNER.with(|owner| owner.0).borrow_mut();
    begin_read(&mut reader);
    reader
}

pub fn with_stdin<T>(read: impl FnOnce(&mut Stdin) -> T) -> T {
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
        _ => Reader::new(io::empty()).fail(shared_mark(), cause),
    }
}
