//! The letters that part words and lines.

/// White space, a byte order mark, or the Ctrl-Z that ends a DOS file.
pub fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{feff}' || letter == '\x1a'
}

pub fn is_line_end(letter: char) -> bool {
    letter == '\n' || letter == '\r'
}
