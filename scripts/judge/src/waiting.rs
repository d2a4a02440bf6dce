//! The line on a terminal that says what the tool is doing, once that has taken a second.

use indicatif::{ProgressBar, ProgressStyle};
use itertools::Itertools;
use std::io::{self, IsTerminal};
use std::sync::{Mutex, Once};
use std::thread;
use std::time::{Duration, Instant};

const PATIENCE: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(100);

static LINE: Mutex<Line> = Mutex::new(Line { tasks: Vec::new(), begun: 0, bar: None });

struct Line {
    /// Oldest first, so each is a step of the one before it.
    tasks: Vec<Task>,
    /// How many tasks there have been.
    begun: u64,
    /// Present while the line is shown.
    bar: Option<ProgressBar>,
}

struct Task {
    number: u64,
    began: Instant,
    text: String,
}

/// Work that the user may have to wait for. It lasts as long as this value.
pub struct Wait(u64);

impl Wait {
    /// `text` is as in "building a".
    pub fn start(text: &str) -> Wait {
        static CLOCK: Once = Once::new();
        if is_shown() {
            CLOCK.call_once(|| drop(thread::spawn(keep_drawing)));
        }
        let mut line = LINE.lock().unwrap();
        line.begun += 1;
        let number = line.begun;
        line.tasks.push(Task { number, began: Instant::now(), text: text.into() });
        Wait(number)
    }

    pub fn say(&self, text: &str) {
        let mut line = LINE.lock().unwrap();
        if let Some(task) = line.tasks.iter_mut().find(|task| task.number == self.0) {
            task.text = text.into();
        }
    }
}

impl Drop for Wait {
    fn drop(&mut self) {
        let mut line = LINE.lock().unwrap();
        line.tasks.retain(|task| task.number != self.0);
        if line.tasks.is_empty() {
            line.hide();
        }
    }
}

impl Line {
    fn draw(&mut self) {
        let Some(waited) = self.tasks.first().map(|task| task.began.elapsed()) else { return };
        if waited < PATIENCE {
            return;
        }
        let text = self.tasks.iter().map(|task| &task.text).join(": ");
        let bar = self.bar.get_or_insert_with(|| {
            let style = ProgressStyle::with_template("{wide_msg}").expect("the template is sound");
            ProgressBar::no_length().with_style(style)
        });
        bar.set_message(format!(
            "{:3} s  {}",
            waited.as_secs(),
            judge_kit::printable::escape(&text)
        ));
    }

    fn hide(&mut self) {
        if let Some(bar) = self.bar.take() {
            bar.finish_and_clear();
        }
    }
}

fn keep_drawing() {
    loop {
        thread::sleep(TICK);
        LINE.lock().unwrap().draw();
    }
}

pub fn is_shown() -> bool {
    io::stderr().is_terminal()
}

/// Takes the line away while `print` runs. It comes back at the next tick.
pub fn out_of_the_way<T>(print: impl FnOnce() -> T) -> T {
    let mut line = LINE.lock().unwrap();
    line.hide();
    print()
}

/// For a command that ends in the middle of its work.
pub fn give_up() {
    let mut line = LINE.lock().unwrap();
    line.tasks.clear();
    line.hide();
}
