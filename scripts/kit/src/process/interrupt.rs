//! Ending this process early, with nothing left running and no scratch folder left behind.

use super::system;
use crate::scratch;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once};
use std::{process, thread};

/// What a shell gives a program that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

static IS_ENDING: AtomicBool = AtomicBool::new(false);
static LAST_WORDS: Mutex<Option<Box<dyn FnOnce() + Send>>> = Mutex::new(None);

/// Makes Ctrl-C and SIGTERM call [`exit`].
pub fn handle() {
    static HANDLER: Once = Once::new();
    HANDLER.call_once(|| {
        // This fails only where the caller has set a handler of its own.
        let _ = ctrlc::set_handler(|| {
            if let Some(say) = LAST_WORDS.lock().unwrap().take() {
                say();
            }
            exit(INTERRUPTED)
        });
    });
}

/// Sets what to do first if the process is interrupted.
pub fn on_interrupt(say: impl FnOnce() + Send + 'static) {
    *LAST_WORDS.lock().unwrap() = Some(Box::new(say));
}

pub fn exit(status: i32) -> ! {
    if IS_ENDING.swap(true, Ordering::SeqCst) {
        wait_if_ending();
    }
    system::end_everything();
    scratch::remove_all();
    process::exit(status)
}

/// Never returns once another thread has called [`exit`]. What that kills must not be reported.
pub fn wait_if_ending() {
    while IS_ENDING.load(Ordering::SeqCst) {
        thread::park();
    }
}
