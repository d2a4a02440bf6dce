//! Choosing judge-io's short reader, which an everyday bundle has in judge-io's place.
//!
//! It lacks `Output`, sources and more, and a program that uses one of those does not compile
//! against it. What no compiler would notice is looked for here.

use crate::crates::{Crate, Dependency};
use crate::draft::Draft;
use crate::sources::Sources;
use crate::syntax::cfg;
use crate::syntax::outline::Outline;
use crate::syntax::tokens::{At, Tokens};
use anyhow::Result;
use judge_kit::text;

/// The methods and functions of `std::thread` that start one.
const SPAWNING: [&str; 3] = ["spawn", "spawn_scoped", "spawn_unchecked"];
const OTHER_THREADS: [&str; 2] = ["pthread_create", "rayon"];
/// The short reader fails by a panic, and these could go on after one.
const CATCHING: [&str; 2] = ["catch_unwind", "set_hook"];
const READING_MACROS: [&str; 3] = ["input", "input_interactive", "read_value"];
/// Other names that may lead to a feature which only judge-io has.
const OF_JUDGE_IO: [&str; 5] = ["judge_io", "proconio", "Output", "Reader", "source"];

/// The same crates with the short reader. `None` if none of them reads with judge-io, or if that is
/// a copy that differs from the tool's own.
pub fn put_in(crates: &[Crate]) -> Option<Vec<Crate>> {
    let callers = crates.iter().filter(|krate| !krate.is_ours());
    let mut used = callers.flat_map(|krate| krate.externs.values().filter_map(Dependency::source));
    if !used.any(|id| crates[id.0].is_ours()) {
        return None;
    }
    let mut crates = crates.to_vec();
    for krate in &mut crates {
        if krate.is_stand_in() {
            krate.features.clear();
        } else if krate.is_judge_io() {
            if !is_unchanged(krate) {
                return None;
            }
            *krate = Crate::short_reader();
        }
    }
    Some(crates)
}

fn is_unchanged(judge_io: &Crate) -> bool {
    let is_on_disk = |&(name, ours): &(&str, &str)| {
        let theirs = text::read_string(&judge_io.root.with_file_name(name));
        theirs.is_ok_and(|theirs| theirs.lines().eq(ours.lines()))
    };
    !judge_io.built_in.is_empty() || judge_io::SOURCE_TEXT.iter().all(is_on_disk)
}

/// Tells whether a draft that compiles with the short reader also does the same with it.
pub fn suits(draft: &Draft, sources: Sources) -> Result<bool> {
    let outline = Outline::of(Tokens::of(&draft.code.text)?);
    let (tokens, switches) = (&outline.tokens, cfg::switches(&outline));
    let (mut names_threads, mut spawns) = (false, false);
    for (at, word) in tokens.words().filter(|&(at, _)| !switches.is_off(at)) {
        let origin = draft.code.origin(tokens.bytes(at).start);
        if origin.is_none_or(|origin| sources.crate_of(origin).is_ours()) {
            continue;
        }
        let reads = READING_MACROS.contains(&word) && tokens.is_macro_call(at);
        // Code under a `cfg` such as `windows` may be compiled only on the judge, so no error here
        // would show that it needs judge-io.
        let is_untried = switches.is_in_doubt(at) && (reads || OF_JUDGE_IO.contains(&word));
        if is_untried
            || OTHER_THREADS.contains(&word)
            || CATCHING.contains(&word)
            || (reads && has_a_call(tokens, at + 2))
        {
            return Ok(false);
        }
        names_threads |= word == "thread";
        spawns |= SPAWNING.contains(&word);
    }
    // With the short reader, each thread would buffer its own line of input.
    Ok(!(names_threads && spawns))
}

/// judge-io refuses a read inside another, as in `[u8; next_length()]`, and the short reader would
/// not. A method of a value, such as `n.pow(2)`, is taken to read nothing.
fn has_a_call(tokens: &Tokens, open: At) -> bool {
    tokens.inside(open).any(|at| {
        let is_a_function = tokens.is_name(at) && tokens.text(at + 1) == "(";
        (is_a_function && tokens.before(at, 1) != ".") || tokens.is_macro_call(at)
    })
}
