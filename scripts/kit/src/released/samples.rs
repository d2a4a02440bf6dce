//! Cases as pairs of files.

use crate::case::{Data, TestCase};
use crate::listing::list;
use anyhow::{Result, ensure};
use std::path::{Path, PathBuf};

/// An input file and its answer file.
pub struct Case {
    pub name: String,
    pub input: Option<PathBuf>,
    pub answer: Option<PathBuf>,
}

/// The cases in `folder` and its subfolders, in natural order. Finding none is an error.
pub fn cases(folder: &Path) -> Result<Vec<Case>> {
    let cases = list(folder)?.cases;
    ensure!(!cases.is_empty(), "no samples: put NAME.in and NAME.out in {}", folder.display());
    let path = |data: Option<Data>| Some(data?.path()?.into());
    let case = |case: TestCase| Case {
        name: case.name,
        input: path(case.input),
        answer: path(case.answer),
    };
    Ok(cases.into_iter().map(case).collect())
}
