//! The pages: their figures are current, their code runs, their links hold, and they teach the
//! whole course in its order.

mod chapters;
mod code;
mod figures;
mod links;

use judge_kit::judges::Judges;
use judge_kit::settings::{Lesson as Number, Settings};
use std::fs;
use std::path::{Path, PathBuf};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// Each file's path and text.
fn files(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let folder = root().join(folder);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|found| found == extension));
    let files: Vec<_> =
        paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect();
    assert!(!files.is_empty());
    files
}

struct Lesson {
    number: Number,
    id: String,
    source: String,
}

/// The course in its order.
fn lessons() -> Vec<Lesson> {
    let judges = Judges::load("".as_ref()).unwrap();
    let mut lessons = Vec::new();
    for (path, source) in files("problems/src/bin", "rs") {
        // Whatever else is here is the user's own, and may be half written.
        if let Ok(Settings { lesson: Some(number), .. }) = Settings::parse(&source, &judges) {
            let id = path.file_stem().unwrap().to_str().unwrap().into();
            lessons.push(Lesson { number, id, source });
        }
    }
    lessons.sort_by_key(|lesson| lesson.number);
    lessons
}
