//! Standard input, read from std's own buffer under std's own lock.

#[cfg(not(plain_io))]
use crate::diagnosis;
#[cfg(plain_io)]
use crate::output::stop;
use crate::reader::Reader;
use std::cell::{RefCell, RefMut};
use std::io::{self, StdinLock};
use std::sync::atomic::{AtomicU8, AtomicUsize, Ordering::Relaxed};

pub type Locked = Reader<StdinLock<'static>>;

/// The most that a reader may hold back, which is how far `cases` and `until` may look ahead.
pub const MOST_HELD: usize = 4096;

/// Input that has come this much at once is taken for a file. Any other may be a judge's reply that
/// `read_line` has since used up, so the next read starts by sending the output.
const BULK: usize = 4096;

// What one turn leaves to the next. Safe Rust 1.48 can put only atomics in a static.
#[allow(clippy::declare_interior_mutable_const)]
const ZERO: AtomicU8 = AtomicU8::new(0);
static HELD: [AtomicU8; MOST_HELD] = [ZERO; MOST_HELD];
static HELD_COUNT: AtomicUsize = AtomicUsize::new(0);
static READY: AtomicUsize = AtomicUsize::new(0);
static PASSED: AtomicUsize = AtomicUsize::new(0);
static INDENT: AtomicUsize = AtomicUsize::new(0);

type Local = (io::Stdin, RefCell<Locked>);

thread_local!(static LOCAL: &'static Local = {
    let reader = RefCell::new(Reader::of(None));
    #[cfg(not(plain_io))]
    diagnosis::turns::watch(&mut reader.borrow_mut());
    Box::leak(Box::new((io::stdin(), reader)))
});

/// A thread's turn at standard input, for one `input!` and any reads inside it.
pub struct Turn {
    reader: &'static RefCell<Locked>,
    is_outermost: bool,
}

impl Turn {
    /// Waits until no other thread is reading.
    #[inline(always)]
    pub fn take() -> Turn {
        let (stdin, cell) = LOCAL.with(|local| *local);
        let reader = &mut *cell.borrow_mut();
        let is_outermost = reader.stream.input.is_none();
        if is_outermost {
            reader.stream.input = Some(stdin.lock());
            recall(reader);
            #[cfg(not(plain_io))]
            diagnosis::turns::begin(reader);
        }
        Turn { reader: cell, is_outermost }
    }

    /// The reader, for one value.
    #[inline(always)]
    pub fn reader(&self) -> RefMut<'static, Locked> {
        self.reader.borrow_mut()
    }
}

impl Drop for Turn {
    #[inline(always)]
    fn drop(&mut self) {
        if self.is_outermost {
            let reader = &mut *self.reader();
            #[cfg(not(plain_io))]
            diagnosis::turns::end(reader);
            leave(reader);
            reader.stream.input = None;
        }
    }
}

#[inline(always)]
fn recall(reader: &mut Locked) {
    for byte in &HELD[..HELD_COUNT.load(Relaxed)] {
        reader.stream.held.push(byte.load(Relaxed));
    }
    reader.stream.ready = READY.load(Relaxed);
    reader.stream.passed = PASSED.load(Relaxed);
    reader.indent = INDENT.load(Relaxed);
}

#[inline(always)]
fn leave(reader: &mut Locked) {
    let stream = &mut reader.stream;
    HELD_COUNT.store(stream.held.len(), Relaxed);
    while let Some(byte) = stream.held.pop() {
        HELD[stream.held.len()].store(byte, Relaxed);
    }
    if stream.ready >= BULK || READY.load(Relaxed) > 0 {
        READY.store(stream.ready, Relaxed);
    }
    PASSED.store(stream.passed, Relaxed);
    INDENT.store(reader.indent, Relaxed);
}

/// Tells whether only blanks are left on standard input, waiting until that is known.
pub fn is_stdin_empty() -> bool {
    Turn::take().reader().is_empty()
}

/// Refuses the input for a reason that only the solution can see, at the latest value read.
pub fn reject(cause: &str) -> ! {
    #[cfg(not(plain_io))]
    diagnosis::turns::reject(cause);
    #[cfg(plain_io)]
    stop(2, cause)
}
