//! What it takes to reach the streams from two places: another thread, or a `reject` that comes
//! while the reader is in use.
//!
//! Safe Rust 1.48 cannot put a lock in a static, so each thread has a reader of its own, and the
//! unread bytes travel between them on a shelf of atomics. Copying is slow, so a thread puts them
//! back only after each of its first few reads, and when it ends.

use crate::output::stop;
use crate::reader::CAPACITY;
use crate::stdin::Stdin;
use std::cell::RefMut;
use std::sync::atomic::Ordering::{Relaxed, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicUsize};

const RETURNED_READS: u8 = 8;

#[allow(clippy::declare_interior_mutable_const)]
const ZERO: AtomicU8 = AtomicU8::new(0);
static SHELF: [AtomicU8; CAPACITY] = [ZERO; CAPACITY];
/// How many bytes are on the shelf, and the line and column of the first.
static PLACE: [AtomicUsize; 3] = [AtomicUsize::new(0), AtomicUsize::new(1), AtomicUsize::new(1)];
static HELD: AtomicBool = AtomicBool::new(false);
static STARTED: AtomicBool = AtomicBool::new(false);

/// The line and column of the latest value that any reader has read.
static MARK: (AtomicUsize, AtomicUsize) = (AtomicUsize::new(0), AtomicUsize::new(0));

/// Set while some thread's buffer has text, which no other thread can send or overtake.
static UNSENT: AtomicBool = AtomicBool::new(false);

/// One thread's share in standard input.
#[derive(Default)]
pub struct Turn {
    /// Whether the unread bytes are in its reader, and not on the shelf.
    holds: bool,
    reads: u8,
    is_first: bool,
}

#[inline]
pub fn begin_read(reader: &mut Stdin) {
    if !reader.turn.holds && !take(reader) {
        stop(1, "judge-io: two threads want standard input; read it in one");
    }
}

/// Ends one use of [`stdin`](crate::stdin()).
#[inline]
pub fn release(mut reader: RefMut<Stdin>) {
    if reader.turn.reads < RETURNED_READS {
        reader.turn.reads += 1;
        shelve(&mut reader);
    }
}

/// Hands standard input on. The first thread to read it gets a `last_look` at what is left.
pub fn end_thread(reader: &mut Stdin, last_look: fn(&mut Stdin)) {
    if reader.turn.holds || take(reader) {
        if reader.turn.is_first {
            last_look(reader);
        }
        shelve(reader);
    }
    reader.buffer = Vec::new();
}

#[cold]
fn take(reader: &mut Stdin) -> bool {
    reader.turn.holds = !HELD.swap(true, SeqCst);
    reader.turn.is_first |= !STARTED.swap(true, SeqCst);
    let place = |at: usize| PLACE[at].load(Relaxed);
    reader.buffer = SHELF[..place(0)].iter().map(|byte| byte.load(Relaxed)).collect();
    reader.start = 0;
    reader.line = place(1);
    reader.column = place(2);
    reader.turn.holds
}

#[cold]
fn shelve(reader: &mut Stdin) {
    let rest = &reader.buffer[reader.start..];
    SHELF.iter().zip(rest).for_each(|(to, &byte)| to.store(byte, Relaxed));
    for (to, &value) in PLACE.iter().zip(&[rest.len(), reader.line, reader.column]) {
        to.store(value, Relaxed);
    }
    reader.turn.holds = false;
    HELD.store(false, SeqCst);
}

#[inline]
pub fn share_mark((line, column): (usize, usize)) {
    MARK.0.store(line, Relaxed);
    MARK.1.store(column, Relaxed);
}

pub fn shared_mark() -> (usize, usize) {
    (MARK.0.load(Relaxed), MARK.1.load(Relaxed))
}

/// Called with a thread's buffer when something has been added to it while it was empty.
#[cold]
pub fn text_waits(mut bytes: RefMut<Vec<u8>>) {
    if !bytes.is_empty() && UNSENT.swap(true, SeqCst) {
        bytes.clear();
        drop(bytes);
        stop(1, "cannot print from two threads at once");
    }
}

pub fn text_sent(count: usize) {
    if count > 0 {
        UNSENT.store(false, SeqCst);
    }
}

pub fn report_lost_text() {
    if UNSENT.load(SeqCst) {
        eprintln!("text was lost: drop one thread's `Output` before the next thread starts");
    }
}
