//! judge-io without its diagnosis layer, which is behind a `cfg`.

use crate::crates::Crate;
use crate::syntax::cfg;
use crate::syntax::code::Edits;
use crate::syntax::outline::Outline;

const PLAIN: &str = "plain_io";

/// Asks for a bundle without lines, columns and the wording of errors. If the solution uses an item
/// of that layer, the bundle has it all the same, and a note says so.
pub fn leave_out_diagnosis(crates: &mut [Crate]) {
    // An earlier release of judge-io has no such layer.
    let has_layer = |krate: &Crate| {
        !krate.built_in.is_empty() || krate.root.with_file_name("diagnosis").is_dir()
    };
    for krate in crates.iter_mut().filter(|krate| krate.is_judge_io() && has_layer(krate)) {
        krate.cfgs.insert(PLAIN.into());
    }
}

/// Tells whether this is judge-io without the layer.
pub fn is_plain(krate: &Crate) -> bool {
    krate.is_judge_io() && krate.cfgs.contains(PLAIN)
}

/// The same crates with the layer, if it is left out of these.
pub fn with_diagnosis(crates: &[Crate]) -> Option<Vec<Crate>> {
    let (mut crates, mut was_plain) = (crates.to_vec(), false);
    for krate in crates.iter_mut().filter(|krate| krate.is_judge_io()) {
        was_plain |= krate.cfgs.remove(PLAIN);
    }
    was_plain.then_some(crates)
}

/// Deletes the statements and fields that are switched off. In judge-io each ends at its first `;`
/// or `,`, or is an `if` with no `else`. Other crates make no such promise.
pub fn delete_lines_that_are_off(text: &str, outline: &Outline, edits: &mut Edits) {
    let tokens = &outline.tokens;
    for at in tokens.all() {
        let Some(inside) = tokens.attribute(at) else { continue };
        let is_an_items =
            outline.owner(at).is_some_and(|id| outline.attributes(id).any(|(own, _)| own == at));
        if is_an_items || !cfg::switches_off(tokens, inside.start) {
            continue;
        }
        let first = inside.end + 1;
        let ends: &[&str] = if tokens.text(first) == "if" { &["{"] } else { &[";", ","] };
        let mut rest = tokens.outer(first..tokens.group_end(at));
        if let Some(last) = rest.find(|&at| ends.contains(&tokens.text(at))) {
            edits.delete(text, tokens.span(at..tokens.skip(last)));
        }
    }
}
