//! rustc's JSON diagnostics, with their spans mapped back to the user's own files.

use super::workarounds;
use crate::crates::CrateId;
use crate::ir::wording;
use crate::syntax::code::{Code, Edits, Files, Origin};
use judge_kit::judges::Edition;
use serde::Deserialize;
use std::ops::Range;

/// rustc's codes for the names that it does not find, and for an unstable item.
const NO_SUCH_METHOD: &str = "E0599";
const NO_SUCH_FUNCTION: &str = "E0425";
const NO_SUCH_IMPORT: &str = "E0432";
const NO_SUCH_MODULE: &str = "E0433";
const UNSTABLE: &str = "E0658";
/// Its codes for a use of something that is borrowed, or has been moved.
const BORROWED_OR_MOVED: [&str; 8] =
    ["E0382", "E0499", "E0500", "E0501", "E0502", "E0503", "E0505", "E0506"];

/// The fields that every rustc since 1.48 gives.
#[derive(Deserialize)]
pub struct Diagnostic {
    pub message: String,
    pub level: String,
    code: Option<Lint>,
    spans: Vec<Span>,
    children: Vec<Diagnostic>,
}

#[derive(Deserialize)]
struct Lint {
    code: String,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    byte_start: usize,
    byte_end: usize,
    suggested_replacement: Option<String>,
    suggestion_applicability: Option<String>,
    is_primary: bool,
    label: Option<String>,
    expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
struct Expansion {
    span: Span,
}

impl Diagnostic {
    /// A line that is not JSON, such as a complaint about a flag, is taken as an error.
    pub fn parse(line: &str) -> Diagnostic {
        serde_json::from_str(line).unwrap_or_else(|_| Diagnostic {
            message: line.into(),
            level: "error".into(),
            code: None,
            spans: Vec::new(),
            children: Vec::new(),
        })
    }

    pub fn lint(&self) -> Option<&str> {
        Some(&self.code.as_ref()?.code)
    }

    /// The name of the lint, if this error is a denied lint.
    pub fn denied_lint(&self) -> Option<&str> {
        // This is the only lint that is reported by an error code.
        let lint = self
            .lint()
            .map(|lint| if lint == "E0170" { "bindings_with_variant_name" } else { lint });
        lint.filter(|lint| self.level == "error" && !lint.starts_with('E'))
    }

    /// The bytes of its primary span.
    pub fn bytes(&self) -> Option<Range<usize>> {
        let span = self.spans.iter().find(|span| span.is_primary && span.file_name == "main.rs")?;
        Some(span.byte_start..span.byte_end)
    }

    /// The start of each primary span, followed by those of the macro calls that it was expanded
    /// from.
    pub fn offsets(&self) -> impl Iterator<Item = usize> {
        let primary = self.spans.iter().filter(|span| span.is_primary);
        let spans = primary.flat_map(|span| {
            std::iter::successors(Some(span), |span| Some(&span.expansion.as_ref()?.span))
        });
        spans.filter(|span| span.file_name == "main.rs").map(|span| span.byte_start)
    }

    /// The start of every span, primary or not.
    pub fn marked_offsets(&self) -> impl Iterator<Item = usize> {
        self.spans.iter().filter(|span| span.file_name == "main.rs").map(|span| span.byte_start)
    }

    /// For a borrow that lasts too long, the start of the temporary that holds it.
    pub fn borrowing_temporary(&self) -> Option<usize> {
        let says_so = |label: &String| label.starts_with(wording::BORROWING_TEMPORARY);
        Some(self.spans.iter().find(|span| span.label.as_ref().is_some_and(says_so))?.byte_start)
    }

    /// The changes that `cargo fix` would make for it, as bytes and their new text.
    pub fn fix(&self) -> Option<Vec<(Range<usize>, &str)>> {
        let is_sure = |span: &Span| {
            span.file_name == "main.rs"
                && span.suggestion_applicability.as_deref() == Some("MachineApplicable")
        };
        let chosen = self
            .children
            .iter()
            .find(|child| !child.spans.is_empty() && child.spans.iter().all(is_sure))?;
        let changes = chosen.spans.iter();
        changes
            .map(|span| {
                Some((span.byte_start..span.byte_end, span.suggested_replacement.as_deref()?))
            })
            .collect()
    }

    /// Each suggested text with its byte offset, whether or not it is machine-applicable.
    pub fn suggestions(&self) -> impl Iterator<Item = (usize, &str)> {
        let spans = self.children.iter().flat_map(|child| &child.spans);
        spans.filter_map(|span| Some((span.byte_start, span.suggested_replacement.as_deref()?)))
    }

    /// Adds rustc's suggestion to `edits`, if this is an error that a newer edition causes in older
    /// code. `is_old` tells that of a byte offset, and `done` has the offsets that are already
    /// repaired.
    pub fn repair(&self, is_old: impl Fn(usize) -> bool, done: &mut Vec<usize>, edits: &mut Edits) {
        // rustc has no suggestion for this one.
        if self.message == wording::SAFE_EXTERN_BLOCK {
            if let Some(start) =
                self.offsets().next().filter(|&at| is_old(at) && !done.contains(&at))
            {
                done.push(start);
                edits.insert(start, "unsafe ");
            }
            return;
        }
        let is_known = wording::EDITION_ERRORS.iter().any(|sign| self.message.contains(sign));
        let suggestions = self.children.iter().filter(|child| {
            let fits = |span: &Span| {
                let text = span.suggested_replacement.as_ref();
                // Edition 2024 makes `impl Trait` capture more lifetimes, and `use<..>` undoes
                // that.
                span.file_name == "main.rs"
                    && is_old(span.byte_start)
                    && text.is_some_and(|text| is_known || text.contains("use<"))
            };
            !child.spans.is_empty() && child.spans.iter().all(fits)
        });
        // For a parameter with no name, the suggestion that is wanted comes last.
        let chosen = if self.message.contains(wording::UNNAMED_PARAMETER) {
            suggestions.last()
        } else {
            suggestions.take(1).last()
        };
        let spans = chosen.map_or(&[][..], |child| &child.spans);
        if self.level == "error" && spans.iter().all(|span| !done.contains(&span.byte_start)) {
            for span in spans {
                done.push(span.byte_start);
                edits.replace(
                    span.byte_start..span.byte_end,
                    span.suggested_replacement.as_deref().unwrap_or(""),
                );
            }
        }
    }

    /// Where to report it: at the macro call in the solution that led to it, or else at its own
    /// span.
    pub fn origin(&self, code: &Code, files: &Files) -> Option<Origin> {
        let origins = self.offsets().filter_map(|offset| code.origin(offset));
        origins.min_by_key(|&origin| files.krate(origin) != CrateId::SOLUTION)
    }

    /// The workaround, if an old compiler or an old `edition` is the cause of this error.
    pub fn workaround(&self, code: &Code, edition: Edition) -> Option<&'static str> {
        let underlined = self.bytes().and_then(|bytes| code.text.get(bytes)).unwrap_or_default();
        let feature = match self.lint() {
            Some(NO_SUCH_IMPORT | NO_SUCH_MODULE) if edition == Edition::E2015 => {
                if underlined.starts_with("core") {
                    "an import from core"
                } else {
                    "an import from within a function"
                }
            }
            Some(NO_SUCH_METHOD | NO_SUCH_FUNCTION | UNSTABLE) => {
                underlined.rsplit("::").next().unwrap_or(underlined)
            }
            _ if edition < Edition::E2021 && self.is_about_a_capture() => {
                "a closure that takes one field"
            }
            _ => "",
        };
        workarounds::for_feature(feature).or(workarounds::for_error(&self.message))
    }

    fn is_about_a_capture(&self) -> bool {
        let mut labels = self.spans.iter().filter_map(|span| span.label.as_ref());
        self.lint().is_some_and(|code| BORROWED_OR_MOVED.contains(&code))
            && labels.any(|label| label.contains(wording::CLOSURE))
    }

    /// `None` for the closing count of errors or warnings.
    pub fn render(&self, code: &Code, files: &Files) -> Option<String> {
        if self.spans.is_empty()
            && (self.message.starts_with("aborting due") || self.message.ends_with(" emitted"))
        {
            return None;
        }
        let mut text = files.describe(self.origin(code, files), &self.message);
        let labels =
            self.spans.iter().filter(|span| span.is_primary).filter_map(|span| span.label.as_ref());
        let notes =
            self.children.iter().filter(|_| self.spans.is_empty()).map(|note| &note.message);
        for note in labels.chain(notes) {
            text += &format!("\n    {note:.600}");
        }
        Some(text)
    }
}
