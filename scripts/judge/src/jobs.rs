//! Runs cases side by side, and hands their results over in order.

use judge_kit::case::TestCase;
use judge_kit::referee::{Referee, Trial, Verdict};
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{RwLock, mpsc};
use std::thread;

/// A case that takes this much of its time limit is near it.
const NEAR: f64 = 0.75;

pub struct Job<'a> {
    pub referee: &'a Referee,
    pub program: &'a Path,
    pub case: &'a TestCase,
}

/// `report` gets each job's place with its trial, and may break off the rest.
pub fn run(
    jobs: &[Job],
    at_once: Option<u16>,
    mut report: impl FnMut(usize, Trial) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let cores = || thread::available_parallelism().map_or(1, usize::from);
    let workers = at_once.map_or_else(cores, usize::from).min(jobs.len());
    let (next, machine) = (AtomicUsize::new(0), RwLock::new(()));
    let trial = |Job { referee, program, case }: &Job| {
        let shared = machine.read();
        let trial = referee.trial(program, case);
        drop(shared);
        let is_near = trial.outcome.verdict == Verdict::Ac
            && trial.outcome.usage.time > referee.rules().time().mul_f64(NEAR);
        // The system ends a program with SIGKILL when the machine runs out of memory.
        let is_over = matches!(trial.outcome.verdict, Verdict::Tle | Verdict::Mle)
            || trial.outcome.report.contains("SIGKILL");
        if workers > 1 && (is_near || is_over) {
            // Its neighbours may have slowed it, through the caches that they share.
            let _alone = machine.write();
            return referee.trial(program, case);
        }
        trial
    };
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for _ in 0..workers {
            let (sender, next, trial) = (sender.clone(), &next, &trial);
            scope.spawn(move || {
                let places = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                places
                    .take_while(|&at| at < jobs.len())
                    .all(|at| sender.send((at, trial(&jobs[at]))).is_ok())
            });
        }
        drop(sender);
        let (mut waiting, mut due) = (BTreeMap::new(), 0);
        for (at, trial) in finished {
            waiting.insert(at, trial);
            while let Some(trial) = waiting.remove(&due) {
                report(due, trial)?;
                due += 1;
            }
        }
        ControlFlow::Continue(())
    })
}
