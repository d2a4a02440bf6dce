//! The variables that a format string names.

/// The names in the braces of a string literal, in the order in which rustc takes them: the value,
/// the precision, the width. Each is a slice of it, and a name comes as often as it is written.
pub fn captures(literal: &str) -> Vec<&str> {
    let (mut names, mut rest) = (Vec::new(), literal);
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    while let Some((before, after)) = rest.split_once('{') {
        rest = after.strip_prefix('{').unwrap_or(after);
        let is_escape = literal.starts_with('"')
            && before.strip_suffix('u').is_some_and(|before| {
                before.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1
            });
        let Some((inside, _)) =
            after.split_once('}').filter(|_| !is_escape && !after.starts_with('{'))
        else {
            continue;
        };
        let (value, format) = inside.split_once(':').unwrap_or((inside, ""));
        names.push(value.trim_end());
        for before_dollar in format.rsplit('$').skip(1) {
            let count = before_dollar.rsplit(|letter| !is_word(letter)).next().unwrap_or_default();
            names.push(count.trim_start_matches('0'));
        }
    }
    names.retain(|name| {
        name.chars().all(is_word) && name.starts_with(|letter: char| !letter.is_ascii_digit())
    });
    names
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn escaped_braces_and_numbers_name_nothing() {
        assert_eq!(
            captures(r#""{a} {{b}} {0} {} \u{c0} {{{d}}} {a:0w$.p$}""#),
            ["a", "d", "a", "p", "w"]
        );
    }
}
