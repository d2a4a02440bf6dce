//! Runs cases side by side, and hands their results over in order.

use judge_kit::referee::{Trial, Verdict};
use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{RwLock, mpsc};
use std::thread;
use std::time::Duration;

/// A case that takes this much of its time limit is near it.
const NEAR: f64 = 0.75;

/// Tells whether its neighbours may have decided a case, through the cores, the caches or the
/// memory that they share.
fn is_in_doubt(trial: &Trial, time_limit: Duration) -> bool {
    match trial.outcome.verdict {
        Verdict::Tle | Verdict::Mle => true,
        _ => trial.was_killed || trial.clock > time_limit.mul_f64(NEAR),
    }
}

/// There is a case for each of `time_limits`. One that is in doubt is run again, alone.
pub fn side_by_side(
    time_limits: &[Duration],
    at_once: Option<u16>,
    trial: impl Fn(usize) -> Option<Trial> + Sync,
    mut report: impl FnMut(usize, Option<Trial>) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let workers = at_once.map_or(cores, usize::from).min(time_limits.len());
    let (next, machine) = (AtomicUsize::new(0), RwLock::new(()));
    let sure_trial = |at: usize| {
        let shared = machine.read();
        let first = trial(at)?;
        drop(shared);
        if workers == 1 || !is_in_doubt(&first, time_limits[at]) {
            return Some(first);
        }
        let _alone = machine.write();
        trial(at)
    };
    thread::scope(|scope| {
        let (sender, finished) = mpsc::channel();
        for _ in 0..workers {
            let (sender, next, sure_trial) = (sender.clone(), &next, &sure_trial);
            scope.spawn(move || {
                loop {
                    let at = next.fetch_add(1, Ordering::Relaxed);
                    if at >= time_limits.len() || sender.send((at, sure_trial(at))).is_err() {
                        break;
                    }
                }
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

#[cfg(test)]
mod tests {
    use super::*;
    use judge_kit::referee::Outcome;
    use pretty_assertions::assert_eq;
    use std::sync::Mutex;

    const LIMIT: Duration = Duration::from_secs(1);

    fn trial(verdict: Verdict, clock_ms: u64, was_killed: bool) -> Trial {
        let mut trial =
            Trial::from(Outcome { verdict, usage: Default::default(), report: "SIGKILL".into() });
        trial.clock = Duration::from_millis(clock_ms);
        trial.was_killed = was_killed;
        trial
    }

    /// How often each case was run. A second run must have the machine to itself, and is the verdict.
    fn runs(workers: u16, first_runs: &[(Verdict, u64, bool)]) -> Vec<usize> {
        let (runs, running) = (Mutex::new(vec![0; first_runs.len()]), AtomicUsize::new(0));
        let run = |at: usize| {
            let others = running.fetch_add(1, Ordering::SeqCst);
            thread::sleep(Duration::from_millis(5));
            let is_alone = running.fetch_sub(1, Ordering::SeqCst) == 1 && others == 0;
            let mut runs = runs.lock().unwrap();
            runs[at] += 1;
            let (verdict, clock_ms, was_killed) = first_runs[at];
            assert!(runs[at] == 1 || is_alone);
            if runs[at] == 1 {
                Some(trial(verdict, clock_ms, was_killed))
            } else {
                Some(trial(Verdict::Ole, 0, false))
            }
        };
        let _ = side_by_side(&vec![LIMIT; first_runs.len()], Some(workers), run, |at, trial| {
            assert_eq!(
                trial.unwrap().outcome.verdict == Verdict::Ole,
                runs.lock().unwrap()[at] == 2
            );
            ControlFlow::Continue(())
        });
        runs.into_inner().unwrap()
    }

    #[test]
    fn a_case_in_doubt_is_run_again_alone() {
        let first_runs = [
            (Verdict::Ac, 10, false),
            (Verdict::Ac, 800, false),
            (Verdict::Ac, 2500, false),
            (Verdict::Wa, 10, false),
            (Verdict::Tle, 1100, false),
            (Verdict::Mle, 10, false),
            (Verdict::Re, 10, true),
            (Verdict::Re, 10, false),
        ];
        assert_eq!(runs(4, &first_runs), [1, 2, 2, 1, 2, 2, 2, 1]);
        assert_eq!(runs(1, &first_runs), [1; 8]);
    }
}
