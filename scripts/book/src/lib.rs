//! Makes a book of the repository's files, so that nothing is written twice.
//!
//! Every page is written for the repository, and links to files there. [`complete`] adds a page for
//! each lesson and for each other file that is linked to, and points the links at those pages.

mod lessons;
mod links;
mod pages;

use anyhow::{Context, Result};
use judge_kit::text;
use mdbook_preprocessor::book::{Book, BookItem, Chapter, SectionNumber};
use pages::{Pages, SOURCES};
use std::path::{Path, PathBuf};

/// `book` is what `docs/SUMMARY.md` lists, and `root` is the repository.
pub fn complete(book: &mut Book, root: &Path) -> Result<()> {
    let mut pages = Pages::new(root);
    book.for_each_chapter_mut(|chapter| pages.add_written(chapter));
    lessons::add_to_chapters(book, root, &mut pages)?;
    relink(&mut book.items, &mut pages)?;

    let number = SectionNumber::new(vec![book.items.len() as u32]);
    book.push_item(source_files(root, &pages, number)?);
    Ok(())
}

/// A list of the linked files, with a page below it for each.
fn source_files(root: &Path, pages: &Pages, number: SectionNumber) -> Result<Chapter> {
    let heading = String::from("# Source files\n\nThe book links to these files.\n\n");
    let mut list = generated("Source files", heading, SOURCES.into());
    list.number = Some(number);
    for (file, page) in pages.sources() {
        let language = file.extension().map_or("text".into(), |ending| ending.to_string_lossy());
        let (name, code) = (links::with_slashes(file), text::read_string(&root.join(file))?);
        let shown = format!("# {name}\n\n{}", fenced(&language, &code));
        list.content += &format!("- [{name}]({})\n", links::between(SOURCES.as_ref(), &page));
        add_below(&mut list, generated(&name, shown, page));
    }
    Ok(list)
}

fn add_below(parent: &mut Chapter, mut child: Chapter) {
    child.parent_names = vec![parent.name.clone()];
    // mdBook nests its contents by these numbers, even where it shows none.
    child.number = parent.number.clone();
    if let Some(number) = &mut child.number {
        number.push(parent.sub_items.len() as u32 + 1);
    }
    parent.sub_items.push(BookItem::Chapter(child));
}

fn relink(items: &mut [BookItem], pages: &mut Pages) -> Result<()> {
    for item in items {
        let BookItem::Chapter(chapter) = item else { continue };
        if let Some(page) = &chapter.path {
            let file = pages.file_of(page);
            chapter.content = links::for_the_book(&chapter.content, &file, page, pages)
                .with_context(|| links::with_slashes(&file))?;
        }
        relink(&mut chapter.sub_items, pages)?;
    }
    Ok(())
}

fn generated(name: &str, content: String, page: PathBuf) -> Chapter {
    Chapter { source_path: None, ..Chapter::new(name, content, page, Vec::new()) }
}

/// The fence is longer than any in the code.
fn fenced(language: &str, code: &str) -> String {
    let mut fence = String::from("```");
    while code.contains(&fence) {
        fence.push('`');
    }
    format!("{fence}{language}\n{}\n{fence}\n", code.trim_end())
}
