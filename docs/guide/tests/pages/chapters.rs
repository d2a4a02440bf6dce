//! What every chapter has, from its first lines to its last.

use crate::{files, lessons};
use itertools::Itertools;
use pretty_assertions::assert_eq;
use std::collections::BTreeMap;

/// The text of each chapter, by its number.
fn chapters() -> BTreeMap<u32, String> {
    let mut chapters = BTreeMap::new();
    for (path, page) in files("docs/guide", "md") {
        let name = path.file_name().unwrap().to_str().unwrap();
        if let Ok(number) = name.split('-').next().unwrap().parse() {
            chapters.insert(number, page);
        }
    }
    chapters
}

/// From below a heading to the next one.
fn section<'a>(page: &'a str, heading: &str) -> &'a str {
    let below = page.split_once(&format!("\n## {heading}\n")).map_or("", |(_, below)| below);
    below.split("\n## ").next().unwrap()
}

/// All that a reader sees who opens no fold.
fn in_the_open(page: &str) -> String {
    page.split("<details>").map(|part| part.rsplit("</details>").next().unwrap()).collect()
}

#[test]
fn each_chapter_starts_with_what_it_needs_and_teaches() {
    for (number, page) in chapters() {
        let below_the_title = page.split("\n\n").nth(1).unwrap();
        assert!(below_the_title.starts_with("- **You need:** "), "chapter {number}");
        assert!(below_the_title.contains("\n- **You will learn:** "), "chapter {number}");
    }
}

#[test]
fn each_chapter_asks_two_or_three_questions_and_folds_their_answers() {
    for (number, page) in chapters() {
        let questions = section(&page, "Check yourself");
        let asked = in_the_open(questions).lines().filter(|line| line.starts_with("**")).count();
        assert!((2..=3).contains(&asked), "chapter {number} has {asked}");
        assert_eq!(questions.matches("<summary>Answer<").count(), asked, "chapter {number}");
        // Markdown would show the answer `6. The inverse is 9` as the sixth item of a list.
        let starts_a_list = |line: &&str| {
            line.split_once(". ").is_some_and(|(start, _)| start.parse::<u64>().is_ok())
        };
        assert_eq!(questions.lines().find(starts_a_list), None);
    }
}

#[test]
fn each_chapter_ends_with_its_lessons_in_order() {
    let course = lessons().into_iter().map(|it| (it.number.chapter, it.id)).collect_vec();
    let mut listed = Vec::new();
    for (number, page) in chapters() {
        for link in section(&page, "Try these").split("problems/src/bin/").skip(1) {
            listed.push((number, link.split_once(".rs").unwrap().0.to_owned()));
        }
    }
    assert_eq!(listed, course);
}

#[test]
fn a_heading_or_a_fold_names_only_lessons_of_the_course() {
    let numbers = lessons().iter().map(|lesson| lesson.number.to_string()).collect_vec();
    for (number, page) in chapters() {
        let is_title = |line: &&str| line.starts_with("## ") || line.starts_with("<summary>");
        for title in page.lines().filter(is_title) {
            let Some((_, named)) = title.split_once(" lesson") else { continue };
            let words = named.split([' ', ',', ')', '<']);
            for lesson in words.filter(|word| word.contains('.')) {
                assert!(numbers.contains(&lesson.into()), "chapter {number}: {title}");
            }
        }
    }
}

#[test]
fn these_answers_are_folded_away() {
    let chapters = chapters();
    for (number, answer) in [
        (1, "gaps are 1 and 2"),
        (1, "every other 2 x 2 block"),
        (2, "twice as many attacking pairs as blocks"),
        (4, "3m >= x + y"),
        (4, "a corner and its diagonal neighbour"),
        (5, "let one_colour"),
        (11, "28k - 20"),
        (11, "the height h of one upright move"),
        (11, "(1, 3), (3, 3), (5, 3)"),
        (11, "will do"),
        (12, "c + c / 2"),
        (12, "jumps to black's goal"),
        (12, "The hunter leads the race"),
    ] {
        let page = &chapters[&number];
        assert!(page.contains(answer) && !in_the_open(page).contains(answer), "{answer}");
    }
}

#[test]
fn each_chapter_links_to_two_or_three_problems_without_a_knight() {
    for (number, page) in chapters().range(1..) {
        let is_problem = |line: &&str| line.starts_with("- [") && line.contains("](https://");
        let links = section(page, "Without a knight").lines().filter(is_problem).count();
        assert!((2..=3).contains(&links), "chapter {number} has {links}");
    }
}
