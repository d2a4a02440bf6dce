//! Pictures of what a knight can do, and of the guide's methods at work.

pub mod command;
mod figure;
mod subjects;
mod svg;
mod terminal;
