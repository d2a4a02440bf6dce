//! Links as a reader of the repository follows them. `scripts/check-book` follows the book's.

use crate::files;
use std::fs;
use std::path::Path;

/// An anchor is its heading in small letters, with dashes for spaces and no other marks.
fn has_heading(page: &Path, anchor: &str) -> bool {
    let page = fs::read_to_string(page).unwrap();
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

#[test]
fn the_contents_list_every_page() {
    let contents = include_str!("../../../SUMMARY.md");
    for (folder, start) in [("docs", ""), ("docs/guide", "guide/")] {
        for (path, _) in files(folder, "md") {
            let link = format!("]({start}{})", path.file_name().unwrap().display());
            let is_listed = contents.contains(&link) || path.ends_with("SUMMARY.md");
            assert!(is_listed, "docs/SUMMARY.md has no {link}");
        }
    }
}
