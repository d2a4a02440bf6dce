//! Standard input as a `Reader` that a program can hold. It needs the diagnosis layer.
//!
//! It has no bytes of its own: it takes a turn for each value, so nothing is lost with it.

use crate::diagnosis::state::LATEST_VALUE;
use crate::diagnosis::turns::{ON_ERROR, on_error};
use crate::output::stop;
use crate::reader::Reader;
use crate::stdin::{Locked, Turn};
use std::cell::{RefCell, RefMut};
use std::io::{self, BufRead, BufReader};
use std::mem;

type Handle = Reader<BufReader<io::Stdin>>;

thread_local!(static HANDLE: &'static RefCell<Handle> = {
    let mut handle = Reader::new(BufReader::with_capacity(0, io::stdin()));
    handle.diagnosis.relay = Some(|work| work(&mut *Turn::take().reader()));
    Box::leak(Box::new(RefCell::new(handle)))
});

/// Standard input as a source. Its `on_error` holds for [`input!`](crate::input) in this thread too.
///
/// It takes std's lock for each value. `Reader::new(stdin.lock())` is quicker, if nothing else reads.
pub fn stdin() -> RefMut<'static, Handle> {
    ON_ERROR.with(|handler| {
        handler.set(|message| {
            let handle = HANDLE.with(|handle| handle.try_borrow().map(|handle| handle.on_error));
            handle.unwrap_or(|message| stop(2, message))(message)
        })
    });
    HANDLE.with(|handle| handle.borrow_mut())
}

/// Ends one use of [`stdin`].
pub fn release(handle: RefMut<Handle>) {
    drop(handle);
}

impl<R: BufRead> Reader<R> {
    /// Does `work` on the reader of standard input instead, if this one only stands for it.
    #[inline(never)]
    pub(crate) fn relayed<T>(&mut self, mut work: impl FnMut(&mut Locked) -> T) -> Option<T> {
        let relay = self.diagnosis.relay?;
        let mut result = None;
        relay(&mut |stdin| {
            let stdin: &mut Locked = stdin.downcast_mut().expect("a relay gives standard input");
            stdin.name = self.name;
            stdin.on_error = self.on_error;
            mem::swap(&mut stdin.word, &mut self.word);
            stdin.diagnosis.mark = self.diagnosis.mark;
            result = Some(work(stdin));
            stdin.on_error = on_error;
            mem::swap(&mut stdin.word, &mut self.word);
            self.diagnosis.mark = stdin.diagnosis.mark;
            self.indent = stdin.indent;
        });
        result
    }

    /// Makes this reader's latest value the one that [`reject`](crate::reject) names.
    #[doc(hidden)]
    pub fn share_mark(&self) {
        LATEST_VALUE.set(self.diagnosis.mark);
    }
}
