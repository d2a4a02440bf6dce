//! How far a stress test has got, shown while it runs and if it is interrupted.

use indicatif::{ProgressBar, ProgressStyle};
use judge_kit::process;
use std::io::{self, Write};

/// It is cleared when it is dropped.
pub struct Count(ProgressBar);

impl Count {
    pub fn start(cases: u32, seed: u64) -> Count {
        let style = ProgressStyle::with_template("{pos} of {len} cases passed")
            .expect("the template is sound");
        let bar = ProgressBar::new(cases.into()).with_style(style);
        let at_the_end = bar.clone();
        process::on_interrupt(move || {
            let passed = at_the_end.position();
            at_the_end.finish_and_clear();
            let _ = writeln!(
                io::stderr(),
                "interrupted after {passed} of {cases} cases had passed, seed {seed}"
            );
        });
        Count(bar)
    }

    pub fn set(&self, passed: u64) {
        self.0.set_position(passed);
    }
}

impl Drop for Count {
    fn drop(&mut self) {
        process::on_interrupt(|| {});
        self.0.finish_and_clear();
    }
}
