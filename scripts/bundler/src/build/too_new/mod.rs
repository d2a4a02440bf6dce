//! What a judge's old compiler would refuse, found without that compiler. Clippy knows when each
//! function came to std, the tokens show new syntax, and the compiled code shows new `impl`s.

mod impls;
mod syntax;

use super::analyst::Analyst;
use super::diagnostics::way_round;
use crate::draft::Draft;
use crate::syntax::code::Origin;
use crate::verify;
use anyhow::Result;
use itertools::Itertools;
use judge_kit::judges::Edition;
use judge_kit::version::Version;

const LINT: &str = "clippy::incompatible_msrv";

/// Something that Rust has had only since some release.
struct Novelty {
    origin: Option<Origin>,
    what: String,
    since: Version,
    way_round: Option<&'static str>,
}

pub struct Findings {
    /// Each with its file and line.
    pub messages: Vec<String>,
    /// Without Clippy, std's functions were not looked at.
    pub has_clippy: bool,
}

/// What `draft` uses that the release `judges` lacks. It is known to compile under `edition`.
pub fn find(
    draft: &Draft,
    edition: Edition,
    judges: Version,
    analyst: &Analyst,
) -> Result<Findings> {
    let clippy = analyst.clippy(judges);
    let mut flags =
        [&verify::FLAGS[..], &verify::WITH_FULL_PATHS, &[verify::NO_LINTS, "-Cdebuginfo=1"]]
            .concat();
    let forced = format!("--force-warn={LINT}");
    flags.extend(clippy.as_ref().map(|_| forced.as_str()));
    let (analyst, editions) = (clippy.as_ref().unwrap_or(analyst), [edition.max(Edition::E2018)]);

    let mut novelties = syntax::find(draft)?;
    let compiled = analyst.compile(draft, &editions, &flags, |draft| Ok(draft.code.clone()))?;
    if let Ok(compiled) = &compiled {
        for said in compiled.build.diagnostics.iter().filter(|said| said.lint() == Some(LINT)) {
            // The message ends as in "this item is stable since `1.60.0`".
            let since = said.message.rsplit('`').nth(1).and_then(|since| since.parse().ok());
            let (Some(since), Some(bytes)) = (since, said.bytes()) else { continue };
            let path = compiled.code.text[bytes.clone()].split('(').next().unwrap_or_default();
            let what = format!("`{path}`");
            let origin = compiled.code.origin(bytes.start);
            novelties.push(Novelty { origin, way_round: way_round(&what), what, since });
        }
        let ir = compiled.ir()?;
        novelties.extend(impls::find(ir, &compiled.code));
    }

    let mut messages = Vec::new();
    for Novelty { origin, what, since, way_round } in novelties {
        if since.minor > judges.minor {
            let message = analyst
                .sources
                .files
                .describe(origin, &format!("{what} needs Rust 1.{}", since.minor));
            messages.push([&*message].into_iter().chain(way_round).join("\n    help: "));
        }
    }
    Ok(Findings {
        messages: messages.into_iter().unique().collect(),
        has_clippy: clippy.is_some() && compiled.is_ok(),
    })
}
