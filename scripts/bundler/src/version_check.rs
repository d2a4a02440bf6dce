//! Whether the judge's rustc is new enough for a draft, with or without that rustc installed.

use crate::analyst::Analyst;
use crate::build::CompileErrors;
use crate::crates::CrateId;
use crate::draft::Draft;
use crate::failure::Failure;
use crate::listing;
use crate::too_new::{self, NewFeature};
use anyhow::Result;
use judge_kit::judges::{Edition, Judge};
use judge_kit::version::Version;

#[derive(Default)]
pub struct VersionCheck {
    /// What the judge's rustc would refuse. Empty if that rustc has compiled the draft.
    pub new_features: Vec<NewFeature>,
    /// The methods that the judge's std lacks, and that a trait in the bundle supplies.
    pub supplied: Vec<String>,
    /// The judge's rustc is not installed, and `too_new` cannot make up for that.
    pub needs_judges_compiler: bool,
    /// Clippy is installed, but its lint does not work as this tool expects.
    pub is_clippy_unknown: bool,
}

pub struct Compilers<'a> {
    pub judge: &'a Judge,
    pub analyst: &'a Analyst<'a>,
    /// The version that builds the bundle: the judge's, or one that stands in for it.
    pub used: Version,
    /// The version that Cargo builds the solution with.
    pub installed: Version,
}

impl Compilers<'_> {
    /// The judge's version, if it is older than a compiler that is used here.
    fn older_version(&self) -> Option<Version> {
        self.judge.rustc.filter(|judges| judges.minor < self.used.minor.max(self.installed.minor))
    }

    pub fn check_version(&self, draft: &Draft, edition: Edition) -> Result<VersionCheck> {
        let (used, analyst) = (self.used, self.analyst);
        let Some(judges) = self.older_version() else { return Ok(VersionCheck::default()) };
        let was_tried = used.minor <= judges.minor;
        if was_tried && !too_new::may_supply_methods(draft, analyst.sources)? {
            return Ok(VersionCheck::default());
        }
        let found = too_new::find(draft, edition, judges, analyst)?;
        let is_clippy_unknown = found.is_clippy_unknown;
        let mut version_check =
            VersionCheck { supplied: found.supplied, is_clippy_unknown, ..VersionCheck::default() };
        if !was_tried {
            let is_known = used.minor <= too_new::NEWEST_KNOWN.minor;
            let is_near = !judges.is_far_behind(used);
            let is_enough =
                found.covers_std && version_check.supplied.is_empty() && is_known && is_near;
            version_check.needs_judges_compiler = !is_enough;
            version_check.new_features = found.new_features;
        }
        Ok(version_check)
    }

    /// Why a draft does not compile. rustc stops at the first kind of error, so this adds every
    /// other feature that is too new.
    pub fn explain(&self, draft: &Draft, errors: &CompileErrors) -> Result<Failure> {
        let (analyst, edition) = (self.analyst, errors.edition);
        let (sources, used) = (analyst.sources, self.used);
        if let Some(judges) = self.older_version() {
            let new_features = too_new::find(draft, edition, judges, analyst)?.new_features;
            if !new_features.is_empty() || used.is(judges) && sources.cargo_builds_them() {
                return Ok(Failure::of_new_features(
                    self.judge,
                    &new_features,
                    Some(errors),
                    sources,
                ));
            }
        }
        if !sources.cargo_builds_them() {
            let cargos = sources.crates[CrateId::SOLUTION.0].errors.trim_end();
            return Ok(Failure::new("it does not compile", cargos));
        }
        let summary = if used != self.installed {
            format!("rustc {used} does not compile it")
        } else if sources.crates_in(draft).iter().any(|it| !it.is_ours() && it.edition != edition) {
            format!("it does not compile as edition {edition}, as {} builds it", self.judge.name)
        } else {
            "Cargo builds it, but it does not compile as one file".into()
        };
        Ok(Failure::new(summary, listing::errors(errors.texts())))
    }
}
