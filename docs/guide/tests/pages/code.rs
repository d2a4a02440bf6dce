//! The guide's code runs, and shows all that the lessons use.

use crate::{files, lessons, root};
use itertools::Itertools;
use pretty_assertions::assert_eq;
use std::env;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

/// A block that reads standard input. As a doctest it would get none, so it is run here instead.
const PROGRAM: &str = "```rust,no_run";

#[test]
fn every_block_of_the_guide_is_a_doctest_or_a_picture() {
    for (path, chapter) in
        files("docs/guide", "md").into_iter().filter(|(path, _)| !path.ends_with("README.md"))
    {
        let fences: Vec<_> =
            chapter.lines().filter(|line| line.trim_start().starts_with("```")).collect();
        let is_included =
            include_str!("../../lib.rs").contains(path.file_name().unwrap().to_str().unwrap());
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
    let judge_io = root().join("judge-io/src/lib.rs");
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
    // Three in chapter 0, and the maze in chapter 3.
    assert_eq!(count, 4);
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

fn names(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
}

#[test]
fn chapter_0_shows_all_that_a_new_attempt_imports() {
    let shown = names(include_str!("../../0-start.md")).collect_vec();
    for (path, page) in files("problems/practice", "md") {
        for name in page.lines().filter(|line| line.starts_with("use ")).flat_map(names) {
            assert!(shown.contains(&name), "{}: {name}", path.display());
        }
    }
}

#[test]
fn chapter_0_shows_all_that_a_solution_imports_from_judge_io() {
    let chapter = include_str!("../../0-start.md");
    for lesson in lessons() {
        let imports = lesson.source.lines().filter(|line| line.starts_with("use judge_io"));
        for name in imports.flat_map(names) {
            // As code, since `cases` is also a word of the text.
            let mut as_code = chapter.split('`').skip(1).step_by(2).flat_map(names);
            assert!(as_code.any(|shown| shown == name), "{}: {name}", lesson.id);
        }
    }
}

#[test]
fn the_guide_shows_each_library_function_that_a_solution_calls() {
    let guide = files("docs/guide", "md").into_iter().map(|(_, page)| page).join("\n");
    let solutions = lessons().into_iter().map(|lesson| lesson.source).join("\n");
    let library = [files("knights/src", "rs"), files("knights/src/tour", "rs")].concat();
    for (_, source) in library {
        for after_keyword in source.split("pub fn ").skip(1) {
            let call = format!("{}(", names(after_keyword).next().unwrap());
            let is_shown = guide.contains(&call)
                || guide.contains(&format!("`{}`", call.trim_end_matches('(')));
            assert!(is_shown || !solutions.contains(&call), "no chapter shows `{call}`");
        }
    }
}

/// So what passes the lesson's tests is the very code that the chapter shows.
#[test]
fn chapters_7_and_9_show_their_solutions_code() {
    for (chapter, id, first_line) in [
        (include_str!("../../7-tours.md"), "gfg-knights-tour", "\nfn tour("),
        (include_str!("../../9-matching.md"), "luogu-p3355", "\nfn maximum_matching("),
    ] {
        let lesson = lessons().into_iter().find(|lesson| lesson.id == id).unwrap();
        let code = &lesson.source[lesson.source.find(first_line).unwrap()..];
        assert!(chapter.contains(code), "the chapter and {id} differ, from {first_line:?} on");
    }
}
