//! Which items the solution reaches, found by marking until nothing changes.
//!
//! A path is resolved through its scopes. A method call has no path, so a method is kept if kept
//! code uses its name, unless the probe found it unused. The probe says nothing about the needs of
//! code that it did not compile or found dead. Whatever such *unprobed* code names is kept
//! regardless.

mod marker;
mod reading;
mod rules;

pub use marker::{Breadth, Input, Kept};

use crate::cut::conditions::Conditions;
use crate::syntax::cfg;
use crate::syntax::names::Names;
use itertools::Itertools;
use marker::{Context, Marker, State};

pub fn reach(input: &Input) -> Kept {
    let outline = input.outline;
    let names = Names::of(outline);
    let conditions = Conditions::new(outline, &names);
    let mut marker = Marker {
        input,
        outline,
        switches: cfg::switches(outline),
        headers: conditions.headers(),
        triggers: conditions.item_calls().map(|id| (id, conditions.triggers(id))).collect(),
        names: &names,
        conditions,
        state: State::default(),
    };
    // Anything at the root that did not parse as an item.
    for at in (0..input.libraries).filter(|&at| outline.owner(at).is_none()) {
        marker.mention(at, Context { call: None, is_unprobed: true, cause: at });
    }
    let rules = outline.ids().map(|id| marker.rule_for(id)).collect_vec();
    loop {
        let before = marker.state.progress();
        for (id, &rule) in outline.ids().zip(&rules) {
            if marker.cause(id).is_none()
                && marker.may_keep(id, rule)
                && let Some(cause) = marker.cause_to_keep(id, rule)
            {
                marker.keep(id, cause);
            }
            while let Some((id, context)) = marker.state.unread.pop() {
                marker.read(id, context);
            }
        }
        if marker.state.progress() == before {
            return marker.state.kept;
        }
    }
}
