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

use crate::analyst::Analyst;
use crate::build::workarounds;
use crate::draft::Draft;
use crate::ir;
use crate::listing;
use crate::sources::Sources;
use crate::syntax::code::{Files, Origin};
use crate::syntax::outline::Outline;
use crate::syntax::tokens::Tokens;
use anyhow::Result;
use itertools::Itertools;
use judge_kit::judges::Edition;
use judge_kit::version::Version;
use std::collections::BTreeMap;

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

/// A message for each thing in the user's own code, and then one for each crate of someone else's.
pub fn describe(novelties: &[Novelty], sources: Sources) -> Vec<String> {
    let (mut own, mut by_package) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for novelty in novelties {
        match novelty.origin.and_then(|origin| sources.crate_of(origin).credit.as_ref()) {
            Some(credit) => by_package.entry(&credit.package).or_default().push(novelty),
            None => own.push(novelty),
        }
    }
    let mut messages = Vec::new();
    for first in own.iter().unique_by(|novelty| &novelty.what) {
        let alike = own.iter().copied().filter(|it| it.what == first.what).collect_vec();
        messages.push(describe_alike(&alike, sources.files));
    }
    for (package, novelties) in by_package {
        messages.push(describe_package(package, &novelties, sources.files));
    }
    messages
}

/// The first use of one thing has its line in full, and the others only their places.
fn describe_alike(uses: &[&Novelty], files: &Files) -> String {
    let first = uses[0];
    let needs = format!("{} needs Rust 1.{}", first.what, first.since.minor);
    let mut message = files.describe(first.origin, &needs);
    let lines = uses.iter().filter_map(|it| it.origin).unique_by(|&it| files.line_number(it));
    let others = lines.skip(1).map(|origin| files.place(origin)).collect_vec();
    if !others.is_empty() {
        message += &format!("\n    also at {}", listing::in_a_line(others));
    }
    message + &first.help.map(workarounds::as_lines).unwrap_or_default()
}

/// The user cannot change a crate's lines, but its modules' names tell which call to do without.
fn describe_package(package: &str, novelties: &[&Novelty], files: &Files) -> String {
    let since = novelties.iter().map(|novelty| novelty.since.minor).max().unwrap_or_default();
    let paths = novelties.iter().filter_map(|it| Some(&files.get(it.origin?.file).path));
    let names = paths.filter_map(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
    format!(
        "what you use of the crate `{package}` needs Rust 1.{since}\n    that is in its {}{}",
        listing::in_a_line(names.unique().collect()),
        workarounds::as_lines("write that part yourself")
    )
}
