//! The cases in a folder, by any of the usual ways to pair an input with its answer.

use crate::case::{Data, TestCase};
use anyhow::{Context, Result, ensure};
use itertools::Itertools;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use walkdir::WalkDir;

#[derive(Default)]
#[non_exhaustive]
pub struct Listing {
    /// In natural order.
    pub cases: Vec<TestCase>,
    /// Files that look like a part of a case, and are not one.
    pub unused: Vec<PathBuf>,
}

/// `samples/ID` in a package's folder, or in the nearest folder above that has `samples`.
pub fn folder(package: &Path, root: &Path, id: &str) -> PathBuf {
    let above = package.ancestors().take_while(|dir| dir.starts_with(root));
    let samples = above.map(|dir| dir.join("samples")).find(|samples| samples.is_dir());
    samples.unwrap_or_else(|| root.join("samples")).join(id)
}

/// What `folder` and its subfolders hold, linked ones too. A missing folder holds nothing.
pub fn list(folder: &Path) -> Result<Listing> {
    let files = files(folder).with_context(|| format!("cannot list {}", folder.display()))?;
    let is_called_in = folder.file_name().is_some_and(|name| name.eq_ignore_ascii_case("in"));
    let listing = pair_up(folder, files.clone());
    if !is_called_in || listing.cases.iter().any(|case| case.answer.is_some()) {
        return Ok(listing);
    }
    // It holds only inputs, so the answers are in a folder beside it.
    let mut files = files;
    for answers in ["ans", "out"] {
        files.extend(self::files(&folder.with_file_name(answers))?);
    }
    Ok(pair_up(&folder.with_file_name(""), files))
}

/// The cases that some files below `folder` make.
pub fn pair_up(folder: &Path, files: Vec<PathBuf>) -> Listing {
    let mut listing = Listing::default();
    let mut pairs: BTreeMap<(String, Style), Vec<(Role, PathBuf)>> = BTreeMap::new();
    let stems = files.iter().map(|file| file.with_extension("")).counts();
    for file in files {
        let relative = file.strip_prefix(folder).unwrap_or(&file);
        let relative = relative.iter().map(|part| part.to_string_lossy()).join("/");
        match classify(&relative, stems[&file.with_extension("")] > 1) {
            Some((name, style, role)) => pairs.entry((name, style)).or_default().push((role, file)),
            None if looks_like_a_case(&file) => listing.unused.push(file),
            None => {}
        }
    }
    let is_polygon = pairs.iter().all(|((_, style), _)| *style == Style::Polygon)
        || pairs.iter().any(|((_, style), files)| *style == Style::Polygon && files.len() > 1);
    for ((name, style), mut files) in pairs {
        files.sort();
        let mut take = |wanted: &[Role]| {
            files.iter().position(|(role, _)| wanted.contains(role)).map(|at| files.remove(at).1)
        };
        let (input, answer) = (take(&[Role::Input]), take(&[Role::Answer, Role::Output]));
        listing.unused.extend(files.into_iter().map(|(_, file)| file));
        // Alone, these are more often somebody's scratch files than half of a case.
        let is_scratch = match style {
            Style::Prefix => name.to_lowercase().ends_with("input"),
            Style::Polygon => !is_polygon,
            _ => false,
        };
        if is_scratch && (input.is_none() || answer.is_none()) {
            listing.unused.extend(input.or(answer));
            continue;
        }
        let answer_file = input.as_deref().map(|input| style.answer_file(input));
        let case = TestCase::new(name, input.map(Data::File), answer.map(Data::File));
        listing.cases.push(TestCase { answer_file, ..case });
    }
    listing
        .cases
        .sort_by(|a, b| natord::compare_ignore_case(&a.name, &b.name).then(a.name.cmp(&b.name)));
    listing
}

fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let (mut files, mut visited) = (Vec::new(), HashSet::new());
    if !folder.exists() {
        return Ok(files);
    }
    ensure!(folder.is_dir(), "it is not a folder");
    // Hidden files include the `._1.in` that macOS leaves in archives.
    let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
    let walk = walk.filter_entry(|entry| {
        let is_hidden = entry.depth() > 0 && entry.file_name().as_encoded_bytes().starts_with(b".");
        !is_hidden
            && (!entry.file_type().is_dir() || visited.insert(entry.path().canonicalize().ok()))
    });
    for entry in walk {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.push(entry.into_path()),
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => match error.path() {
                // A broken link fails when it is read, if it is part of a case.
                Some(link) if link.is_symlink() && !link.exists() => files.push(link.into()),
                _ => return Err(error.into()),
            },
        }
    }
    Ok(files)
}

/// In order of preference: beside a `.ans`, a `.out` is usually what some program printed.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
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
enum Style {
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
}

impl Style {
    fn answer_file(self, input: &Path) -> PathBuf {
        let name = input.file_name().unwrap_or_default().to_string_lossy();
        match self {
            Style::Extension => input.with_extension("out"),
            Style::BeforeTxt => input.with_extension("").with_extension("out.txt"),
            Style::Prefix => input.with_file_name(format!("output{}", &name["input".len()..])),
            Style::Folders => {
                input.with_file_name("").with_file_name("out").join(name.replace(".in", ".out"))
            }
            Style::Polygon => input.with_extension("a"),
            Style::Numbered => {
                let extension = input.extension().unwrap_or_default().to_string_lossy();
                input.with_extension(format!("ans{}", &extension["in".len()..]))
            }
        }
    }
}

/// The case that the file at `path` belongs to. A `twin` is a file beside it with the same stem.
fn classify(path: &str, has_twin: bool) -> Option<(String, Style, Role)> {
    let (folder, file) = path.split_at(path.rfind('/').map_or(0, |slash| slash + 1));
    let (stem, extension) = file.rsplit_once('.').unwrap_or((file, ""));
    let above = folder.trim_end_matches('/');
    let (above, parent) = above.split_at(above.rfind('/').map_or(0, |slash| slash + 1));
    let is_txt = extension.eq_ignore_ascii_case("txt");
    let after = |word: &str| {
        stem.get(..word.len())
            .filter(|start| is_txt && start.eq_ignore_ascii_case(word))
            .map(|_| &stem[word.len()..])
    };
    let before_txt = stem
        .rsplit_once('.')
        .filter(|_| is_txt)
        .and_then(|(stem, word)| Some((stem, Role::of(word)?)));
    let is_number = !stem.is_empty() && stem.bytes().all(|byte| byte.is_ascii_digit());
    let word = extension.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let numbered = Role::of(word).filter(|_| word != extension);
    // `in/1.in` beside `in/1.out` is a pair by itself, and `in/notes.md` is no case.
    let in_folder = Role::of(parent).filter(|&role| match Role::of(extension) {
        Some(own) => own == role && !has_twin,
        None => numbered.is_none() && !is_source(file) && (is_txt || !has_twin),
    });

    Some(if let Some((stem, role)) = before_txt {
        (format!("{folder}{stem}"), Style::BeforeTxt, role)
    } else if let Some(role) = in_folder {
        let number = after("input").or(after("output")).filter(|number| !number.is_empty());
        (format!("{above}{}", number.unwrap_or(stem)), Style::Folders, role)
    } else if let Some(role) = numbered {
        (format!("{folder}{stem}.{}", &extension[word.len()..]), Style::Numbered, role)
    } else if let Some(role) = Role::of(extension) {
        (format!("{folder}{stem}"), Style::Extension, role)
    } else if let Some(number) = after("input") {
        (format!("{folder}input{number}"), Style::Prefix, Role::Input)
    } else if let Some(number) = after("output") {
        (format!("{folder}input{number}"), Style::Prefix, Role::Output)
    } else if (is_number || has_twin) && ["", "a"].contains(&extension) {
        let role = if extension == "a" { Role::Answer } else { Role::Input };
        (format!("{folder}{stem}"), Style::Polygon, role)
    } else {
        return None;
    })
}

fn looks_like_a_case(file: &Path) -> bool {
    const WORDS: [&str; 15] = [
        "in",
        "inp",
        "input",
        "out",
        "output",
        "ans",
        "answer",
        "expected",
        "exp",
        "sol",
        "ok",
        "test",
        "sample",
        "case",
        "interaction",
    ];
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut words = name.split(|letter: char| !letter.is_alphabetic());
    let is_named_so = name.starts_with(|letter: char| letter.is_ascii_digit())
        || words.any(|word| WORDS.contains(&word));
    !file.exists() || is_named_so && !is_source(&name)
}

fn is_source(name: &str) -> bool {
    [".rs", ".py", ".cpp", ".md", ".sh"].iter().any(|extension| name.ends_with(extension))
}
