//! One input and its answer, wherever they came from.

use crate::check::Check;
use crate::scratch::file_of;
use crate::text;
use anyhow::{Context, Result, ensure};
use std::fs::File;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Clone, Debug)]
pub struct TestCase {
    pub name: String,
    pub input: Option<Data>,
    pub answer: Option<Data>,
    /// Where a missing answer belongs, if in a file.
    pub answer_file: Option<PathBuf>,
    /// Files that may have been meant as that answer.
    pub near_misses: Vec<PathBuf>,
    /// A comparison and a time limit of its own, which win over the problem's.
    pub check: Option<Check>,
    pub time_limit: Option<Duration>,
    /// How the tool that it comes from compares, for a problem whose rules do not say.
    pub usual_check: Option<Check>,
}

impl TestCase {
    pub fn new(name: impl Into<String>, input: Option<Data>, answer: Option<Data>) -> TestCase {
        TestCase {
            name: name.into(),
            input,
            answer,
            answer_file: None,
            near_misses: Vec::new(),
            check: None,
            time_limit: None,
            usual_check: None,
        }
    }

    /// A case that is in memory.
    pub fn of_text(
        name: &str,
        input: impl AsRef<[u8]>,
        answer: Option<impl AsRef<[u8]>>,
    ) -> TestCase {
        let answer = answer.map(|answer| Data::Text(answer.as_ref().into()));
        TestCase::new(name, Some(Data::Text(input.as_ref().into())), answer)
    }
}

#[derive(Clone, Debug)]
pub enum Data {
    File(PathBuf),
    Text(Vec<u8>),
}

impl Data {
    pub fn path(&self) -> Option<&Path> {
        match self {
            Data::File(path) => Some(path),
            Data::Text(_) => None,
        }
    }

    pub fn read(&self) -> Result<Vec<u8>> {
        match self {
            Data::File(path) => text::read(path),
            Data::Text(text) => Ok(text.clone()),
        }
    }

    pub(crate) fn size(&self) -> u64 {
        match self {
            Data::File(path) => path.metadata().map_or(0, |metadata| metadata.len()),
            Data::Text(text) => text.len() as u64,
        }
    }

    /// The data as a judge would give it: in UTF-8, with no byte order mark.
    pub(crate) fn open(&self) -> Result<File> {
        let Data::File(path) = self else { return file_of(&self.read()?) };
        text::note_as_read(path);
        ensure!(path.is_file(), "{} is not a file", path.display());
        let mut file =
            File::open(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut start = Vec::new();
        (&file).take(3).read_to_end(&mut start)?;
        if text::has_byte_order_mark(&start) {
            return file_of(&self.read()?);
        }
        file.rewind()?;
        Ok(file)
    }
}
