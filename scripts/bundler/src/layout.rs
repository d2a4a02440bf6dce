//! The blank space in a bundle. Only the gaps between tokens are touched.

use crate::draft::Draft;
use crate::syntax::code::Edits;
use crate::syntax::outline::{self, Outline};
use crate::syntax::tokens::{At, Kind, Tokens};
use anyhow::Result;
use itertools::Itertools;

/// Closes up the blank lines that deleting left, and drops the comments that it left with nothing
/// below them.
pub fn tidy(draft: &Draft) -> Result<Draft> {
    respace(draft, |tokens, at, gap| {
        if tokens.before(at, 1) == "{" && tokens.text(at) == "}" && gap.trim().is_empty() {
            return String::new();
        }
        let mut tidied = gap.to_owned();
        if tokens.parent(at).is_some() && !gap.contains("/*") {
            let paragraphs = tidied.split("\n\n").collect_vec();
            if let [first, .., last] = paragraphs[..] {
                tidied = format!(
                    "{}\n\n{}",
                    first.split('\n').next().unwrap_or(""),
                    last.trim_start_matches('\n')
                );
            }
        }
        let most =
            if tokens.before(at, 1) == "{" || tokens.text(at) == "}" { "\n" } else { "\n\n" };
        while tidied.contains(&format!("{most}\n")) {
            tidied = tidied.replace(&format!("{most}\n"), most);
        }
        tidied
    })
}

/// Indents each module that was a file of its own. A library's top level stays at the margin.
pub fn indent(draft: &Draft) -> Result<Draft> {
    let (text, mut edits) = (&draft.code.text, Edits::default());
    let outline = Outline::of(Tokens::of(text)?);
    let tokens = &outline.tokens;
    let file_of = |at| draft.code.origin(tokens.bytes(at).start).map(|origin| origin.file);
    let mut depths = vec![0; tokens.all().end];
    for module in outline.of_kind(outline::Kind::Module).map(|id| &outline[id]) {
        if let (Some(body), Some(file)) = (module.body, file_of(module.keyword))
            && file_of(body + 1) != Some(file)
        {
            tokens.inside(body).for_each(|at| depths[at] += 1);
        }
    }
    for at in tokens.all().skip(1).filter(|&at| depths[at] > 0) {
        let gap = tokens.bytes(at - 1).end..tokens.bytes(at).start;
        for (offset, _) in text[gap.clone()].match_indices('\n') {
            let start = gap.start + offset + 1;
            if !text[start..].starts_with('\n') {
                edits.insert(start, &"    ".repeat(depths[at]));
            }
        }
    }
    Ok(draft.edit(edits))
}

/// Takes out all the blank space and comments that it can. Each library keeps its credit.
pub fn minify(draft: &Draft) -> Result<Draft> {
    respace(draft, |tokens, at, gap| {
        let is_wordy =
            |at| [Kind::Word, Kind::Atom, Kind::Text].iter().any(|&kind| tokens.is(at, kind));
        let is_operator =
            |at| tokens.is(at, Kind::Symbol) && ![",", ";"].contains(&tokens.text(at));
        let would_join = (is_wordy(at - 1) && (is_wordy(at) || tokens.text(at) == "#"))
            || (is_operator(at - 1) && is_operator(at))
            || (tokens.is(at - 1, Kind::Atom) && tokens.text(at).starts_with('.'))
            || (tokens.before(at, 1).ends_with('.') && is_wordy(at));
        match gap {
            _ if tokens.parent(at).is_none() && gap.contains("//") => gap.into(),
            // `stringify!` shows whether there was a gap.
            _ if !gap.is_empty() && (would_join || tokens.in_macro_call(at)) => " ".into(),
            _ => String::new(),
        }
    })
}

/// Replaces the gap before each token of the libraries, where that makes it shorter.
fn respace(draft: &Draft, new_gap: impl Fn(&Tokens, At, &str) -> String) -> Result<Draft> {
    let (text, mut edits) = (&draft.code.text, Edits::default());
    let tokens = Tokens::of(text)?;
    let first = tokens.at_byte(draft.libraries());
    for at in first + 1..tokens.all().end {
        let gap = tokens.bytes(at - 1).end..tokens.bytes(at).start;
        if let Some(shorter) = (!gap.is_empty())
            .then(|| new_gap(&tokens, at, &text[gap.clone()]))
            .filter(|new| new.len() < gap.len())
        {
            edits.replace(gap, &shorter);
        }
    }
    if first < tokens.all().end {
        let top = draft.libraries()..tokens.bytes(first).start;
        edits.replace(
            top.clone(),
            &format!("\n{}", text[top].split_inclusive('\n').filter(|line| *line != "\n").join("")),
        );
        edits.replace(tokens.span(tokens.all()).end..text.len(), "\n");
    }
    Ok(draft.edit(edits))
}
