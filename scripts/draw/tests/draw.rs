//! The real `draw` binary, and the documents that show its figures.

use pretty_assertions::assert_eq;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

fn draw(arguments: &str) -> Result<String, String> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_draw"));
    let output = command.args(arguments.split(' ')).env_remove("CLICOLOR_FORCE").output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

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
fn distances_as_text() {
    // The sample of cses-3217.
    let expected =
        "Fewest moves from a4\n 4  N 3 2 5\n 3  3 4 1 2\n 2  2 1 4 3\n 1  5 2 3 2\n    a b c d\n";
    assert_eq!(draw("distance A4 --board 4").as_deref(), Ok(expected));
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    for (arguments, reason) in [
        ("moves i9", "i9 is off the 8 x 8 board"),
        ("path a1 b2 --board 3", "there is no way from a1 to b2"),
        ("tour --board 4", "has no tour"),
        ("tour --board 27", "expected sides from 1 to 26"),
    ] {
        assert!(draw(arguments).unwrap_err().contains(reason), "{arguments}");
    }
}

#[test]
fn the_guides_figures_are_up_to_date() {
    for (path, figure) in files("docs/guide/figures", "svg") {
        let (_, rest) = figure.split_once("<desc>cargo draw ").unwrap();
        let (arguments, _) = rest.split_once("</desc>").unwrap();
        assert!(
            draw(arguments) == Ok(figure.clone()),
            "run: cargo draw {arguments} > {}",
            path.display()
        );
    }
}

#[test]
fn every_code_block_of_the_guide_is_a_doctest() {
    for (path, chapter) in files("docs/guide", "md") {
        let fences: Vec<_> =
            chapter.lines().filter(|line| line.trim_start().starts_with("```")).collect();
        let is_included =
            include_str!("../src/guide.rs").contains(path.file_name().unwrap().to_str().unwrap());
        assert!(
            fences.chunks(2).all(|pair| is_included && pair == ["```rust", "```"]),
            "{}",
            path.display()
        );
    }
}

#[test]
fn links_lead_somewhere() {
    for (path, page) in
        ["", "docs", "docs/guide"].into_iter().flat_map(|folder| files(folder, "md"))
    {
        let links = page.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for link in links.filter(|link| !link.starts_with("http")) {
            assert!(path.with_file_name("").join(link).exists(), "{}: {link}", path.display());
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
