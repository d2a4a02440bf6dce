//! Finding the part of an input that a wrong line belongs to.

use crate::difference::{line_count, lines, unix_lines};
use crate::text::excerpt;
use itertools::Itertools;

/// The sub-test whose answer has the line `wrong`, counted from 0. It is known only if the input
/// starts with a count, and every sub-test has the same number of lines in the input and the answer.
pub fn failed_subtest(input: &[u8], answer: &[u8], wrong: usize) -> Option<String> {
    let input = unix_lines(input);
    let input = lines(&input, false).collect_vec();
    let (first, rest) = input.split_first()?;
    let count: usize = str::from_utf8(first).ok()?.trim().parse().ok()?;
    let answer_lines = line_count(&unix_lines(answer));
    let share = |lines: usize| {
        (count > 1 && lines >= count && lines.is_multiple_of(count)).then(|| lines / count)
    };
    let (input_share, answer_share) = (share(rest.len())?, share(answer_lines)?);

    // Sub-tests of uneven length may add up to a multiple by chance. Then they seldom start alike.
    let words =
        |line: &[u8]| line.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty()).count();
    if input_share > 1 && !rest.iter().step_by(input_share).map(|line| words(line)).all_equal() {
        return None;
    }
    let at = wrong / answer_share;
    let subtest = rest.chunks(input_share).nth(at)?;
    let title = format!("sub-test {} of {count}, from input line {}", at + 1, at * input_share + 2);
    Some(excerpt(&title, &subtest.join(&b'\n'), 12))
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn only_sub_tests_of_one_shape_are_told_apart() {
        let found = |input: &str, answer: &str, wrong| {
            failed_subtest(input.as_ref(), answer.as_ref(), wrong)
        };
        let second = "sub-test 2 of 2, from input line 4:\n    3\n    7 8 9\n";
        assert_eq!(
            found("2\r\n1\r\n5\r\n3\r\n7 8 9\r\n", "YES\n5\nNO\n0\n", 2).as_deref(),
            Some(second)
        );
        assert_eq!(found("2\n1\n5\n3\n7 8 9\n", "YES\nNO\n", 2), None);
        assert_eq!(found("2\n1\n5\n3\n7 8 9\n", "YES\n5\nNO\n", 0), None);
        assert_eq!(found("2\n0\n2\n1 1\n2 2\n", "a\nb\n", 1), None);
        assert_eq!(found("2 2\n1\n2\n", "a\nb\n", 1), None);
        assert_eq!(found("0\n", "a\n", 0), None);
    }
}
