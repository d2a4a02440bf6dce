//! Conditional compilation: what is on, what is off, and what only the judge can know.

use crate::crates::Crate;
use crate::syntax::code::Edits;
use crate::syntax::outline::{ItemId, Kind, Outline};
use crate::syntax::tokens::{At, Tokens};
use itertools::Itertools;
use std::collections::HashSet;
use std::ops::Range;

const NEVER: [&str; 6] = ["false", "test", "doc", "doctest", "docsrs", "miri"];
/// What rustc itself may set, beside the `target_` keys.
const OF_RUSTC: [&str; 6] =
    ["true", "unix", "windows", "debug_assertions", "overflow_checks", "panic"];

/// The tokens of the condition, if `at` starts `cfg(...)`, `cfg!(...)` or `cfg_attr(..., ...)`.
pub fn condition(tokens: &Tokens, at: At) -> Option<Range<At>> {
    let open = match (tokens.text(at), tokens.text(at + 1)) {
        ("cfg", "!") if tokens.is_macro_call(at) => at + 2,
        ("cfg" | "cfg_attr", "(") if ["[", ","].contains(&tokens.before(at, 1)) => at + 1,
        _ => return None,
    };
    tokens.arguments(open).into_iter().next()
}

/// A judge's rustc has no Cargo features and runs no build script. So each `cfg` that depends on
/// those becomes `all()`, which is true, or `any()`, which is false. It returns the features that
/// were on.
pub fn evaluate(
    tokens: &Tokens,
    krate: &Crate,
    judge_cfg: &[String],
    is_wanted: &dyn Fn(At) -> bool,
    edits: &mut Edits,
) -> Vec<String> {
    let mut features_on = Vec::new();
    for at in tokens.words().filter_map(|(at, _)| condition(tokens, at)).flatten() {
        if !tokens.is_name(at)
            || !is_wanted(at)
            || tokens.text(at + 1) == "("
            || ["$", ":"].contains(&tokens.before(at, 1))
        {
            continue;
        }
        let (name, value) =
            (tokens.text(at), tokens.string(at + 2).filter(|_| tokens.text(at + 1) == "="));
        let setting = value.as_ref().map_or(name.into(), |value| format!("{name}={value:?}"));
        let is_outside =
            name.starts_with("target_") || OF_RUSTC.contains(&name) || judge_cfg.contains(&setting);
        let is_on = match &value {
            _ if krate.cfgs.contains(&setting) => true,
            Some(feature) if name == "feature" => krate.features.contains(feature),
            _ if krate.credit.is_some()
                && !is_outside
                && (value.is_some() || tokens.text(at + 1) != "=") =>
            {
                false
            }
            _ => continue,
        };
        if is_on && name == "feature" {
            features_on.extend(value.clone());
        }
        edits.replace(
            tokens.span(at..at + if value.is_some() { 3 } else { 1 }),
            if is_on { "all()" } else { "any()" },
        );
    }
    features_on
}

/// Tells whether some condition in `text` names a setting, which is `name` or `name="value"`.
pub fn is_asked(setting: &str, text: &str) -> bool {
    let (name, _) = setting.split_once('=').unwrap_or((setting, ""));
    let Ok(tokens) = Tokens::of(text) else { return false };
    let mut words = tokens.all().filter_map(|at| condition(&tokens, at)).flatten();
    words.any(|at| tokens.text(at) == name)
}

/// The value of the condition at `at`; `None` if it depends on the judge's system or flags.
pub fn holds(tokens: &Tokens, at: At) -> Option<bool> {
    value(tokens, condition(tokens, at)?.start)
}

fn value(tokens: &Tokens, at: At) -> Option<bool> {
    let parts =
        || tokens.arguments(at + 1).into_iter().map(|part| value(tokens, part.start)).collect_vec();
    let settled_by = |decisive: bool| match parts() {
        parts if parts.contains(&Some(decisive)) => Some(decisive),
        parts => (!parts.contains(&None)).then_some(!decisive),
    };
    match tokens.text(at) {
        "all" => settled_by(false),
        "any" => settled_by(true),
        "not" => settled_by(true).map(|inner| !inner),
        "true" => Some(true),
        name => NEVER.contains(&name).then_some(false),
    }
}

/// Tells whether an attribute, given by its first word, switches its item off.
pub fn switches_off(tokens: &Tokens, first: At) -> bool {
    tokens.starts(first, &["test", "]"])
        || (tokens.text(first) == "cfg" && holds(tokens, first) == Some(false))
}

pub struct Switches {
    off: Vec<bool>,
    in_doubt: Vec<bool>,
    /// The items that are switched off, outermost first.
    pub off_items: Vec<ItemId>,
    open: HashSet<ItemId>,
}

impl Switches {
    /// Tells whether a token is certainly not compiled.
    pub fn is_off(&self, at: At) -> bool {
        self.off[at]
    }

    /// Tells whether it is for the judge to decide if a token is compiled.
    pub fn is_in_doubt(&self, at: At) -> bool {
        self.in_doubt[at]
    }

    /// Tells whether it is for the judge to decide if this item, or a statement in it, is compiled.
    pub fn is_open(&self, id: ItemId) -> bool {
        self.open.contains(&id)
    }
}

pub fn switches(outline: &Outline) -> Switches {
    let tokens = &outline.tokens;
    let mut switches = Switches {
        off: vec![false; tokens.all().end],
        in_doubt: vec![false; tokens.all().end],
        off_items: Vec::new(),
        open: HashSet::new(),
    };
    for (at, inside) in tokens.all().filter_map(|at| Some((at, tokens.attribute(at)?))) {
        if tokens.text(inside.start) == "cfg" && holds(tokens, inside.start).is_none() {
            switches.open.extend(outline.owner(at));
            switches.in_doubt[governed_by(outline, at, inside.end).1].fill(true);
        }
        if switches.off[at] || !switches_off(tokens, inside.start) {
            continue;
        }
        let (item, governed) = governed_by(outline, at, inside.end);
        // A macro such as `cfg_if!` gives the attribute a meaning of its own.
        if item.is_some() || !tokens.in_macro_call(at) {
            switches.off[governed].fill(true);
        }
        switches.off_items.extend(item);
    }
    switches
}

/// The tokens that the attribute from `hash` to `close` is for, and their item if they are one.
fn governed_by(outline: &Outline, hash: At, close: At) -> (Option<ItemId>, Range<At>) {
    let tokens = &outline.tokens;
    let item = outline.owner(hash).filter(|&id| {
        outline[id].kind != Kind::Rule && outline.attributes(id).any(|(own, _)| own == hash)
    });
    let is_last = |&at: &At| [";", ",", "{"].contains(&tokens.text(at));
    let last = tokens.outer(close + 1..tokens.group_end(hash)).find(is_last);
    let rest = hash..last.map_or(tokens.group_end(hash), |last| tokens.skip(last));
    (item, item.map_or(rest, |id| outline[id].tokens.clone()))
}
