//! How far a stress test has got, shown while it runs and if it is interrupted.

use crate::out::errln;
use crate::waiting::{self, Wait};
use judge_kit::process;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub struct Count {
    wait: Wait,
    cases: u32,
    passed: Arc<AtomicU64>,
}

impl Count {
    pub fn start(cases: u32, seed: u64) -> Count {
        let passed = Arc::new(AtomicU64::new(0));
        let at_the_end = passed.clone();
        process::on_interrupt(move || {
            waiting::give_up();
            let passed = at_the_end.load(Relaxed);
            errln!("interrupted after {passed} of {cases} cases had passed, seed {seed}");
        });
        Count { wait: Wait::start("running the first case"), cases, passed }
    }

    pub fn set(&self, passed: u64) {
        self.passed.store(passed, Relaxed);
        self.wait.say(&format!("{passed} of {} cases passed", self.cases));
    }
}

impl Drop for Count {
    fn drop(&mut self) {
        process::on_interrupt(waiting::give_up);
    }
}
