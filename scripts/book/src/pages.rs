//! Which page of the book stands for each file of the repository.

use anyhow::{Result, bail, ensure};
use mdbook_preprocessor::book::Chapter;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

/// The folder of the book's own pages. mdBook copies the other files in it, such as the figures.
const DOCS: &str = "docs";
/// The page that lists the source files.
pub const SOURCES: &str = "source/index.md";

/// A *file* is a path from the repository's root, and a *page* is one from the book's.
pub struct Pages {
    root: PathBuf,
    of_files: BTreeMap<PathBuf, PathBuf>,
    /// Files that are linked to, and have no page but one that shows their text.
    sources: BTreeSet<PathBuf>,
}

impl Pages {
    pub fn new(root: &Path) -> Pages {
        Pages { root: root.into(), of_files: BTreeMap::new(), sources: BTreeSet::new() }
    }

    pub fn add(&mut self, file: PathBuf, page: PathBuf) {
        self.of_files.insert(file, page);
    }

    /// Brings a page such as `../CHANGELOG.md` into the book, and makes a README its folder's index.
    pub fn add_written(&mut self, chapter: &mut Chapter) {
        let Some(listed) = &chapter.path else { return };
        let file = resolved(Path::new(DOCS), listed);
        let mut page = file.strip_prefix(DOCS).unwrap_or(&file).to_path_buf();
        if page.ends_with("README.md") {
            page.set_file_name("index.md");
        }
        chapter.path = Some(page.clone());
        self.add(file, page);
    }

    /// The file that a page was made from, which its links start from.
    pub fn file_of(&self, page: &Path) -> PathBuf {
        let mut files = self.of_files.iter().filter(|(_, known)| *known == page);
        files.next().expect("every page has been added").0.clone()
    }

    /// Where a link to `file` leads in the book. A folder has no page.
    pub fn page_for(&mut self, file: &Path) -> Result<Option<PathBuf>> {
        if let Some(page) = self.of_files.get(file) {
            return Ok(Some(page.clone()));
        }
        let on_disk = self.root.join(file);
        ensure!(on_disk.exists(), "there is no such file");
        if on_disk.is_dir() {
            return Ok(None);
        }
        match (file.strip_prefix(DOCS), file.extension().and_then(|ending| ending.to_str())) {
            (Ok(_), Some("md")) => bail!("{DOCS}/SUMMARY.md does not list that page"),
            (Ok(copied), Some("svg" | "png")) => Ok(Some(copied.into())),
            _ => {
                self.sources.insert(file.into());
                Ok(Some(source_page(file)))
            }
        }
    }

    /// Each file that [`page_for`](Pages::page_for) has promised to show, and its page.
    pub fn sources(&self) -> impl Iterator<Item = (&Path, PathBuf)> {
        self.sources.iter().map(|file| (file.as_path(), source_page(file)))
    }
}

/// `knights/src/lib.rs` is shown on `source/knights/src/lib.rs.md`.
fn source_page(file: &Path) -> PathBuf {
    let mut page = Path::new(SOURCES).with_file_name(file).into_os_string();
    page.push(".md");
    page.into()
}

/// `docs/guide` and `../../knights` give `knights`.
pub fn resolved(folder: &Path, relative: &Path) -> PathBuf {
    let mut path = folder.to_path_buf();
    for part in relative.components() {
        match part {
            Component::ParentDir if path.file_name().is_some() => _ = path.pop(),
            Component::CurDir => {}
            _ => path.push(part),
        }
    }
    path
}
