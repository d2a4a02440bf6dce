//! The cuts of one draft, from the one that keeps least to the one that keeps everything.

use super::absent::without_absent_types;
use super::probe::{Probed, probe};
use super::{Cut, Depth, cut};
use crate::analyst::Analyst;
use crate::draft::Draft;
use anyhow::Result;
use std::collections::HashMap;

/// The cuts in the order in which they are tried.
#[derive(Clone, Copy, PartialEq)]
pub enum Step {
    /// This one often removes too much, so the user is not told when it fails.
    WithoutAbsentTypes,
    Smallest,
    ByNames,
    KeepingImpls,
    ByLibraries,
    Uncut,
}

impl Step {
    pub const ALL: [Step; 6] = [
        Step::WithoutAbsentTypes,
        Step::Smallest,
        Step::ByNames,
        Step::KeepingImpls,
        Step::ByLibraries,
        Step::Uncut,
    ];

    pub fn describe(self) -> &'static str {
        match self {
            Step::WithoutAbsentTypes | Step::Smallest => {
                "the libraries are cut as far as they can be"
            }
            Step::ByNames => "the libraries are cut by names only",
            Step::KeepingImpls => "each module that is used keeps all its macro calls and impls",
            Step::ByLibraries => "each library that is used is bundled uncut",
            Step::Uncut => "the whole text is bundled uncut",
        }
    }
}

pub struct Cuts<'a> {
    whole: &'a Draft,
    by_names: &'a Cut,
    /// `None` if the cut by names has no library, or does not compile.
    probed: Option<Probed>,
}

impl<'a> Cuts<'a> {
    pub fn of(whole: &'a Draft, by_names: &'a Cut, analyst: &Analyst) -> Result<Cuts<'a>> {
        let has_libraries = by_names.draft.libraries() < by_names.draft.code.text.len();
        let probed = if has_libraries { probe(&by_names.draft, analyst)? } else { None };
        Ok(Cuts { whole, by_names, probed })
    }

    /// `None` for a step that needs the probe, if there is none.
    pub fn at(&self, step: Step) -> Result<Option<Cut>> {
        let by_names = &self.by_names.draft;
        Ok(Some(match (step, &self.probed) {
            (Step::WithoutAbsentTypes, Some(Probed { present, unused })) => {
                cut(&without_absent_types(by_names, present)?, Depth::ByProbe(unused))?
            }
            (Step::Smallest, Some(probed)) => cut(by_names, Depth::ByProbe(&probed.unused))?,
            (Step::WithoutAbsentTypes | Step::Smallest, None) => return Ok(None),
            (Step::ByNames, _) => self.by_names.clone(),
            (Step::KeepingImpls, _) => cut(self.whole, Depth::KeepingImpls)?,
            (Step::ByLibraries, _) => cut(self.whole, Depth::ByLibraries)?,
            (Step::Uncut, _) => Cut { draft: self.whole.clone(), causes: HashMap::new() },
        }))
    }

    /// Tells whether the probe has compiled exactly this text. If so, no missing code explains an
    /// error.
    pub fn is_complete(&self, draft: &Draft) -> bool {
        self.probed.is_some() && draft.code.text == self.by_names.draft.code.text
    }
}
