//! The same program text, run with the real proconio and with judge-io.

use itertools::Itertools;
use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

macro_rules! program {
    ($module:ident, $library:ident) => {
        mod $module {
            use std::io::BufRead;
            use $library::marker::{self, Bytes, Chars, Isize1, Usize1};
            use $library::source::{Readable, RuntimeReadable, Source, once::OnceSource};
            use $library::{input, read_value};

            struct Sum;
            impl Readable for Sum {
                type Output = i64;
                fn read<R: BufRead, S: Source<R>>(source: &mut S) -> i64 {
                    input! { from &mut *source, first: i64 }
                    first + i64::read(source)
                }
            }

            struct Words(usize);
            impl RuntimeReadable for Words {
                type Output = String;
                fn read<R: BufRead, S: Source<R>>(self, source: &mut S) -> String {
                    (0..self.0).map(|_| source.next_token_unwrap().to_owned()).collect()
                }
            }

            fn generic<T: Readable, R: BufRead>(source: &mut OnceSource<R>) -> T::Output {
                read_value!(from source, T)
            }

            pub fn run(text: &str) -> String {
                let mut source = OnceSource::from(text);
                input! {
                    from &mut source,
                    n: usize, mut m: i32,
                    (a, b): (Usize1, Isize1),
                    matrix: [[i128; m]; n],
                    jagged: [[marker::Usize1]; n + 1],
                    mixed: [(Chars, (Bytes, [f64; 2]), std::string::String,)],
                    _: char,
                    sum: Sum,
                    words: with Words(n),
                    wrapped: std::num::NonZeroU64
                }
                m += 1;
                let rest = (generic::<u16, _>(&mut source), read_value!(from &mut source, [(u8,); 2]));
                let ended = (source.is_empty(), source.next_token().map(str::to_owned));
                format!("{:?}", (m, a, b, matrix, jagged, mixed, sum, words, wrapped, rest, ended))
            }
        }
    };
}
program!(theirs, proconio);
program!(ours, judge_io);

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

    /// Every kind above can read a digit from 1 to 3, and the lengths follow from the words drawn.
    #[test]
    fn the_whole_grammar_reads_alike(
        words in vec(("[1-3]", "[ \t\n\u{a0}]{1,2}|\r\n"), 90),
    ) {
        let text = words.iter().map(|(word, blank)| format!("{word}{blank}")).join("");
        assert_eq!(ours::run(&text), theirs::run(&text));
    }

    #[test]
    fn values_of_every_shape_read_alike(
        (big, real, natural) in any::<(i128, f64, std::num::NonZeroU32)>(),
        (signed, letter, word) in (any::<i32>(), "[!-~\u{265e}]", "[!-~\u{e9}\u{1f434}]{1,12}"),
    ) {
        let text = format!(
            "1 1\n{natural} {signed}\n{big}\n0\n1 {natural}\n1 {word} {word} {real} {real:e} {word}\n\
             {letter} {signed} +{natural} {word} {natural} 65535 0 255"
        );
        assert_eq!(ours::run(&text), theirs::run(&text));
    }
}
