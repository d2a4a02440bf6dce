//! The last line of a bundle, which has a hash of the rest. It shows that a file is a bundle, and
//! whether it has been edited.

use crate::draft::DIVIDER;
use judge_kit::fingerprint::Fingerprint;

const START: &str = "// judge bundle ";
const DIGITS: usize = 8;

/// The most bytes that [`sealed`] adds.
pub(crate) const ROOM: usize = "\n".len() + START.len() + DIGITS + "\n".len();

/// The text, and then a line with its hash.
pub(crate) fn sealed(text: &str) -> String {
    let line_end = if text.ends_with('\n') { "" } else { "\n" };
    format!("{text}{line_end}{START}{}\n", hash(text))
}

/// Tells whether this began as a bundle. It may have been formatted or edited since.
pub fn is_bundle(text: &str) -> bool {
    let is_a_hash =
        |it: &str| it.len() == DIGITS && it.bytes().all(|byte| byte.is_ascii_hexdigit());
    let is_a_seal = |line: &str| line.strip_prefix(START).is_some_and(is_a_hash);
    text.lines().any(|line| is_a_seal(line) || line == DIVIDER.trim())
}

/// Tells whether this is a bundle as it was written, and so holds nobody's work.
pub fn is_unchanged_bundle(text: &str) -> bool {
    text.rsplit_once(START).is_some_and(|(code, seal)| seal.trim_end() == hash(code))
}

/// Git or an editor may change the line ends, and add a byte order mark.
fn hash(text: &str) -> String {
    let text = text.trim_start_matches('\u{feff}').trim_end();
    Fingerprint::of(text.replace("\r\n", "\n")).short()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bundle_is_known_however_it_is_saved_and_an_edit_shows() {
        let bundle = sealed("fn main() {\n}");
        assert_eq!(bundle.len(), "fn main() {\n}".len() + ROOM);
        for saved in [&bundle, &bundle.replace('\n', "\r\n"), &format!("\u{feff}{bundle}\n")] {
            assert!(is_bundle(saved) && is_unchanged_bundle(saved), "{saved}");
        }
        for edited in [bundle.replace("{\n}", "{}"), format!("{bundle}fn more() {{}}")] {
            assert!(is_bundle(&edited) && !is_unchanged_bundle(&edited), "{edited}");
        }
        assert!(!is_bundle("// judge bundle a --copy\nfn main() {}"));
    }
}
