//! Standard input and output for online judges, in std-only Rust that builds on 1.48.
//!
//! ```no_run
//! use judge_io::{Output, counted_cases, input};
//!
//! let mut out = Output::new();
//! for _ in counted_cases() {
//!     input! { n: usize in 1..=100, values: [i64; n] }
//!     out.line(values.iter().sum::<i64>());
//! }
//! ```
//!
//! [`input!`] has proconio's grammar. Bad input ends the program with status 2 and one line on
//! stderr, after the answers so far have been printed:
//!
//! ```text
//! line 3: `n` cannot be "0": not in 1..=100
//! ```
//!
//! This file is the core, which every bundle has. Each module is a feature that only its users get.

#![warn(missing_docs)]

mod cases;
mod grid;
mod integer;
mod macros;
pub mod marker;
mod output;
mod print;
mod range;
pub mod source;
#[cfg(feature = "source-text")]
mod text;
#[cfg(any(test, feature = "fuzzing"))]
#[path = "../tests/unit/mod.rs"]
#[doc(hidden)]
#[macro_use]
pub mod unit;

pub use self::cases::{cases, cases_to_end, counted_cases, until};
pub use self::grid::Grid;
#[doc(hidden)]
pub use self::macros::repeat;
pub use self::output::Output;
pub use self::print::Print;
#[doc(hidden)]
pub use self::source::Given;
pub use self::source::Reader;
#[cfg(feature = "source-text")]
pub use self::text::SOURCE_TEXT;

use std::cell::{Cell, RefCell};
use std::io::{self, BufRead, BufWriter, StdinLock, Write};
use std::str::{self, FromStr};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, Once};
use std::{fmt, mem, process};

/// Splits any `BufRead` into words.
#[doc(hidden)]
pub struct Words<R> {
    input: R,
    state: Box<State>,
}

/// What one read leaves to the next.
#[derive(Default)]
struct State {
    /// The latest word, and the blanks since.
    taken: Vec<u8>,
    line_breaks: usize,
    /// Set from the first value on.
    has_begun: bool,
    /// Bytes taken from the end of the buffer, to see past it. They are read first.
    ahead: Vec<u8>,
    /// How many bytes we left in the buffer.
    left: usize,
    /// Set while the input is known to run ahead of the answers, so that they can wait.
    is_batch: bool,
    /// Set by `until` when it has looked at a case.
    has_looked: bool,
    /// A terminal would go on after Ctrl-D.
    has_ended: bool,
}

/// White space, a byte order mark, or the Ctrl-Z or zero that ends an old file.
fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || "\u{feff}\x1a\0".contains(letter)
}

impl<R: BufRead> Words<R> {
    /// Skips blanks, and tells whether the input has ended.
    fn is_empty(&mut self) -> bool {
        let start = self.state.taken.len();
        self.take_while(is_blank);
        let mut last = 0;
        for &byte in &self.state.taken[start..] {
            self.state.line_breaks += usize::from(byte == b'\r' || byte == b'\n' && last != b'\r');
            last = byte;
        }
        self.byte(0).is_none()
    }

    /// The next word, which is empty at the end of the input. A zero does not end a word, so that
    /// text in UTF-16 is not taken for many short ones.
    fn word(&mut self) -> &[u8] {
        self.is_empty();
        self.begin_value();
        self.take_while(|letter| letter == '\0' || !is_blank(letter));
        &self.state.taken
    }

    fn begin_value(&mut self) {
        self.state.has_begun = true;
        LINE.with(|it| it.set(self.state.line_breaks + 1));
        self.state.taken.clear();
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) {
        let mut taken = mem::take(&mut self.state.taken);
        while let Some(letter) = self.letter(0).filter(|&it| wanted(it)) {
            let bytes = self.bytes();
            let ascii = bytes.iter().take_while(|&&it| it < 128 && wanted(it.into()));
            let count = ascii.count().max(letter.len_utf8());
            taken.extend(&bytes[..count]);
            self.consume(count);
            if taken.len() > 256 << 20 {
                reject("a word or line is over 256 MiB");
            }
        }
        self.state.taken = taken;
    }

    /// The letter that starts `at` bytes on. A byte that is not UTF-8 is a `?`.
    fn letter(&mut self, at: usize) -> Option<char> {
        let end = at + self.byte(at)?.leading_ones().max(1) as usize;
        self.byte(end - 1);
        str::from_utf8(self.bytes().get(at..end).unwrap_or(b"?")).unwrap_or("?").chars().next()
    }

    /// The byte `at` bytes on, waiting for it if need be.
    fn byte(&mut self, at: usize) -> Option<u8> {
        while self.bytes().len() <= at {
            let byte = *self.buffer().first()?;
            self.state.ahead.push(byte);
            self.state.left -= 1;
            self.input.consume(1);
        }
        Some(self.bytes()[at])
    }

    fn bytes(&mut self) -> &[u8] {
        if self.state.ahead.is_empty() { self.buffer() } else { &self.state.ahead }
    }

    fn consume(&mut self, count: usize) {
        if self.state.ahead.is_empty() {
            self.state.left -= count;
            self.input.consume(count);
        } else {
            self.state.ahead.drain(..count);
        }
    }

    #[inline]
    fn buffer(&mut self) -> &[u8] {
        let state = &mut self.state;
        if state.has_ended {
            return &[];
        } else if state.left == 0 {
            flush(); // An interactive judge may be waiting.
        }
        let bytes = self.input.fill_buf().unwrap_or_else(|why| reject(&why.to_string()));
        state.is_batch &= state.left == bytes.len();
        state.left = bytes.len();
        state.has_ended = bytes.is_empty();
        bytes
    }
}

/// What `input! { from SOURCE, ... }` reads: a [`Reader`] or a reference to one.
pub trait Source<R: BufRead> {
    #[doc(hidden)]
    fn words(&mut self) -> &mut Words<R>;

    /// The next word, if there is one.
    fn next_token(&mut self) -> Option<&str>;

    /// The next word. Its absence is bad input.
    fn next_token_unwrap(&mut self) -> &str {
        self.next_token().unwrap_or_else(|| ended())
    }

    /// Tells whether only blanks are left.
    #[allow(clippy::wrong_self_convention)]
    fn is_empty(&mut self) -> bool {
        Words::is_empty(self.words())
    }
}

impl<R: BufRead> Source<R> for Words<R> {
    fn words(&mut self) -> &mut Words<R> {
        self
    }

    fn next_token(&mut self) -> Option<&str> {
        let word = str::from_utf8(self.word()).unwrap_or_else(|_| reject("the input is not UTF-8"));
        Some(word.trim_end_matches('\0')).filter(|word| !word.is_empty())
    }
}

/// A kind that [`input!`] can read: any `FromStr` type, or a [marker].
pub trait Readable {
    /// The value that reading gives.
    type Output;
    /// Reads one value.
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> Self::Output;
}

impl<T: FromStr> Readable for T
where
    T::Err: fmt::Debug,
{
    type Output = T;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> T {
        let word = source.next_token_unwrap();
        word.parse().unwrap_or_else(|why| refuse(word, &format!("{:?}", why)))
    }
}

/// Stable Rust cannot specialise a trait for integers. But a function of `Kind<T>` itself wins
/// over a trait's, so `Kind::<T>::read` is the quick one for an integer, and [`AnyKind`]'s otherwise.
#[doc(hidden)]
pub struct Kind<T>(T);

#[doc(hidden)]
pub trait AnyKind<T: Readable> {
    fn read(words: &mut Words<impl BufRead>) -> T::Output {
        T::read(words)
    }

    fn row(words: &mut Words<impl BufRead>, places: impl Iterator) -> Vec<T::Output> {
        repeat(places, || T::read(words))
    }
}

impl<T: Readable> AnyKind<T> for Kind<T> {}

type Stdin = Words<StdinLock<'static>>;

thread_local! {
    static STDIN: RefCell<Option<Stdin>> = RefCell::new(None);
    static LINE: Cell<usize> = Cell::new(1);
    static NAME: Cell<&'static str> = Cell::new("");
    static REMARK: Cell<&'static str> = Cell::new("");
}

/// One thread's turn at standard input. It lasts for one `input!`, with any reads inside that.
#[doc(hidden)]
pub struct Turn {
    is_outermost: bool,
}

#[doc(hidden)]
impl Turn {
    #[inline]
    pub fn take() -> Turn {
        let is_outermost = STDIN.with(|it| it.borrow().is_none());
        if is_outermost {
            let input = shared().stdin.lock();
            let mut state = shared().state.take().unwrap_or_default();
            // `read_line` may have used up the buffer, and then the next read waits.
            state.is_batch = state.is_batch || flush();
            let has_looked = mem::take(&mut state.has_looked) || !state.ahead.is_empty();
            let left = state.left;
            let mut words = Words { input, state };
            if has_looked && left > 0 && words.buffer().len() != left {
                reject("`read_line` may miss text here; read a `Line` instead");
            }
            STDIN.with(|it| *it.borrow_mut() = Some(words));
        }
        Turn { is_outermost }
    }

    pub fn read<T>(&self, name: &'static str, read: impl FnOnce(&mut Stdin) -> T) -> T {
        NAME.with(|it| it.set(name));
        STDIN.with(|it| read(it.borrow_mut().as_mut().unwrap()))
    }
}

impl Drop for Turn {
    #[inline]
    fn drop(&mut self) {
        if self.is_outermost {
            STDIN.with(|it| {
                let words = it.borrow_mut().take().unwrap();
                shared().state.set(Some(words.state));
            });
        }
    }
}

/// Tells whether only blanks are left on standard input, waiting until that is known.
pub fn is_stdin_empty() -> bool {
    Turn::take().read("", Words::is_empty)
}

struct Shared {
    stdin: io::Stdin,
    /// Touched only while `stdin` is locked.
    state: Cell<Option<Box<State>>>,
    out: Mutex<BufWriter<io::Stdout>>,
}

/// Rust 1.48 cannot put a `Mutex` in a static, so the first use makes one.
#[inline]
fn shared() -> &'static Shared {
    static MADE: Once = Once::new();
    static mut SHARED: *const Shared = std::ptr::null();
    extern "C" {
        fn atexit(callback: extern "C" fn()) -> i32;
    }
    extern "C" fn at_exit() {
        flush();
    }
    // SAFETY: `SHARED` is set once, before it is read. Only the holder of stdin's lock uses `state`.
    unsafe {
        MADE.call_once(|| {
            let (stdin, state) = (io::stdin(), Cell::default());
            let out = Mutex::new(BufWriter::with_capacity(1 << 16, io::stdout()));
            SHARED = Box::leak(Box::new(Shared { stdin, state, out }));
            atexit(at_exit);
        });
        &*SHARED
    }
}

/// Spares a read the output's lock. It changes only under that lock.
static HAS_TEXT: AtomicBool = AtomicBool::new(false);

/// Sends the answers so far, and tells whether there were any. [`Output`] reports a failure.
#[inline]
fn flush() -> bool {
    HAS_TEXT.load(Relaxed) && {
        let mut out = shared().out.lock().unwrap();
        HAS_TEXT.store(false, Relaxed);
        out.flush().is_ok()
    }
}

fn ended() -> ! {
    reject(&format!("the input ends before `{}`", NAME.with(Cell::get)))
}

fn refuse(word: &str, why: &str) -> ! {
    let start = format!("{:.40}", word);
    reject(&format!("`{}` cannot be {:?}: {}", NAME.with(Cell::get), start, why))
}

/// Refuses the input for a reason that only the solution can see, at the latest value read.
pub fn reject(cause: &str) -> ! {
    flush();
    eprintln!("line {}: {}{}", LINE.with(Cell::get), cause, REMARK.with(Cell::get));
    process::exit(2)
}
