//! The texts of a lesson: its task, editorial and solution, and its hints in `practice/ID.md`.

use crate::text;
use anyhow::{Context, Result};
use itertools::Itertools;
use std::path::Path;

/// The heading in a lesson's header below which the answer is given away.
const EDITORIAL: &str = "//! ## Editorial";
/// How each hint starts on the page, and the title that it is given under.
const HINTS: [(&str, &str); 3] =
    [("Question:", "A question"), ("Insight:", "The insight"), ("Trap:", "The trap")];

/// How the editorial's line that names the lesson's chapter starts.
pub const GUIDE: &str = "//! Guide:";

pub struct LessonText {
    id: String,
    /// The header above the editorial, with its `//!` marks.
    pub task: String,
    /// The rest of the header, likewise.
    pub editorial: String,
    /// All that is below the header.
    pub code: String,
    /// A block of imports to start from, and then the hints.
    pub page: Option<String>,
}

pub struct Hint {
    pub title: &'static str,
    pub text: String,
}

impl LessonText {
    pub fn read(id: &str, source: &Path, package: &Path) -> Result<LessonText> {
        let whole = text::read_string(source)?;
        let mut lines = whole.lines().peekable();
        let header = lines.peeking_take_while(|line| line.starts_with("//!")).join("\n");
        let (task, editorial) = header
            .split_once(EDITORIAL)
            .with_context(|| format!("{} has no `{EDITORIAL}`", source.display()))?;
        let file = package.join("practice").join(format!("{id}.md"));
        Ok(LessonText {
            id: id.into(),
            task: task.into(),
            editorial: editorial.into(),
            code: lines.join("\n").trim().into(),
            page: if file.exists() { Some(text::read_string(&file)?) } else { None },
        })
    }

    /// Those of the page. With no page, they are the header's `technique` and parts of the editorial.
    pub fn hints(&self, technique: Option<&str>) -> Result<Vec<Hint>> {
        let Some(page) = &self.page else { return Ok(self.hints_from_the_editorial(technique)) };
        let mut hints = Vec::new();
        for (start, title) in HINTS {
            let text = paragraph(page, start).with_context(|| {
                format!("practice/{}.md has no paragraph that starts with `{start}`", self.id)
            })?;
            hints.push(Hint { title, text });
        }
        Ok(hints)
    }

    fn hints_from_the_editorial(&self, technique: Option<&str>) -> Vec<Hint> {
        let editorial = markdown(&self.editorial);
        let hints = [
            ("The technique", technique.map(String::from)),
            ("The insight", paragraph(&editorial, "")),
            ("The pitfall", paragraph(&editorial, "Pitfall:")),
        ];
        hints.into_iter().filter_map(|(title, text)| Some(Hint { title, text: text? })).collect()
    }
}

/// A part of a header without its `//!` marks.
pub fn markdown(header: &str) -> String {
    let texts = header.lines().map(|line| line.trim_start_matches("//!").trim_end());
    texts.map(|text| text.strip_prefix(' ').unwrap_or(text)).join("\n")
}

/// The rest of the first paragraph that starts with `start`, as one line.
fn paragraph(text: &str, start: &str) -> Option<String> {
    let rest =
        text.trim().split("\n\n").find_map(|paragraph| paragraph.trim().strip_prefix(start))?;
    Some(rest.split_whitespace().join(" "))
}
