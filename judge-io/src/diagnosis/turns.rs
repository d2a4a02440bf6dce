//! What is carried from one turn at standard input to the next, and the warning of unread input.

use super::printing::has_stopped;
use super::state::{LATEST_VALUE, SharedPlace};
use crate::letters::is_blank;
use crate::output::stop;
use crate::reader::Reader;
use crate::stream::Stream;
use std::cell::Cell;
use std::io::BufRead;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

static PLACE: SharedPlace = SharedPlace::start();

/// Whether the last turn left a word behind. To look when the program ends might be to wait.
static HAS_UNREAD: AtomicBool = AtomicBool::new(false);

/// Where the buffer and its last word ended at the last look, which spares most turns another.
static END_OF_BUFFER: AtomicUsize = AtomicUsize::new(0);
static END_OF_WORDS: AtomicUsize = AtomicUsize::new(0);

thread_local! {
    /// Receives this thread's messages about standard input.
    pub static ON_ERROR: Cell<fn(&str) -> !> = Cell::new(|message| stop(2, message));
    static WARNER: Warner = Warner { is_main: thread::current().name() == Some("main") };
}

/// When any other thread ends, more may yet be read.
struct Warner {
    is_main: bool,
}

impl Drop for Warner {
    fn drop(&mut self) {
        if self.is_main && HAS_UNREAD.load(Relaxed) && !has_stopped() {
            eprintln!("warning: input left unread after line {}", PLACE.get().line);
        }
    }
}

/// Readies a thread's reader of standard input.
pub fn watch(reader: &mut Reader<impl BufRead>) {
    WARNER.with(|_| {});
    reader.on_error = on_error;
}

/// Passes a message about standard input to this thread's handler.
pub fn on_error(message: &str) -> ! {
    ON_ERROR.with(Cell::get)(message)
}

#[inline(always)]
pub fn begin(reader: &mut Reader<impl BufRead>) {
    reader.diagnosis.place = PLACE.get();
}

#[inline(always)]
pub fn end(reader: &mut Reader<impl BufRead>) {
    PLACE.set(reader.diagnosis.place);
    let Stream { passed, ready, .. } = reader.stream;
    if passed + ready != END_OF_BUFFER.load(Relaxed) || passed >= END_OF_WORDS.load(Relaxed) {
        look_for_unread(&mut reader.stream);
    }
}

#[cold]
fn look_for_unread(stream: &mut Stream<impl BufRead>) {
    let (passed, rest) = (stream.passed, stream.arrived());
    let words = match rest.iter().rposition(|&byte| byte > b' ') {
        Some(last) if rest[last].is_ascii() => last + 1,
        _ => String::from_utf8_lossy(rest).trim_end_matches(|it| it <= ' ' || is_blank(it)).len(),
    };
    END_OF_BUFFER.store(passed + rest.len(), Relaxed);
    END_OF_WORDS.store(passed + words.min(rest.len()), Relaxed);
    HAS_UNREAD.store(words > 0, Relaxed);
}

pub fn reject(cause: &str) -> ! {
    on_error(&LATEST_VALUE.get().describe(cause))
}
