//! Finds the features that are newer than a judge's rustc, without running that rustc. Clippy knows
//! the minimum version of each function in std, the tokens show new syntax and macros, and the IR
//! shows new `impl`s.

mod clippy;
mod impls;
mod locks;
mod macros;
mod supplied;
mod syntax;
mod syntax_table;
mod token_patterns;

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

/// One use of a feature of the language or of std, with the minimum version of Rust that has it.
pub struct NewFeature {
    pub origin: Option<Origin>,
    /// As a message and `workarounds.toml` call it.
    name: String,
    minimum_version: Version,
    workaround: Option<&'static str>,
}

impl NewFeature {
    fn new(origin: Option<Origin>, name: &str, minimum_version: Version) -> NewFeature {
        NewFeature {
            origin,
            name: name.into(),
            minimum_version,
            workaround: workarounds::for_feature(name),
        }
    }
}

#[derive(Default)]
pub struct Findings {
    /// In the order of their files and lines.
    pub new_features: Vec<NewFeature>,
    /// The methods that the judge's std lacks, and that a trait in the draft supplies.
    pub supplied: Vec<String>,
    /// Clippy has checked the minimum version of every call into std.
    pub covers_std: bool,
    /// Clippy is installed, but its lint does not work as this tool expects.
    pub is_clippy_unknown: bool,
}

/// The features in `draft` that are newer than the version `judges`. The draft need not compile.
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

    let mut outline = Outline::of(Tokens::of(&draft.code.text)?);
    let mut new_features = syntax::find(&draft.code, &outline);
    new_features.extend(macros::find(&draft.code, &outline));
    // If it does not compile under the judge's edition, try those of its own crates.
    let editions = [edition.max(Edition::E2018)].into_iter().chain(analyst.editions(draft));
    let editions = editions.unique().collect_vec();
    if let Ok(compiled) = linter.as_ref().unwrap_or(analyst).compile(draft, &editions, &flags)? {
        // A repair for the edition moves the tokens.
        if compiled.code.text != draft.code.text {
            outline = Outline::of(Tokens::of(&compiled.code.text)?);
        }
        let (draft, edition) = (Draft { code: compiled.code, ..draft.clone() }, compiled.edition);
        let mut uses = clippy::uses(&compiled.build, &draft.code.text);
        uses.retain(|it| it.since.minor > judges.minor);
        let (supplied, lacking) = supplied::partition(uses, &draft, &outline, edition, analyst)?;
        found.supplied = supplied.into_iter().map(|it| it.name).unique().collect();
        found.covers_std = linter.is_some();
        new_features.extend(lacking.iter().map(|it| it.new_feature(&draft.code)));
        new_features.extend(impls::find(compiled.build.ir()?, &draft.code));
        if judges.minor < locks::SINCE.minor {
            new_features.extend(locks::find(&draft, &outline, edition, analyst)?);
        }
    }
    new_features.retain(|new_feature| new_feature.minimum_version.minor > judges.minor);
    new_features.sort_by_key(|new_feature| new_feature.origin.map(|it| (it.file, it.offset)));
    Ok(Findings { new_features, ..found })
}

/// A message for each feature in the user's own code, and then one for each third-party crate.
pub fn describe(new_features: &[NewFeature], sources: Sources) -> Vec<String> {
    let (mut own, mut by_package) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
    for new_feature in new_features {
        match new_feature.origin.and_then(|origin| sources.crate_of(origin).credit.as_ref()) {
            Some(credit) => by_package.entry(&credit.package).or_default().push(new_feature),
            None => own.push(new_feature),
        }
    }
    let mut messages = Vec::new();
    for first in own.iter().unique_by(|new_feature| &new_feature.name) {
        let uses = own.iter().copied().filter(|it| it.name == first.name).collect_vec();
        messages.push(describe_uses(&uses, sources.files));
    }
    for (package, new_features) in by_package {
        messages.push(describe_package(package, &new_features, sources.files));
    }
    messages
}

/// For all the uses of one feature. The first is shown with its line, and the others are listed.
fn describe_uses(uses: &[&NewFeature], files: &Files) -> String {
    let first = uses[0];
    let needs = format!("{} needs Rust 1.{}", first.name, first.minimum_version.minor);
    let mut message = files.describe(first.origin, &needs);
    let lines = uses.iter().filter_map(|it| it.origin).unique_by(|&it| files.line_number(it));
    let others = lines.skip(1).map(|origin| files.place(origin)).collect_vec();
    if !others.is_empty() {
        message += &format!("\n    also at {}", listing::in_a_line(others));
    }
    message + &first.workaround.map(workarounds::as_lines).unwrap_or_default()
}

/// The user cannot edit someone else's crate, but the names of its files hint at which call to
/// avoid.
fn describe_package(package: &str, new_features: &[&NewFeature], files: &Files) -> String {
    let minimum_version = new_features
        .iter()
        .map(|new_feature| new_feature.minimum_version.minor)
        .max()
        .unwrap_or_default();
    let paths = new_features.iter().filter_map(|it| Some(&files.get(it.origin?.file).path));
    let names = paths.filter_map(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
    format!(
        "what you use of the crate `{package}` needs Rust 1.{minimum_version}\n    that is in its {}{}",
        listing::in_a_line(names.unique().collect()),
        workarounds::as_lines("write that part yourself")
    )
}
