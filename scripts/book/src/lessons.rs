//! A lesson's page: its task in the open, and its hints, editorial and solution folded away.

use crate::pages::Pages;
use crate::{add_below, fenced, generated, links};
use anyhow::{Context, Result, bail};
use itertools::Itertools;
use judge_kit::judges::Judges;
use judge_kit::lesson::{GUIDE, LessonText, markdown};
use judge_kit::settings::{Lesson as Number, Settings};
use judge_kit::text;
use mdbook_preprocessor::book::{Book, BookItem, Chapter};
use std::fs;
use std::path::{Path, PathBuf};

const PACKAGE: &str = "problems";
const SOLUTIONS: &str = "problems/src/bin";

struct Lesson {
    number: Number,
    id: String,
    /// From the repository's root.
    file: PathBuf,
    settings: Settings,
    text: LessonText,
}

/// Lesson 3.2 goes below the chapter whose file's name starts with `3-`.
pub fn add_to_chapters(book: &mut Book, root: &Path, pages: &mut Pages) -> Result<()> {
    for lesson in course(root)? {
        let start = format!("guide/{}-", lesson.number.chapter);
        let Some(chapter) = chapter_at(book, &start) else {
            bail!("lesson {} has no chapter: docs/SUMMARY.md lists no {start}*.md", lesson.number);
        };
        let chapter_file = pages.file_of(chapter.path.as_ref().context("a chapter has a page")?);
        let to_chapter =
            format!("[{}]({})", chapter.name, links::between(&lesson.file, &chapter_file));
        let page = PathBuf::from(format!("lessons/{}.md", lesson.id));
        add_below(chapter, generated(&lesson.title(), lesson.page(&to_chapter)?, page.clone()));
        pages.add(lesson.file, page);
    }
    Ok(())
}

fn chapter_at<'a>(book: &'a mut Book, start: &str) -> Option<&'a mut Chapter> {
    for item in &mut book.items {
        if let BookItem::Chapter(chapter) = item
            && chapter
                .path
                .as_ref()
                .is_some_and(|page| links::with_slashes(page).starts_with(start))
        {
            return Some(chapter);
        }
    }
    None
}

/// The lessons in their order.
fn course(root: &Path) -> Result<Vec<Lesson>> {
    let judges = Judges::load(root)?;
    let mut lessons = Vec::new();
    for entry in fs::read_dir(root.join(SOLUTIONS)).context(SOLUTIONS)? {
        let file = Path::new(SOLUTIONS).join(entry?.file_name());
        let source = root.join(&file);
        // Whatever else is here is the user's own, and may be half written.
        let is_lesson = text::read_string(&source).is_ok_and(|text| text.contains("//! - lesson:"));
        if !is_lesson || file.extension().is_none_or(|ending| ending != "rs") {
            continue;
        }
        let settings = Settings::read(&source, &judges)?;
        let Some(number) = settings.lesson else { continue };
        let id = file.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let text = LessonText::read(&id, &source, &root.join(PACKAGE))?;
        lessons.push(Lesson { number, id, file, settings, text });
    }
    lessons.sort_by_key(|lesson| lesson.number);
    Ok(lessons)
}

impl Lesson {
    fn title(&self) -> String {
        format!("{} {}", self.number, self.settings.title.as_ref().unwrap_or(&self.id))
    }

    fn page(&self, to_chapter: &str) -> Result<String> {
        let Lesson { number, id, settings, text, .. } = self;
        let problem = match &settings.url {
            Some(url) => format!("[{id}](<{url}>)"),
            None => id.clone(),
        };
        let (seconds, megabytes) =
            (settings.rules.time().as_secs_f64(), settings.rules.memory_mb());
        let mut page = format!(
            "# {}\n\n{problem} · {seconds} s · {megabytes} MB · read first: {to_chapter}\n\n{}\n\n",
            self.title(),
            self.task().trim_end()
        );

        page += "## Try it\n\n";
        page += &format!("The first command creates `{SOLUTIONS}/my-{id}.rs`. ");
        page += "Write your attempt there, and the second judges it.\n\n";
        page += &fenced("sh", &format!("cargo judge practice {number}\ncargo judge test my-{id}"));

        page += "\n## If you are stuck\n\n";
        for (count, hint) in (1..).zip(text.hints(settings.technique.as_deref())?) {
            page += &folded(&format!("Hint {count}: {}", hint.title.to_lowercase()), &hint.text);
        }
        page += &folded("The editorial", &self.editorial());
        page += &folded("The solution", &fenced("rust", &text.code));
        Ok(page)
    }

    /// Without the title and the settings, which name the technique.
    fn task(&self) -> String {
        let header = markdown(&self.text.task);
        let is_above_the_task =
            |line: &&str| line.is_empty() || line.starts_with("# ") || line.starts_with("- ");
        let mut task = header.lines().skip_while(is_above_the_task).join("\n");
        for part in ["Input:", "Output:", "Constraints:"] {
            task = task.replacen(&format!("\n\n{part}"), &format!("\n\n**{part}**"), 1);
        }
        let (input, output) = match self.settings.rules.interactor {
            Some(_) => ("The interactor's lines", "Your lines"),
            None => ("Input", "Output"),
        };
        // The example is two blocks, one straight after the other.
        task = task.replacen("## Example\n\n```", &format!("## Example\n\n{input}:\n\n```"), 1);
        task.replacen("```\n\n```", &format!("```\n\n{output}:\n\n```"), 1)
    }

    fn editorial(&self) -> String {
        let Settings { technique, complexity, .. } = &self.settings;
        let mut editorial = String::new();
        for (name, value) in [("Technique", technique), ("Time", complexity)] {
            if let Some(value) = value {
                editorial += &format!("**{name}:** {value}. ");
            }
        }
        let lines = self.text.editorial.lines().filter(|line| !line.starts_with(GUIDE)).join("\n");
        let prose = markdown(&lines).replacen("\n\nPitfall:", "\n\n**Pitfall:**", 1);
        format!("{}\n\n{}", editorial.trim_end(), prose.trim())
    }
}

fn folded(title: &str, markdown: &str) -> String {
    format!("<details>\n<summary>{title}</summary>\n\n{}\n\n</details>\n\n", markdown.trim())
}
