//! The comments of a source file in which a setting may stand.

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// `//!` above the code.
    Header,
    /// Another doc comment above the code.
    Doc,
    Other,
}

pub struct Comment<'a> {
    pub number: usize,
    pub kind: Kind,
    pub text: &'a str,
}

/// Each line of comment above the code, and the whole-line comments within it.
pub fn comments(source: &str) -> Vec<Comment<'_>> {
    let (mut found, mut rest, mut number) = (Vec::new(), source.trim_start_matches('\u{feff}'), 1);
    loop {
        let line = rest.find('\n').unwrap_or(rest.len());
        let length = if rest.starts_with("//") {
            found.push(line_comment(number, &rest[..line]));
            line
        } else if let Some(inside) = rest.strip_prefix("/*") {
            let length = balanced(rest, "/*", "*/");
            let kind = if inside.starts_with(['!', '*']) { Kind::Doc } else { Kind::Other };
            for (number, line) in (number..).zip(rest[2..length].trim_end_matches("*/").lines()) {
                found.push(Comment { number, kind, text: line.trim_start_matches('!').trim() });
            }
            length
        } else if rest.starts_with("#![") || rest.starts_with("#[") {
            balanced(rest, "[", "]")
        } else if rest.starts_with("#!") {
            line
        } else if rest.starts_with(char::is_whitespace) {
            rest.len() - rest.trim_start().len()
        } else {
            break;
        };
        number += rest[..length].matches('\n').count();
        rest = &rest[length..];
    }
    let below =
        (number..).zip(rest.lines().map(str::trim)).filter(|(_, line)| line.starts_with("//"));
    let below =
        below.map(|(number, line)| Comment { kind: Kind::Other, ..line_comment(number, line) });
    // Within the code, only what is written as a list item or a limit was meant as a setting.
    found.extend(
        below.filter(|line| line.text.starts_with(['-', '*']) || line.text.contains("-limit")),
    );
    found
}

fn line_comment(number: usize, line: &str) -> Comment<'_> {
    let kind = match line.get(..3) {
        Some("//!") => Kind::Header,
        Some("///") => Kind::Doc,
        _ => Kind::Other,
    };
    Comment { number, kind, text: line[if kind == Kind::Other { 2 } else { 3 }..].trim() }
}

/// The length of `text` up to the `close` that matches its first `open`.
fn balanced(text: &str, open: &str, close: &str) -> usize {
    let (mut depth, mut at) = (0, 0);
    while at < text.len() {
        let rest = &text.as_bytes()[at..];
        if rest.starts_with(open.as_bytes()) {
            (depth, at) = (depth + 1, at + open.len());
        } else if rest.starts_with(close.as_bytes()) {
            (depth, at) = (depth - 1, at + close.len());
            if depth == 0 {
                break;
            }
        } else {
            at += 1;
        }
    }
    at
}
