//! docs/architecture.md has the command. The first byte sets the size of each read.
#![no_main]

use judge_io::marker::{Bytes, Line};
use judge_io::unit::model;
use judge_io::{Grid, input};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let [step, bytes @ ..] = data else { return };
    let step = usize::from(*step) + 1;
    model::check(bytes, step);

    // These have no model. They may not panic, nor depend on how the bytes arrive.
    let shapes = |source: &mut model::Source| {
        input! {
            from source,
            rows: usize in 0..=3, cols: usize in 0..=5, title: Line,
            words: with Grid { rows, cols, letters: ".#" },
            lines: with Grid { rows, cols, letters: "01 " },
            raw: Bytes, text: String, numbers: [i64],
        }
        (title, words, lines, raw, text, numbers)
    };
    assert_eq!(model::attempt(bytes, step, shapes), model::attempt(bytes, 1 << 16, shapes));
});
