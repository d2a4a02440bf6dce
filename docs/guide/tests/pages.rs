//! The pages: their figures are current, their code runs, their links hold, and they teach the
//! whole course in its order.

use clap::Parser;
use itertools::Itertools;
use judge_kit::judges::Judges;
use judge_kit::settings::Settings;
use knights_draw::command::Options;
use pretty_assertions::assert_eq;
use std::env;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

/// A block that reads standard input. As a doctest it would get none, so it is run here instead.
const PROGRAM: &str = "```rust,no_run";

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
        let kinds = ["```rust", PROGRAM, "```text"];
        assert!(
            fences.chunks(2).all(|pair| is_included && kinds.contains(&pair[0])),
            "{}",
            path.display()
        );
    }
}

/// Each fenced block of a page, as its opening line and its text.
fn blocks(page: &str) -> Vec<(&str, String)> {
    let mut blocks = Vec::new();
    let mut lines = page.lines();
    while let Some(fence) = lines.find(|line| line.starts_with("```")) {
        let inside = lines.by_ref().take_while(|&line| line != "```");
        blocks.push((fence, inside.map(|line| format!("{line}\n")).collect()));
    }
    blocks
}

fn stdout_of(command: &mut Command, place: &str) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{place}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Compiles each program as it stands on its page. The next two blocks are its input and output.
fn run_the_programs(rustc: &str) {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let compile = |source: &Path| {
        let mut command = Command::new(rustc);
        command.arg(source).arg("--out-dir").arg(folder).arg("-L").arg(folder);
        command
    };
    let judge_io = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../judge-io/src/lib.rs");
    let as_library = ["--edition=2018", "--crate-type=rlib", "--crate-name=judge_io"];
    stdout_of(compile(&judge_io).args(as_library), "judge-io");

    let mut count = 0;
    for (path, page) in files("docs/guide", "md") {
        let blocks = blocks(&page);
        for at in blocks.iter().positions(|(fence, _)| *fence == PROGRAM) {
            let place = format!("{}, block {}", path.display(), at + 1);
            let [(_, source), ("```text", input), ("```text", output), ..] = &blocks[at..] else {
                panic!("{place}: a program needs its input and its output after it");
            };
            fs::write(folder.join("main.rs"), source).unwrap();
            fs::write(folder.join("input"), input).unwrap();
            let mut build = compile(&folder.join("main.rs"));
            if source.contains("judge_io") {
                build.args(["--edition=2018", "--extern=judge_io"]);
            }
            stdout_of(build.arg("--deny=warnings"), &place);
            let mut program = Command::new(folder.join("main"));
            program.stdin(File::open(folder.join("input")).unwrap());
            assert_eq!(&stdout_of(&mut program, &place), output, "{place}");
            count += 1;
        }
    }
    assert!(count > 0);
}

#[test]
fn each_program_prints_what_its_page_shows() {
    run_the_programs("rustc");
}

#[test]
#[ignore = "needs rustc 1.48"]
fn each_program_prints_the_same_on_the_oldest_judge() {
    run_the_programs(&env::var("JUDGE_RUSTC").expect("JUDGE_RUSTC is the path of rustc 1.48"));
}

#[test]
fn chapter_0_shows_all_that_a_new_attempt_imports() {
    fn names(text: &str) -> impl Iterator<Item = &str> {
        text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
    }
    let shown = names(include_str!("../0-start.md")).collect_vec();
    for (path, page) in files("problems/practice", "md") {
        for name in page.lines().filter(|line| line.starts_with("use ")).flat_map(names) {
            assert!(shown.contains(&name), "{}: {name}", path.display());
        }
    }
}

#[test]
fn each_chapter_links_to_two_or_three_problems_without_a_knight() {
    let pages = files("docs/guide", "md");
    for chapter in 1..=12 {
        let start = format!("{chapter}-");
        let is_chapter =
            |path: &Path| path.file_name().unwrap().to_str().unwrap().starts_with(&start);
        let (_, page) = pages.iter().find(|(path, _)| is_chapter(path)).unwrap();
        let Some((_, section)) = page.split_once("\n## Without a knight\n") else {
            panic!("chapter {chapter} has no `## Without a knight`");
        };
        let is_problem = |line: &&str| line.starts_with("- [") && line.contains("](https://");
        let links = section.lines().filter(is_problem).count();
        assert!((2..=3).contains(&links), "chapter {chapter} has {links}");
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
