//! docs/architecture.md has the command. The first byte sets the size of each read.
#![no_main]

#[path = "../tests/model/mod.rs"]
mod model;

use std::io::BufReader;
use std::panic::catch_unwind;

/// Every shape that has no model, for either build of the library.
macro_rules! shapes {
    ($library:ident, $source:expr) => {{
        use $library::marker::{Bytes, Line};
        $library::input! {
            from $source,
            rows: usize in 0..=3, cols: usize in 0..=5, title: Line,
            words: with $library::Grid { rows, cols, letters: ".#" },
            lines: with $library::Grid { rows, cols, letters: "01 " },
            raw: Bytes, text: String, numbers: [i64],
        }
        (title, words, lines, raw, text, numbers)
    }};
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [step, bytes @ ..] = data else { return };
    let step = usize::from(*step) + 1;
    model::check(bytes, step);

    // These may not panic, nor depend on how the bytes arrive or on the diagnosis layer.
    let full = |step| model::attempt(bytes, step, |source| shapes!(judge_io, source));
    assert_eq!(full(step), full(1 << 16));
    let plain = || shapes!(plain_io, plain_io::Reader::new(BufReader::with_capacity(step, bytes)));
    assert_eq!(catch_unwind(plain).ok(), full(step).ok());
});
