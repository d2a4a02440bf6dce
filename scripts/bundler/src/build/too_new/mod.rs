//! What a judge's old compiler would refuse, found without that compiler. Clippy knows when each
//! function came to std, the tokens show new syntax, and the compiled code shows new `impl`s.

mod clippy;
mod forms;
mod impls;
mod locks;
mod macros;
mod shapes;
mod supplied;
mod syntax;

pub use supplied::may_supply_methods;

use super::analyst::Analyst;
use super::workarounds;
use crate::draft::Draft;
use crate::ir;
use crate::listing;
use crate::syntax::code::{Files, Origin};
use crate::syntax::outline::Outline;
use crate::syntax::tokens::Tokens;
use anyhow::Result;
use itertools::Itertools;
use judge_kit::judges::Edition;
use judge_kit::version::Version;

/// The last release whose new syntax and macros are all in the tables here.
pub const NEWEST_KNOWN: Version = Version::new(95);

/// One use of something that Rust has had only since some release.
pub struct Novelty {
    pub origin: Option<Origin>,
    what: String,
    since: Version,
    help: Option<&'static str>,
}

impl Novelty {
    fn new(origin: Option<Origin>, what: &str, since: Version) -> Novelty {
        Novelty { origin, what: what.into(), since, help: workarounds::for_feature(what) }
    }
}

#[derive(Default)]
pub struct Findings {
    /// In the order of their files and lines.
    pub novelties: Vec<Novelty>,
    /// The methods that the judge's std lacks, and that a trait in the draft has for the call.
    pub supplied: Vec<String>,
    /// Each call of one of std's functions was dated, which takes Clippy.
    pub covers_std: bool,
    /// Clippy is there, but its lint is not as this tool knows it.
    pub is_clippy_unknown: bool,
}

/// What `draft` uses that the release `judges` lacks. It may not compile at all.
pub fn find(
    draft: &Draft,
    edition: Edition,
    judges: Version,
    analyst: &Analyst,
) -> Result<Findings> {
    let (mut flags, mut linter, mut found) = (ir::flags_with_lines(), None, Findings::default());
    if let Some(driver) = analyst.compiler.clippy() {
        if clippy::is_understood(&driver)? {
            flags.push(clippy::FLAG);
            linter = Some(Analyst { compiler: driver.for_release(judges), ..*analyst });
        } else {
            found.is_clippy_unknown = true;
        }
    }

    let outline = Outline::of(Tokens::of(&draft.code.text)?);
    let mut novelties = syntax::find(&draft.code, &outline);
    novelties.extend(macros::find(&draft.code, &outline));
    // What the judge's edition refuses may still compile under its own.
    let editions = [edition.max(Edition::E2018)].into_iter().chain(analyst.editions(draft));
    let editions = editions.unique().collect_vec();
    if let Ok(compiled) = linter.as_ref().unwrap_or(analyst).compile(draft, &editions, &flags)? {
        let (draft, edition) = (Draft { code: compiled.code, ..draft.clone() }, compiled.edition);
        let mut uses = clippy::uses(&compiled.build, &draft.code.text);
        uses.retain(|it| it.since.minor > judges.minor);
        let (supplied, lacking) = supplied::partition(uses, &draft, edition, analyst)?;
        found.supplied = supplied.into_iter().map(|it| it.name).unique().collect();
        found.covers_std = linter.is_some();
        novelties.extend(lacking.iter().map(|it| it.novelty(&draft.code)));
        novelties.extend(impls::find(compiled.build.ir()?, &draft.code));
        if judges.minor < locks::SINCE.minor {
            novelties.extend(locks::find(&draft, edition, analyst)?);
        }
    }
    novelties.retain(|novelty| novelty.since.minor > judges.minor);
    novelties.sort_by_key(|novelty| novelty.origin.map(|it| (it.file, it.offset)));
    Ok(Findings { novelties, ..found })
}

/// A message for each thing, with its first line in full and the others by their places.
pub fn describe(novelties: &[Novelty], files: &Files) -> Vec<String> {
    let mut messages = Vec::new();
    for first in novelties.iter().unique_by(|novelty| &novelty.what) {
        let needs = format!("{} needs Rust 1.{}", first.what, first.since.minor);
        let mut message = files.describe(first.origin, &needs);
        let alike = novelties.iter().filter(|it| it.what == first.what);
        let lines = alike.filter_map(|it| it.origin).unique_by(|&it| files.line_number(it));
        let others = lines.skip(1).map(|origin| files.place(origin)).collect_vec();
        if !others.is_empty() {
            message += &format!("\n    also at {}", listing::in_a_line(others));
        }
        if let Some(help) = first.help {
            message += &format!("\n    help: {help}");
        }
        messages.push(message);
    }
    messages
}
