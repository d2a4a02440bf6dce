//! The pages: their figures are current, their code runs, their links hold, and they teach the
//! whole course in its order.

use clap::Parser;
use itertools::Itertools;
use judge_kit::judges::Judges;
use judge_kit::settings::Settings;
use knights_draw::command::Options;
use pretty_assertions::assert_eq;
use std::fs;
use std::path::{Path, PathBuf};

fn files(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_some_and(|found| found == extension));
    let files: Vec<_> =
        paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect();
    assert!(!files.is_empty());
    files
}

#[test]
fn the_figures_are_up_to_date() {
    for (path, figure) in files("docs/guide/figures", "svg") {
        let (_, rest) = figure.split_once("<desc>cargo ").unwrap();
        let (command, _) = rest.split_once("</desc>").unwrap();
        let drawn =
            Options::parse_from(command.split(' ')).draw(&format!("cargo {command}")).unwrap();
        assert!(drawn == figure, "run: cargo {command} > {}", path.display());
    }
}

#[test]
fn each_chapter_ends_with_its_lessons_in_order() {
    let judges = Judges::load("".as_ref()).unwrap();
    let lessons = files("problems/src/bin", "rs").into_iter().filter_map(|(path, source)| {
        Some((
            Settings::parse(&source, &judges).ok()?.lesson?,
            path.file_stem()?.to_str()?.to_owned(),
        ))
    });
    let course = lessons.sorted().map(|(lesson, id)| (lesson.chapter, id)).collect_vec();
    let mut listed = Vec::new();
    for (path, page) in files("docs/guide", "md") {
        let number =
            path.file_name().unwrap().to_str().unwrap().split('-').next().unwrap().parse::<u32>();
        let (Ok(chapter), Some((_, list))) = (number, page.split_once("## Try these")) else {
            continue;
        };
        let ids = list.split("problems/src/bin/").skip(1).filter_map(|rest| rest.split_once(".rs"));
        listed.extend(ids.map(|(id, _)| (chapter, id.to_owned())));
    }
    listed.sort_by_key(|(chapter, _)| *chapter);
    assert_eq!(listed, course);
}

#[test]
fn every_block_of_the_guide_is_a_doctest_or_a_picture() {
    for (path, chapter) in
        files("docs/guide", "md").into_iter().filter(|(path, _)| !path.ends_with("README.md"))
    {
        let fences: Vec<_> =
            chapter.lines().filter(|line| line.trim_start().starts_with("```")).collect();
        let is_included =
            include_str!("../lib.rs").contains(path.file_name().unwrap().to_str().unwrap());
        assert!(
            fences.chunks(2).all(|pair| is_included && ["```rust", "```text"].contains(&pair[0])),
            "{}",
            path.display()
        );
    }
}

/// An anchor is its heading in small letters, with dashes for spaces and no other marks.
fn has_heading(page: &std::path::Path, anchor: &str) -> bool {
    let page = std::fs::read_to_string(page).unwrap();
    page.lines().filter(|line| line.starts_with('#')).any(|heading| {
        let mut name = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        name.retain(|letter| letter.is_alphanumeric() || "-_".contains(letter));
        name == anchor
    })
}

#[test]
fn links_lead_somewhere() {
    for (path, page) in
        ["", "docs", "docs/guide"].into_iter().flat_map(|folder| files(folder, "md"))
    {
        let links = page.split("](").skip(1).filter_map(|rest| rest.split(')').next());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target =
                if file.is_empty() { path.clone() } else { path.with_file_name("").join(file) };
            assert!(target.exists(), "{}: {link}", path.display());
            assert!(
                anchor.is_empty() || has_heading(&target, anchor),
                "{}: {link}",
                path.display()
            );
        }
    }
    for (path, source) in files("problems/src/bin", "rs") {
        for link in source.split_whitespace().filter(|word| word.starts_with("docs/guide/")) {
            assert!(
                path.ancestors().nth(4).unwrap().join(link).exists(),
                "{}: {link}",
                path.display()
            );
        }
    }
}
