//! Our programs against others that do the same work.

use crate::race::{Bench, Entrant, race};
use anyhow::{Result, ensure};
use judge_kit::Problem;
use judge_kit::referee::Verdict;
use std::ops::RangeInclusive;
use std::process::Command;

const COUNT: usize = 10_000_000;
const HEAD: &str = "| work | peer | ours | the peer's | times faster |\n|---|---|---|---|---|";

/// Prints one row, once `agree` has passed the two outputs.
fn compare(
    work: &str,
    peer: &str,
    pair: [&Entrant; 2],
    agree: impl Fn(&[u8], &[u8]) -> bool,
) -> Result<()> {
    let output = |entrant: &Entrant| anyhow::Ok(entrant.command()?.output()?.stdout);
    let (ours, theirs) = (output(pair[0])?, output(pair[1])?);
    ensure!(!ours.is_empty() && agree(&ours, &theirs), "{work}: {peer} gives another answer");
    drop((ours, theirs));
    let bests = race(pair)?;
    let ratio = bests[1].cpu_ms / bests[0].cpu_ms;
    let [ours, theirs] = bests.map(|best| format!("{:.1} ms, {:.1} MiB", best.cpu_ms, best.mib));
    println!("| {work} | {peer} | {ours} | {theirs} | {ratio:.2} |");
    Ok(())
}

pub fn io(bench: &Bench) -> Result<()> {
    let integers = |name, range: RangeInclusive<i64>, per_line: usize, line_end: &str| {
        let mut random = fastrand::Rng::with_seed(1);
        let words = (1..=COUNT).map(|index| {
            format!(
                "{}{}",
                random.i64(range.clone()),
                if index % per_line == 0 { line_end } else { " " }
            )
        });
        bench.file(name, [format!("{COUNT}{line_end}")].into_iter().chain(words))
    };
    let (billion, far) = (1..=1_000_000_000, 1_000_000_000_000_000_000);
    let small = integers("small", billion.clone(), 10, "\n")?;
    let large = integers("large", -far..=far, 10, "\n")?;
    let (lf, crlf) =
        (integers("lf", billion.clone(), 1, "\n")?, integers("crlf", billion, 1, "\r\n")?);
    println!("{HEAD}");
    let (today, earlier) = (bench.release("peers"), bench.baseline()?.join("target/release/peers"));
    bench.run_in(
        &bench.baseline()?,
        "cargo",
        ["build", "--release", "--package=judge-bench", "--bin=peers"],
    )?;
    let baseline = format!("judge-io at {}", bench.baseline);
    for (work, input, ours, peers) in [
        ("read 1..10^9, one `input!` each", &small, "each", &[("proconio", "proconio")][..]),
        ("read +-10^18, one `input!` each", &large, "each", &[("proconio", "proconio")]),
        (
            "read 1..10^9 into a `Vec`",
            &small,
            "vec",
            &[("proconio", "proconio"), ("std split and parse", "std")],
        ),
        ("write 0..10^9", &small, "write", &[("`BufWriter`, `writeln!`", "std"), ("itoa", "itoa")]),
    ] {
        let entrant =
            |program, library| Entrant::new(program, &[&format!("{library}-{ours}")], Some(input));
        let peers = peers.iter().map(|&(peer, library)| (peer, entrant(&today, library)));
        for (peer, theirs) in peers.chain([(&*baseline, entrant(&earlier, "judge-io"))]) {
            compare(work, peer, [&entrant(&today, "judge-io"), &theirs], |a, b| a == b)?;
        }
    }
    let [with_crlf, with_lf] =
        [&crlf, &lf].map(|input| Entrant::new(&today, &["judge-io-each"], Some(input)));
    compare("read one a line, CRLF", "judge-io, LF", [&with_crlf, &with_lf], |a, b| a == b)?;
    [small, large, lf, crlf].into_iter().try_for_each(std::fs::remove_file)?;
    Ok(())
}

pub fn cpp(bench: &Bench) -> Result<()> {
    let compiler = std::env::var("CXX").unwrap_or("c++".into());
    if Command::new(&compiler).arg("--version").output().is_err() {
        println!("The C++ baselines are left out: there is no `{compiler}`.");
        return Ok(());
    }
    println!("{HEAD}");
    for (id, input, peer) in [
        ("gfg-knight-walk", "1000 1 1 1000 1000\n", "C++ BFS"),
        ("cses-3217", "1000\n", "C++ BFS, unsynced `cout`"),
        ("gfg-knights-tour", "1000\n", "C++ Warnsdorff"),
    ] {
        let (source, program) = (format!("scripts/bench/peers/{id}.cpp"), bench.scratch.join(id));
        bench.run(&compiler, ["-O2", "-std=c++17", &source, "-o", &program.to_string_lossy()])?;
        let file = bench.file("input", [input.into()])?;
        let [ours, theirs] =
            [bench.release(id), program].map(|program| Entrant::new(program, &[], Some(&file)));
        // Two right tours differ, so the problem's own comparison judges each against the other.
        let (package, cache) = (bench.root.join("problems"), bench.scratch.to_string_lossy());
        let referee =
            Problem { id, program: "", package: &package.to_string_lossy(), cache: &cache }
                .referee()?;
        let passes = |output: &[u8], answer: &[u8]| {
            referee.compare(input.as_bytes(), output, answer).0 == Verdict::Ac
        };
        compare(&format!("{id}, n = 1000"), peer, [&ours, &theirs], |a, b| {
            passes(a, b) && passes(b, a)
        })?;
    }
    Ok(())
}
