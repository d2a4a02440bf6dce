//! Clippy's `incompatible_msrv` lint, which knows the minimum version of each item in std. If the
//! lint were removed or reworded, it would seem to find nothing. So it first has to find `abs_diff`
//! in a test program.

use super::NewFeature;
use crate::build::compiler::{Build, Compiler};
use crate::build::workarounds;
use crate::ir::{NO_LINTS, wording};
use crate::syntax::code::Code;
use anyhow::Result;
use judge_kit::judges::Edition;
use judge_kit::version::Version;
use std::ops::Range;

const LINT: &str = "clippy::incompatible_msrv";
pub const FLAG: &str = "--force-warn=clippy::incompatible_msrv";

const CANARY: &str = "fn main() { let _ = 1u32.abs_diff(2); }";
const ABS_DIFF_CAME_IN: Version = Version::new(60);

/// A use of something in std that is too new.
pub struct Use {
    /// As it is written, such as `u32::abs_diff`.
    path: String,
    /// The last word of that.
    pub name: String,
    pub name_bytes: Range<usize>,
    pub since: Version,
    /// It is called in a `const` context, and `since` is when it became a `const fn`.
    is_in_a_constant: bool,
}

impl Use {
    pub fn new_feature(&self, code: &Code) -> NewFeature {
        let (origin, since) = (code.origin(self.name_bytes.start), self.since);
        if self.is_in_a_constant {
            return NewFeature::new(origin, &format!("`{}` in a constant", self.path), since);
        }
        let workaround = workarounds::for_feature(&self.name);
        NewFeature { origin, name: format!("`{}`", self.path), minimum_version: since, workaround }
    }
}

/// What the lint has found in a build of `text` with [`FLAG`].
pub fn uses(build: &Build, text: &str) -> Vec<Use> {
    let mut uses = Vec::new();
    for diagnostic in build.diagnostics.iter().filter(|diagnostic| diagnostic.lint() == Some(LINT))
    {
        let (Some(since), Some(bytes)) =
            (wording::stable_since(&diagnostic.message), diagnostic.bytes())
        else {
            continue;
        };
        let path = without_arguments(text.get(bytes.clone()).unwrap_or_default());
        let name = path.rsplit("::").next().unwrap_or(path);
        let end = bytes.start + path.len();
        uses.push(Use {
            path: path.into(),
            name: name.into(),
            name_bytes: end - name.len()..end,
            since,
            is_in_a_constant: diagnostic.message.contains(wording::IN_A_CONSTANT),
        });
    }
    uses
}

/// `array::from_fn` for `array::from_fn::<u8, 2, _>(f)`.
fn without_arguments(call: &str) -> &str {
    let path = call.split('(').next().unwrap_or(call);
    match path.split_once("::<") {
        Some((function, _)) if !path.contains(">::") => function,
        _ => path,
    }
}

pub fn is_understood(clippy: &Compiler) -> Result<bool> {
    clippy.ask_once("clippy", |clippy| {
        let flags = ["--emit=metadata", NO_LINTS, FLAG];
        let build = clippy.for_release(Version::new(48)).compile(CANARY, Edition::E2018, &flags)?;
        let [found] = &uses(&build, CANARY)[..] else { return Ok(false) };
        Ok(found.since.is(ABS_DIFF_CAME_IN) && found.name == "abs_diff")
    })
}
