//! Finding the part of a long input that a wrong line belongs to.

use crate::difference::{line_count, lines, unix_lines};
use crate::printable::evidence;
use itertools::Itertools;

/// The sub-test whose answer is the line `wrong`, counted from 0. It is named only if the input
/// starts with a count, the answer has that many lines, and each sub-test has a shape that shows
/// where it ends: one line, or a length and then a line of that length.
pub fn failed_subtest(input: &[u8], answer: &[u8], wrong: usize) -> Option<String> {
    let input = unix_lines(input);
    let input = lines(&input, false).map(String::from_utf8_lossy).collect_vec();
    let (first, rest) = input.split_first()?;
    let count: usize = first.trim().parse().ok()?;
    if count < 2 || line_count(&unix_lines(answer)) != count {
        return None;
    }
    let height = if rest.len() == count {
        1
    } else if rest.len() == 2 * count && rest.chunks(2).all(|two| is_length_of(&two[0], &two[1])) {
        2
    } else {
        return None;
    };
    let subtest = rest.chunks(height).nth(wrong)?.join("\n");
    let title =
        format!("sub-test {} of {count}, from input line {}", wrong + 1, wrong * height + 2);
    Some(evidence(&title, subtest.as_bytes()))
}

/// Tells whether `line` starts with the number of words in `next`, or of letters in its one word.
fn is_length_of(line: &str, next: &str) -> bool {
    let length = line.split_whitespace().next().and_then(|word| word.parse().ok());
    match next.split_whitespace().collect_vec()[..] {
        [word] => length == Some(1) || length == Some(word.len()),
        ref words => length == Some(words.len()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn only_sub_tests_whose_ends_are_certain_are_named() {
        let found = |input: &str, answer: &str| failed_subtest(input.as_ref(), answer.as_ref(), 1);
        assert_eq!(
            found("2\r\n1\r\n5\r\n3\r\n7 8 9\r\n", "YES\nNO\n").unwrap(),
            "sub-test 2 of 2, from input line 4:\n    3\n    7 8 9\n"
        );
        assert_eq!(
            found("2\n1 2\n3 4\n", "3\n7\n").unwrap(),
            "sub-test 2 of 2, from input line 3:\n    3 4\n"
        );
        // Graphs of 0 and 2 edges, and of 1 and 3, add up to a multiple of the count.
        assert_eq!(found("2\n3 0\n3 2\n1 2\n2 3\n", "a\nb\n"), None);
        assert_eq!(found("2\n2 1\n1 2\n3 3\n1 2\n2 3\n1 3\n", "a\nb\n"), None);
        assert_eq!(found("2\n1\n5\n3\n7 8 9\n", "YES\n5\nNO\n"), None);
        assert_eq!(found("2 2\n1\n2\n", "a\nb\n"), None);
        assert_eq!(found("0\n", "a\n"), None);
    }
}
