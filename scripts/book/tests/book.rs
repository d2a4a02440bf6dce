//! The finished book's pages, from the real repository and from small made-up ones.

use itertools::Itertools;
use mdbook_preprocessor::book::{Book, BookItem, Chapter};
use pretty_assertions::assert_eq;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const LESSON: &str = "\
//! # Sum
//!
//! - technique: adding up
//! - time-limit: 1.5 s
//! - lesson: 1.1
//!
//! Add two numbers.
//!
//! Input: Both.
//!
//! ## Example
//!
//! ```text
//! 1 2
//! ```
//!
//! ```text
//! 3
//! ```
//!
//! ## Editorial
//!
//! Use a plus.
//!
//! Pitfall: overflow.
//!
//! Guide: docs/guide/1-sums.md

fn main() {}
";

/// Completes a book of the `listed` pages, and gives the text of each page that it then has.
fn book_of(root: &Path, listed: &[&str]) -> Result<BTreeMap<PathBuf, String>, String> {
    let mut book = Book::new();
    for page in listed {
        let content = fs::read_to_string(root.join("docs").join(page)).unwrap();
        book.push_item(BookItem::Chapter(Chapter::new("A chapter", content, page, Vec::new())));
    }
    knights_book::complete(&mut book, root).map_err(|error| format!("{error:#}"))?;
    Ok(book.chapters().map(|page| (page.path.clone().unwrap(), page.content.clone())).collect())
}

/// A repository with one lesson, whose chapter is `chapter`, and with `others` besides.
fn small_book(chapter: &str, others: &[(&str, &str)]) -> Result<BTreeMap<PathBuf, String>, String> {
    let root = tempfile::tempdir().unwrap();
    let files = [
        ("README.md", "[Start](docs/guide/1-sums.md#top)"),
        ("docs/guide/1-sums.md", chapter),
        ("problems/src/bin/sum.rs", LESSON),
    ];
    for (file, text) in files.iter().chain(others) {
        fs::create_dir_all(root.path().join(file).parent().unwrap()).unwrap();
        fs::write(root.path().join(file), text).unwrap();
    }
    book_of(root.path(), &["../README.md", "guide/1-sums.md"])
}

#[test]
fn a_lesson_shows_its_task_and_folds_the_rest() {
    let hints = "Question: Which sign?\n\nInsight: A\nplus.\n\nTrap: Large numbers.\n";
    let pages = small_book("", &[("problems/practice/sum.md", hints)]).unwrap();
    assert_eq!(pages[Path::new("lessons/sum.md")].trim_end(), include_str!("sum.md").trim_end());
}

#[test]
fn with_no_practice_page_the_hints_come_from_the_editorial() {
    let pages = small_book("", &[]).unwrap();
    let page = &pages[Path::new("lessons/sum.md")];
    assert!(page.contains("<summary>Hint 3: the pitfall</summary>\n\noverflow.\n"), "{page}");
}

#[test]
fn links_lead_to_the_books_pages() {
    let others = [("lib/a.rs", "/// ```\nfn a() {}\n"), ("docs/guide/a.svg", "")];
    for (written, in_the_book) in [
        ("[a](../../problems/src/bin/sum.rs)", "[a](../lessons/sum.md)"),
        ("[`a`](../../README.md#b)", "[`a`](../index.md#b)"),
        ("| a |\n|---|\n| [a](../../lib/a.rs) |", "| a |\n|---|\n| [a](../source/lib/a.rs.md) |"),
        ("[the library](../../lib)", "the library (`lib`)"),
        ("![a](./a.svg)", "![a](a.svg)"),
        ("[a](#b) [a](https://example.com/a.md)", "[a](#b) [a](https://example.com/a.md)"),
        ("`[a](not-a-link)`", "`[a](not-a-link)`"),
    ] {
        assert_eq!(
            small_book(written, &others).unwrap()[Path::new("guide/1-sums.md")],
            in_the_book
        );
    }
    let pages = small_book("[a](../../lib/a.rs)", &others).unwrap();
    assert_eq!(pages[Path::new("index.md")], "[Start](guide/1-sums.md#top)");
    let shown = "# lib/a.rs\n\n````rs\n/// ```\nfn a() {}\n````\n";
    assert_eq!(pages[Path::new("source/lib/a.rs.md")], shown);
}

#[test]
fn a_dead_link_is_an_error_with_its_place() {
    let error = small_book("\n[a](gone.md)", &[]).unwrap_err();
    assert_eq!(error, "docs/guide/1-sums.md: line 2: gone.md: there is no such file");
    let error = small_book("[a](../b.md)", &[("docs/b.md", "")]).unwrap_err();
    assert!(error.ends_with("line 1: ../b.md: docs/SUMMARY.md does not list that page"), "{error}");
}

#[test]
fn a_lesson_needs_its_chapter() {
    let later = LESSON.replace("lesson: 1.1", "lesson: 13.1");
    let error = small_book("", &[("problems/src/bin/later.rs", &later)]).unwrap_err();
    assert_eq!(error, "lesson 13.1 has no chapter: docs/SUMMARY.md lists no guide/13-*.md");
}

#[test]
fn attempts_and_other_files_get_no_page() {
    let others = [
        ("problems/src/bin/my-sum.rs", "//! - time-limit: half written"),
        ("problems/src/bin/sum.rs.bak", LESSON),
        ("problems/src/bin/mine/main.rs", ""),
    ];
    let pages = small_book("", &others).unwrap();
    let lessons = pages.keys().filter(|page| page.starts_with("lessons")).collect_vec();
    assert_eq!(lessons, [Path::new("lessons/sum.md")]);
}

#[test]
fn each_lesson_of_the_course_has_a_page_with_its_answer_folded() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let contents = fs::read_to_string(root.join("docs/SUMMARY.md")).unwrap();
    let listed = contents.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
    let pages = book_of(&root, &listed.collect_vec()).unwrap();

    let course = &pages[Path::new("guide/index.md")];
    assert!(course.contains("](../lessons/beecrowd-2808.md)"));
    for link in course.split("](../").skip(1).filter(|link| link.starts_with("lessons/")) {
        let page = &pages[Path::new(link.split_once(')').unwrap().0)];
        let (open, folded) = page.split_once("<details>").unwrap();
        for part in ["**Input:**", "**Constraints:**", "cargo judge practice "] {
            assert!(open.contains(part), "no {part} in {page}");
        }
        assert!(
            open.contains("```\n\nOutput:\n") || open.contains("```\n\nYour lines:\n"),
            "{page}"
        );
        for part in ["echnique:", "Pitfall:", "fn main()"] {
            assert!(folded.contains(part) && !open.contains(part), "{part} in {page}");
        }
    }
}
