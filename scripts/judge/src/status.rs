//! How a command ends.

/// The exit status. A worse one is greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Passed = 0,
    /// A solution is wrong, or cannot be submitted.
    Failed = 1,
    /// The command could not do its job.
    Broken = 2,
}
