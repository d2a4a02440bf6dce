//! Three solutions against textbook C++.

use crate::race::{Bench, Entrant, race};
use anyhow::{Result, ensure};
use judge_kit::Problem;
use judge_kit::referee::Verdict;

const HEAD: &str = "| work | peer | ours | the peer's | times faster |\n|---|---|---|---|---|";

/// Prints one row, once `agree` has passed the two outputs.
fn compare(
    work: &str,
    peer: &str,
    pair: [&Entrant; 2],
    agree: impl Fn(&[u8], &[u8]) -> bool,
) -> Result<()> {
    let (ours, theirs) = (pair[0].output()?, pair[1].output()?);
    ensure!(!ours.is_empty() && agree(&ours, &theirs), "{work}: {peer} gives another answer");
    drop((ours, theirs));
    let bests = race(pair)?;
    let ratio = bests[1].cpu_ms / bests[0].cpu_ms;
    let [ours, theirs] = bests.map(|best| format!("{:.1} ms, {:.1} MiB", best.cpu_ms, best.mib));
    println!("| {work} | {peer} | {ours} | {theirs} | {ratio:.2} |");
    Ok(())
}

pub fn cpp(bench: &Bench) -> Result<()> {
    println!("{HEAD}");
    for (id, input, peer) in [
        ("gfg-knight-walk", "1000 1 1 1000 1000\n", "C++ BFS"),
        ("cses-3217", "1000\n", "C++ BFS, unsynced `cout`"),
        ("gfg-knights-tour", "1000\n", "C++ Warnsdorff"),
    ] {
        let Some(program) = bench.compile_cpp(id)? else { return Ok(()) };
        let file = bench.file("input", [input.into()])?;
        let [ours, theirs] =
            [bench.release(id), program].map(|program| Entrant::new(program, &[], Some(&file)));
        // Two right tours differ, so the problem's own comparison judges each against the other.
        let (package, cache) = (bench.root.join("problems"), bench.scratch.to_string_lossy());
        let referee =
            Problem { id, program: "", package: &package.to_string_lossy(), cache: &cache }
                .referee()?;
        let passes = |output: &[u8], answer: &[u8]| {
            referee.verify(input.as_bytes(), output, answer).0 == Verdict::Ac
        };
        compare(&format!("{id}, n = 1000"), peer, [&ours, &theirs], |a, b| {
            passes(a, b) && passes(b, a)
        })?;
    }
    Ok(())
}
