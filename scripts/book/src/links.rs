//! Turns links between the repository's files into links between the book's pages.

use crate::pages::{Pages, resolved};
use anyhow::{Context, Result};
use itertools::Itertools;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};
use std::path::Path;

/// `markdown` was written as `file`, and is to stand on `page`.
pub fn for_the_book(markdown: &str, file: &Path, page: &Path, pages: &mut Pages) -> Result<String> {
    let (mut result, mut copied_to) = (String::new(), 0);
    for (event, span) in Parser::new_ext(markdown, Options::ENABLE_TABLES).into_offset_iter() {
        let Event::Start(
            Tag::Link { link_type: LinkType::Inline, dest_url: address, .. }
            | Tag::Image { link_type: LinkType::Inline, dest_url: address, .. },
        ) = event
        else {
            continue;
        };
        let (path, anchor) = address.split_at(address.find('#').unwrap_or(address.len()));
        if path.is_empty() || path.contains(':') {
            continue;
        }
        let place = || format!("line {}: {address}", markdown[..span.start].split('\n').count());
        let target = resolved(&file.with_file_name(""), path.as_ref());
        let target_page = pages.page_for(&target).with_context(place)?;
        // In `[words](address)` this is `[words`, and an image has a `!` before that.
        let (words, _) = markdown[span.clone()].rsplit_once("](").with_context(place)?;
        let before = markdown.get(copied_to..span.start);
        result += before.context("an image cannot be a link too").with_context(place)?;
        result += &match target_page {
            Some(target_page) => format!("{words}]({}{anchor})", between(page, &target_page)),
            None => format!("{} (`{}`)", &words[1..], with_slashes(&target)),
        };
        copied_to = span.end;
    }
    Ok(result + &markdown[copied_to..])
}

/// The address by which `from` links to `to`. Both are paths from one root.
pub fn between(from: &Path, to: &Path) -> String {
    let relative = pathdiff::diff_paths(to, from.with_file_name(""));
    with_slashes(&relative.expect("both paths are relative"))
}

pub fn with_slashes(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).join("/")
}
