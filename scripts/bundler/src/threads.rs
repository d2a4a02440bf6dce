//! Runs work in parallel, such as several calls of rustc.

use std::thread;

pub fn both<A: Send, B>(one: impl FnOnce() -> A + Send, other: impl FnOnce() -> B) -> (A, B) {
    thread::scope(|scope| {
        let running = scope.spawn(one);
        let second = other();
        (running.join().expect("the work does not panic"), second)
    })
}

/// The results are in the order of the `items`.
pub fn each<T: Sync, R: Send>(items: &[T], work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    thread::scope(|scope| {
        let running: Vec<_> = items.iter().map(|item| scope.spawn(|| work(item))).collect();
        running.into_iter().map(|it| it.join().expect("the work does not panic")).collect()
    })
}
