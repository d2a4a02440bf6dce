//! Notices when one thread's text would overtake another's, or be lost.

use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// Set while some thread's buffer has text, which no other thread can send.
static UNSENT: AtomicBool = AtomicBool::new(false);

/// Set by an early end, after which unread input is no news.
static STOPPED: AtomicBool = AtomicBool::new(false);

/// Notes that an empty buffer has got text, and tells whether another one already has some.
pub fn would_overtake() -> bool {
    UNSENT.swap(true, SeqCst)
}

pub fn note_sent(bytes: &[u8]) {
    if !bytes.is_empty() {
        UNSENT.store(false, SeqCst);
    }
}

pub fn note_stop(status: i32) {
    STOPPED.store(true, SeqCst);
    if status != 0 && UNSENT.load(SeqCst) {
        eprintln!("text was lost: drop one thread's `Output` before the next thread starts");
    }
}

pub fn has_stopped() -> bool {
    STOPPED.load(SeqCst)
}
