//! Other people's text, made safe and short for a terminal.

/// How many bytes of a line a report shows.
pub(crate) const WIDTH: usize = 100;

/// An input of up to this many lines is shown whole, if it has at most `SHORT_INPUT_BYTES`.
const SHORT_INPUT_LINES: usize = 64;
const SHORT_INPUT_BYTES: usize = 4000;
/// How many lines of any other text are shown.
pub const FIRST_LINES: usize = 12;

/// False for control and invisible characters.
pub fn is_visible(letter: char) -> bool {
    // Rust escapes these three only for the sake of its own literals.
    matches!(letter, '"' | '\'' | '\\') || letter.escape_debug().len() == 1
}

/// One line that is safe to print: control and invisible characters are spelt out.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        if is_visible(letter) {
            escaped.push(letter);
        } else {
            escaped.extend(letter.escape_debug());
        }
    }
    escaped
}

/// False for the second, third or fourth byte of a character in UTF-8.
pub(crate) fn starts_a_character(byte: u8) -> bool {
    byte & 0b1100_0000 != 0b1000_0000
}

/// The last place up to `most` at which a line can be cut with no character split.
fn cut_at(line: &[u8], most: usize) -> usize {
    if most >= line.len() {
        return line.len();
    }
    // A character has up to four bytes. Text that is not UTF-8 is cut anywhere.
    (most.saturating_sub(3)..=most).rfind(|&at| starts_a_character(line[at])).unwrap_or(most)
}

/// A part of a line, around the byte `focus`, safe to print.
pub(crate) fn clip(line: &[u8], focus: usize) -> String {
    let start = if line.len() > WIDTH { focus.min(line.len()).saturating_sub(40) } else { 0 };
    let start = cut_at(line, start);
    let end = cut_at(line, start + WIDTH);
    let dots = |cut: bool| if cut { "..." } else { "" };
    let shown = escape(&String::from_utf8_lossy(&line[start..end]));
    format!("{}{shown}{}", dots(start > 0), dots(end < line.len()))
}

/// The first lines of some text under a title, indented and safe to print.
pub fn excerpt(title: &str, text: &[u8], most: usize) -> String {
    wide_excerpt(title, text, most, |_| WIDTH)
}

/// The same, with as many bytes of each line as `width_of` gives for its number.
pub(crate) fn wide_excerpt(
    title: &str,
    text: &[u8],
    most: usize,
    width_of: impl Fn(usize) -> usize,
) -> String {
    let mut lines = text.trim_ascii_end().split(|&byte| byte == b'\n');
    let mut shown = format!("{title}:\n");
    for (number, line) in lines.by_ref().take(most).enumerate() {
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let (start, rest) = line.split_at(cut_at(line, width_of(number)));
        shown += &format!("    {}", escape(&String::from_utf8_lossy(start)));
        if !rest.is_empty() {
            shown += &format!("... {} more bytes", rest.len());
        }
        shown.push('\n');
    }
    if let cut @ 1.. = lines.count() {
        shown += &format!("    ... {cut} more lines\n");
    }
    shown
}

/// An input or an output under a title: all of a short one, and the start of any other.
pub fn evidence(title: &str, text: &[u8]) -> String {
    let is_short = text.len() <= SHORT_INPUT_BYTES
        && text.split(|&byte| byte == b'\n').count() <= SHORT_INPUT_LINES;
    excerpt(title, text, if is_short { SHORT_INPUT_LINES } else { FIRST_LINES })
}
