//! What is read does not depend on the thread, or on where std's buffer ends.

// Only the library itself has to build on 1.48.
#![allow(clippy::incompatible_msrv)]

mod built;

use built::{build, run};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

const STD_BUFFER: usize = 8192;

fn script() -> &'static Path {
    static BUILT: OnceLock<PathBuf> = OnceLock::new();
    BUILT.get_or_init(|| build("script"))
}

/// The exit status and the values. A refusal has to be one line.
fn outcome(steps: &str, input: &[u8]) -> (i32, String) {
    let ran = run(script(), steps, input);
    let (status, said) = (ran.status.code().unwrap(), String::from_utf8_lossy(&ran.stderr));
    assert!(status == 0 || (status == 2 && said.lines().count() == 1), "{}: {}", status, said);
    (status, String::from_utf8(ran.stdout).unwrap())
}

fn piece() -> impl Strategy<Value = Vec<u8>> {
    let word = prop_oneof![6 => "0|[0-9]{1,2}", 2 => "-?[0-9]{1,19}", 1 => "[a.\u{e9}\u{3042}\u{1f434}]{1,3}"];
    let blank = prop_oneof![4 => " |\n|\r\n", 1 => "[ \t\r\n\u{a0}\u{3000}\u{feff}\x1a]{1,3}"];
    let odd = select(vec![&b"\0"[..], b"\0\0\n", b"\xe9 ", b"\xff\xfe", b"\xe3\x80"]);
    prop_oneof![
        30 => (word, blank).prop_map(|(word, blank)| (word + &blank).into_bytes()),
        1 => odd.prop_map(<[u8]>::to_vec),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_thread_reads_the_same_across_the_buffers_edge(
        steps in "[iir1vfsscbllgeeuun]{1,10}",
        pieces in prop::collection::vec(piece(), 0..30),
        before_the_edge in 0..40usize,
    ) {
        let input = pieces.concat();
        let after = |lines: usize| ["\n".repeat(lines).as_bytes(), &input].concat();
        let across = after(STD_BUFFER - before_the_edge);
        assert_eq!(outcome(&format!("T{}", steps), &across), outcome(&steps, &after(2)));
    }
}

#[test]
fn what_was_looked_at_across_the_edge_reaches_the_next_thread() {
    for (steps, text, values) in [
        ("Tuii", "0 05", "Some(1)\n0\n5\n"),
        ("Tnii", "12  7", "Some(1)\n12\n7\n"),
        ("Tes", "\u{3000}\u{3042}", "false\n\"\u{3042}\"\n"),
        ("Tel", "   a b", "false\n\"   a b\"\n"),
    ] {
        for cut in 0..=text.len() {
            let input = "\n".repeat(STD_BUFFER - cut) + text;
            assert_eq!(outcome(steps, input.as_bytes()), (0, values.into()));
        }
    }
}
