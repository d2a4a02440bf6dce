//! What is measured of a program, on any system.

use std::time::Duration;

/// What the system reports of a finished program. `None` is what it cannot measure.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    pub time: Duration,
    pub cpu: Option<Duration>,
    pub memory_kb: Option<u64>,
    /// The part of that memory which is the main thread's stack, as last seen while it ran.
    pub stack_kb: Option<u64>,
    /// The part that it took after that, which may be stack too. It is 0 where no stack can be seen.
    pub unseen_kb: u64,
}

impl Usage {
    /// The greater of each figure.
    pub fn most(self, other: Usage) -> Usage {
        Usage {
            time: self.time.max(other.time),
            cpu: self.cpu.max(other.cpu),
            memory_kb: self.memory_kb.max(other.memory_kb),
            stack_kb: self.stack_kb.max(other.stack_kb),
            unseen_kb: self.unseen_kb.max(other.unseen_kb),
        }
    }
}

/// A program at one moment, which may be its last.
#[derive(Clone, Copy)]
pub struct Glimpse {
    /// Its time is the clock's, less the waits that other programs caused.
    pub usage: Usage,
    /// The time since it started, less its waits for its partner in a dialogue.
    pub clock: Duration,
    /// Whether it can do nothing until that partner writes or reads.
    pub awaits_partner: bool,
}
