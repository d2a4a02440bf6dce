//! What a file's name says of the case that it belongs to.

use std::path::{Path, PathBuf};

/// In order of preference: beside a `.ans`, a `.out` is usually what some program printed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Input,
    Answer,
    Output,
}

impl Role {
    fn of(word: &str) -> Option<Role> {
        match word.to_lowercase().as_str() {
            "in" => Some(Role::Input),
            "ans" => Some(Role::Answer),
            "out" => Some(Role::Output),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Style {
    /// `1.in` and `1.out`.
    Extension,
    /// `1.in.txt` and `1.out.txt`.
    BeforeTxt,
    /// `input1.txt` and `output1.txt`.
    Prefix,
    /// `in/1.txt` and `out/1.txt`.
    Folders,
    /// `01` and `01.a`.
    Polygon,
    /// `a.in1` and `a.ans1`.
    Numbered,
    /// USACO's `I.2` and `O.2`.
    Lettered,
}

impl Style {
    pub fn answer_file(self, input: &Path) -> PathBuf {
        let name = input.file_name().unwrap_or_default().to_string_lossy();
        match self {
            Style::Extension => input.with_extension("out"),
            Style::BeforeTxt => input.with_extension("").with_extension("out.txt"),
            Style::Prefix => input.with_file_name(format!("output{}", &name["input".len()..])),
            Style::Folders => {
                input.with_file_name("").with_file_name("out").join(name.replace(".in", ".out"))
            }
            Style::Polygon => input.with_extension("a"),
            Style::Lettered => input.with_file_name(format!("O{}", &name[1..])),
            Style::Numbered => {
                let extension = input.extension().unwrap_or_default().to_string_lossy();
                input.with_extension(format!("ans{}", &extension["in".len()..]))
            }
        }
    }
}

/// One of a case's files.
pub struct Half {
    pub case: String,
    pub style: Style,
    pub role: Role,
}

/// A path such as `secret/1.in`, taken apart.
struct Name<'a> {
    /// With its final slash.
    folder: &'a str,
    file: &'a str,
    stem: &'a str,
    extension: &'a str,
    /// Another file in its folder has the same stem.
    has_twin: bool,
}

/// The first style that `path` fits decides.
pub fn classify(path: &str, has_twin: bool) -> Option<Half> {
    let (folder, file) = split_after_slash(path);
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    let name = Name { folder, file, stem, extension, has_twin };
    let styles = [before_txt, in_folders, numbered, by_extension, by_prefix, lettered, polygon];
    styles.iter().find_map(|style| style(&name))
}

fn before_txt(name: &Name) -> Option<Half> {
    let (stem, word) = name.stem.rsplit_once('.')?;
    if name.is_txt() { name.half(stem, Style::BeforeTxt, Role::of(word)?) } else { None }
}

fn in_folders(name: &Name) -> Option<Half> {
    let (above, parent) = split_after_slash(name.folder.trim_end_matches('/'));
    let role = Role::of(parent)?;
    // `in/1.in` beside `in/1.out` is a pair by itself, and `in/notes.md` is no case.
    let fits = match Role::of(name.extension) {
        Some(own) => own == role && !name.has_twin,
        None => {
            numbered(name).is_none() && !is_no_case(name.file) && (name.is_txt() || !name.has_twin)
        }
    };
    if !fits {
        return None;
    }
    let stem = match name.after("input").or(name.after("output")) {
        Some(number) if !number.is_empty() => number,
        _ => name.stem,
    };
    Some(Half { case: format!("{above}{stem}"), style: Style::Folders, role })
}

fn numbered(name: &Name) -> Option<Half> {
    let (word, number) = name.extension.split_at(name.extension.find(char::is_numeric)?);
    if !is_number(number) {
        return None;
    }
    name.half(&format!("{}.{number}", name.stem), Style::Numbered, Role::of(word)?)
}

fn by_extension(name: &Name) -> Option<Half> {
    name.half(name.stem, Style::Extension, Role::of(name.extension)?)
}

fn by_prefix(name: &Name) -> Option<Half> {
    let (number, role) = match name.after("input") {
        Some(number) => (number, Role::Input),
        None => (name.after("output")?, Role::Output),
    };
    name.half(&format!("input{number}"), Style::Prefix, role)
}

fn lettered(name: &Name) -> Option<Half> {
    let role = match name.stem {
        "I" | "i" => Role::Input,
        "O" | "o" => Role::Output,
        _ => return None,
    };
    if is_number(name.extension) { name.half(name.extension, Style::Lettered, role) } else { None }
}

fn polygon(name: &Name) -> Option<Half> {
    let role = match name.extension {
        "" => Role::Input,
        "a" => Role::Answer,
        _ => return None,
    };
    if is_number(name.stem) || name.has_twin {
        name.half(name.stem, Style::Polygon, role)
    } else {
        None
    }
}

impl Name<'_> {
    fn half(&self, case: &str, style: Style, role: Role) -> Option<Half> {
        Some(Half { case: format!("{}{case}", self.folder), style, role })
    }

    fn is_txt(&self) -> bool {
        self.extension.eq_ignore_ascii_case("txt")
    }

    /// The `1` of `input1.txt`, for the word `input`.
    fn after(&self, word: &str) -> Option<&str> {
        let (start, rest) = self.stem.split_at_checked(word.len())?;
        if self.is_txt() && start.eq_ignore_ascii_case(word) { Some(rest) } else { None }
    }
}

fn split_after_slash(path: &str) -> (&str, &str) {
    path.split_at(path.rfind('/').map_or(0, |slash| slash + 1))
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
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
fn is_no_case(name: &str) -> bool {
    let endings = [".rs", ".py", ".cpp", ".md", ".sh", ".desc", ".hint", ".interaction"];
    endings.iter().any(|ending| name.ends_with(ending))
}
