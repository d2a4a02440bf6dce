//! The canary: a small program of ours, whose IR shows a compiler's internal names.

use super::{Lines, Program, Symbol};

pub const CANARY: &str = include_str!("canary.txt");

/// The canary's type that has a `Drop`.
pub(super) const OWN_TYPE: &str = "main::Own";

/// The canary, compiled.
pub(super) struct Canary<'a> {
    pub program: Program<'a>,
    pub lines: Lines<'a>,
    reached: Vec<Symbol<'a>>,
}

impl<'a> Canary<'a> {
    pub fn parse(modules: &'a [String; 1]) -> Canary<'a> {
        let program = Program::parse(modules);
        Canary { reached: program.reached(), lines: Lines::of(&modules[0]), program }
    }

    /// One of its functions, if the calls from `main` lead there.
    pub fn function(&self, name: &str) -> Option<Symbol<'a>> {
        let demangled_name = format!("main::{name}");
        self.reached.iter().copied().find(|symbol| symbol.demangled_name == Some(&demangled_name))
    }

    /// The functions that the canary's function `name` calls, in order.
    pub fn calls_in(&self, name: &str) -> Option<Vec<Symbol<'a>>> {
        let mentioned = self.program.mentioned_by(self.function(name)?);
        Some(mentioned.filter(|symbol| symbol.demangled_name.is_some()).collect())
    }

    /// The demangled name of the last of those.
    pub fn last_call_in(&self, name: &str) -> Option<&'a str> {
        self.calls_in(name)?.last()?.demangled_name
    }
}

/// The first path in a demangled name, without type arguments: `alloc::vec::Vec` for
/// `<alloc::vec::Vec<u8> as Drop>::drop`, and `core::any::type_name` for
/// `core::any::type_name::<u8>`.
pub(super) fn first_path(demangled_name: &str) -> &str {
    let demangled_name = demangled_name.trim_start_matches(['<', '&']);
    let end = demangled_name.find(['<', '>', ' ']).unwrap_or(demangled_name.len());
    demangled_name[..end].trim_end_matches("::")
}
