//! The words for an input and for an answer, and where a path has them.

use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Input,
    Answer,
}

/// Words that usually go together. `input1.txt` takes `output1.txt` before it takes `ans1.txt`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Family {
    Long,
    Short,
    /// Only in USACO's `I.1` and `O.1`.
    Letter,
    Other,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Word {
    pub text: &'static str,
    pub role: Role,
    pub family: Family,
}

/// In order of preference: beside a `.ans`, a `.out` is usually what some program printed.
pub const WORDS: [Word; 11] = [
    Word { text: "in", role: Role::Input, family: Family::Short },
    Word { text: "inp", role: Role::Input, family: Family::Short },
    Word { text: "input", role: Role::Input, family: Family::Long },
    Word { text: "i", role: Role::Input, family: Family::Letter },
    Word { text: "ans", role: Role::Answer, family: Family::Short },
    Word { text: "answer", role: Role::Answer, family: Family::Other },
    Word { text: "expected", role: Role::Answer, family: Family::Other },
    Word { text: "expected_output", role: Role::Answer, family: Family::Other },
    Word { text: "out", role: Role::Answer, family: Family::Short },
    Word { text: "output", role: Role::Answer, family: Family::Long },
    Word { text: "o", role: Role::Answer, family: Family::Letter },
];

impl Word {
    /// Its place in the order of preference.
    pub fn rank(self) -> usize {
        WORDS.iter().take_while(|word| **word != self).count()
    }

    /// Itself if it has this role, or else its usual partner.
    pub fn in_role(self, role: Role) -> &'static str {
        match (self.family, role) {
            _ if self.role == role => self.text,
            (Family::Short, Role::Input) => "in",
            (Family::Short, Role::Answer) => "out",
            (Family::Letter, Role::Input) => "I",
            (Family::Letter, Role::Answer) => "O",
            (_, Role::Input) => "input",
            (_, Role::Answer) => "output",
        }
    }

    /// A long word may touch other letters, as in `inputA.txt`. The `in` of `main` is no word.
    fn stands_between(self, before: &str, after: &str) -> bool {
        match self.family {
            Family::Long | Family::Other => true,
            Family::Short => {
                !before.ends_with(char::is_alphabetic) && !after.starts_with(char::is_alphabetic)
            }
            Family::Letter => {
                let starts_the_name = before.is_empty() || before.ends_with('/');
                starts_the_name && after.strip_prefix('.').is_some_and(is_number)
            }
        }
    }
}

/// A word, and the bytes of a path that spell it.
pub struct Mention {
    pub word: Word,
    pub span: Range<usize>,
}

/// The words in a path, from left to right and in either letter case.
pub fn mentions(path: &str) -> Vec<Mention> {
    let path = path.to_ascii_lowercase();
    let mut found: Vec<Mention> = Vec::new();
    for (start, _) in path.char_indices() {
        if found.last().is_some_and(|last| start < last.span.end) {
            continue;
        }
        let (before, rest) = path.split_at(start);
        let is_here = |word: &Word| {
            rest.strip_prefix(word.text).is_some_and(|after| word.stands_between(before, after))
        };
        if let Some(word) = WORDS.into_iter().filter(is_here).max_by_key(|word| word.text.len()) {
            found.push(Mention { word, span: start..start + word.text.len() });
        }
    }
    found
}

pub fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
