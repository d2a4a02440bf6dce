//! What a file's path says of the case that it belongs to.

use super::words::{Family, Mention, Role, Word, is_number, mentions};
use std::path::Path;

/// Stands for the word in a pattern. No path has this character.
const BLANK: &str = "\0";

/// With any other, as in `1.in.bak` or `input1.png`, a word in the name does not make a case.
const DATA_EXTENSIONS: [&str; 4] = ["", "txt", "dat", "data"];

/// Where a path has its word. Pairs are made in this order, so `all_in.in` goes with `all_in.out`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    /// `1.in`, `1.in.txt` and `a.in1`.
    Extension,
    /// `in/1.txt`.
    Folder,
    /// `01` and `01.a`, where the input has no word at all.
    Polygon,
    /// `input1.txt` and `test_in_1.txt`.
    Name,
    /// `input1.in` and `output1.out`.
    Several,
}

/// One way to read a path as half of a case. `check_in_input1.txt` can be read in several.
pub struct Half {
    pub place: Place,
    pub word: Word,
    /// The path without its word. It is the same for both halves of a case.
    pub pattern: String,
    pub case: String,
    /// For an input, the path that a new answer gets.
    pub answer: String,
    /// It is a case even with no other half. `input.txt` is more often somebody's scratch file.
    pub counts_alone: bool,
}

/// A path such as `secret/1.in`, taken apart.
struct Name<'a> {
    path: &'a str,
    /// With its final slash.
    folder: &'a str,
    file: &'a str,
    stem: &'a str,
    extension: &'a str,
    mentions: Vec<Mention>,
    /// Another file in its folder has the same stem.
    has_twin: bool,
}

/// Every way to read `path`. For a file that pairs with none, the first is the best.
pub fn halves(path: &str, has_twin: bool) -> Vec<Half> {
    let (folder, file) = split_after_slash(path);
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    let name = Name { path, folder, file, stem, extension, mentions: mentions(path), has_twin };

    let mut halves = Vec::from_iter(name.by_folder());
    if let Some((mention, tail)) = name.word_in_extension() {
        halves.push(name.by_extension(mention, tail));
        halves.extend(name.by_all_words(mention.word.role));
        return halves;
    }
    if name.is_data() {
        halves.extend(name.mentions.iter().map(|mention| name.by_one_word(mention)));
        halves.extend(name.by_all_words(Role::Input));
        halves.extend(name.by_all_words(Role::Answer));
    }
    halves.extend(name.as_polygon());
    halves
}

impl Name<'_> {
    /// The word of `1.in`, `1.in.txt` or `a.in1`, and what follows it.
    fn word_in_extension(&self) -> Option<(&Mention, &str)> {
        let last = self.mentions.last()?;
        let (before, tail) = (&self.path[..last.span.start], &self.path[last.span.end..]);
        let is_the_end = tail.is_empty() || is_number(tail) || tail.eq_ignore_ascii_case(".txt");
        if before.ends_with('.') && is_the_end { Some((last, tail)) } else { None }
    }

    fn by_extension(&self, mention: &Mention, tail: &str) -> Half {
        let (word, stem) = (mention.word, &self.path[..mention.span.start - ".".len()]);
        let mut half = Half {
            place: Place::Extension,
            word,
            pattern: self.pattern([mention]),
            case: stem.into(),
            answer: self.with(mention, word.in_role(Role::Answer)),
            counts_alone: word.family == Family::Short || self.is_a_numbered_input(word),
        };
        if is_number(tail) {
            half.case = format!("{stem}.{tail}");
            half.answer = self.with(mention, "ans");
        }
        half
    }

    /// The folder says which half it is, so the two files may differ in their extensions.
    fn by_folder(&self) -> Option<Half> {
        let (above, parent) = split_after_slash(self.folder.trim_end_matches('/'));
        let span = above.len()..above.len() + parent.len();
        let word = self.mentions.iter().find(|mention| mention.span == span)?.word;
        // `in/1.in` beside `in/1.out` is a pair by itself, and `in/notes.md` is no case.
        let fits = match self.word_in_extension() {
            Some((own, tail)) if ["in", "ans", "out"].contains(&own.word.text) => {
                own.word == word && tail.is_empty() && !self.has_twin
            }
            _ => !is_no_case(self.file) && (self.is_txt() || !self.has_twin),
        };
        // `input/output1.txt` is an answer, but `in/all_out.txt` is an input.
        let disagrees =
            |other: &Mention| other.span.start > span.end && other.word.role != word.role;
        if !fits || word.family != Family::Short && self.mentions.iter().any(disagrees) {
            return None;
        }
        let case = format!("{above}{}", self.after_long_word().unwrap_or(self.stem));
        let answers = word.in_role(Role::Answer);
        Some(Half {
            place: Place::Folder,
            word,
            pattern: case.clone(),
            case,
            answer: format!("{above}{answers}/{}", self.file.replace(".in", ".out")),
            counts_alone: word.family == Family::Short
                || self.is_txt() && self.is_a_numbered_input(word),
        })
    }

    /// The case is named after its input.
    fn by_one_word(&self, mention: &Mention) -> Half {
        let word = mention.word;
        let is_in_the_file = mention.span.start >= self.folder.len();
        let is_first = mention.span.start == self.folder.len();
        let mut half = Half {
            place: Place::Name,
            word,
            pattern: self.pattern([mention]),
            case: self.without_extension(&self.with(mention, word.in_role(Role::Input))),
            answer: self.with(mention, word.in_role(Role::Answer)),
            counts_alone: is_in_the_file && self.is_a_numbered_input(word)
                || is_first && self.after_long_word().is_some(),
        };
        if word.family == Family::Letter {
            half.case = format!("{}{}", self.folder, self.extension);
            half.counts_alone = true;
        }
        half
    }

    fn by_all_words(&self, role: Role) -> Option<Half> {
        let all = || self.mentions.iter().filter(|mention| mention.word.role == role);
        let last = all().next_back()?;
        Some(Half {
            place: Place::Several,
            word: last.word,
            pattern: self.pattern(all()),
            case: self.without_extension(self.path),
            answer: self.with(last, last.word.in_role(Role::Answer)),
            counts_alone: false,
        })
    }

    fn as_polygon(&self) -> Option<Half> {
        let word = match self.extension {
            "" => Word { text: "", role: Role::Input, family: Family::Other },
            "a" => Word { text: "a", role: Role::Answer, family: Family::Other },
            _ => return None,
        };
        if !is_number(self.stem) && !self.has_twin {
            return None;
        }
        let case = format!("{}{}", self.folder, self.stem);
        let (pattern, answer) = (case.clone(), format!("{case}.a"));
        Some(Half { place: Place::Polygon, word, pattern, case, answer, counts_alone: true })
    }

    /// The path with another word in the place of this one.
    fn with(&self, mention: &Mention, other: &str) -> String {
        let mut path = self.path.to_owned();
        path.replace_range(mention.span.clone(), other);
        path
    }

    fn pattern<'a>(&self, blanked: impl IntoIterator<Item = &'a Mention>) -> String {
        let (mut pattern, mut done) = (String::new(), 0);
        for mention in blanked {
            pattern += &self.path[done..mention.span.start];
            pattern += BLANK;
            done = mention.span.end;
        }
        pattern += &self.path[done..];
        if self.is_txt() {
            let extension = pattern.len() - self.extension.len();
            pattern[extension..].make_ascii_lowercase();
        }
        pattern
    }

    /// The `.1` of `input.1` is the case's number, and stays.
    fn without_extension(&self, path: &str) -> String {
        let stem = path.strip_suffix(&format!(".{}", self.extension));
        stem.filter(|_| !is_number(self.extension)).unwrap_or(path).into()
    }

    /// The `1` of `input1.txt` or `output1.txt`.
    fn after_long_word(&self) -> Option<&str> {
        let first = self.mentions.iter().find(|mention| mention.span.start == self.folder.len())?;
        let rest = self.stem.get(first.span.len()..)?;
        let fits = first.word.family == Family::Long && self.is_txt() && !rest.is_empty();
        if fits { Some(rest) } else { None }
    }

    fn is_a_numbered_input(&self, word: Word) -> bool {
        word.role == Role::Input && self.file.contains(|letter: char| letter.is_ascii_digit())
    }

    fn is_txt(&self) -> bool {
        self.extension.eq_ignore_ascii_case("txt")
    }

    fn is_data(&self) -> bool {
        is_number(self.extension) || DATA_EXTENSIONS.contains(&&*self.extension.to_lowercase())
    }
}

fn split_after_slash(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

/// Tells whether the end of a file's name, such as `_1.in`, makes it an input or an answer.
pub fn names_a_half(ending: &str) -> bool {
    halves(ending, false).iter().any(|half| half.place != Place::Polygon)
}

pub fn looks_like_a_case(file: &Path) -> bool {
    const WORDS: [&str; 14] = [
        "in", "inp", "input", "out", "output", "ans", "answer", "expected", "exp", "sol", "ok",
        "test", "sample", "case",
    ];
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut words = name.split(|letter: char| !letter.is_alphabetic());
    let is_named_so = name.starts_with(|letter: char| letter.is_ascii_digit())
        || words.any(|word| WORDS.contains(&word));
    !file.exists() || is_named_so && !is_no_case(&name)
}

/// Source files, and what a Kattis package says about its cases.
pub fn is_no_case(name: &str) -> bool {
    let endings = [".rs", ".py", ".cpp", ".md", ".sh", ".desc", ".hint", ".interaction"];
    endings.iter().any(|ending| name.ends_with(ending))
}
