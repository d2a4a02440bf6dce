//! rustc's LLVM IR: how to get it, how to read it, and how to follow its calls.
//!
//! Only this module knows the internals of rustc and std: the name of drop glue, the module that
//! holds a type, the layout of a panic's location. Any release may change those, so
//! [`InternalNames`] learns them from the IR of a small program of ours, the [`CANARY`].

mod canary;
mod code_names;
mod drop_names;
mod lines;
mod print_names;
mod program;
mod text;
mod type_names;
pub mod wording;

pub use canary::CANARY;
pub use code_names::CodeNames;
pub use drop_names::{DropNames, Effect, temporary};
pub use lines::{Lines, Position};
pub use print_names::PrintNames;
pub use program::{Program, Symbol, walk};
pub use text::{Words, read, split_off_debug_information, without_metadata};
pub use type_names::{TypeName, ends_with_a_type_id};

use canary::Canary;
use serde::{Deserialize, Serialize};

/// These give unoptimised IR, so that each function stays as it was written, with no code for
/// unwinding. With v0 mangling, a demangled name includes the type arguments.
pub const FLAGS: [&str; 7] = [
    "--emit=llvm-ir",
    "-Copt-level=0",
    "-Ccodegen-units=1",
    "-Cdebug-assertions=off",
    "-Cpanic=abort",
    "-Cno-prepopulate-passes",
    "-Csymbol-mangling-version=v0",
];
pub const NO_LINTS: &str = "--cap-lints=allow";

/// [`FLAGS`] with debug information, and no lints. Both sides of a comparison have to get these.
pub fn flags_with_lines() -> Vec<&'static str> {
    [&FLAGS[..], &["-Cdebuginfo=1", NO_LINTS]].concat()
}

/// One compiler's internal names. A part is `None` if it could not be learnt from the canary, and
/// the check that needs it is then off.
#[derive(Default, Deserialize, Serialize)]
pub struct InternalNames {
    pub code: Option<CodeNames>,
    pub drops: Option<DropNames>,
    pub printing: Option<PrintNames>,
}

impl InternalNames {
    /// `ir` is the canary's, built with [`flags_with_lines`].
    pub fn learn(ir: String) -> InternalNames {
        let modules = [ir];
        let canary = Canary::parse(&modules);
        InternalNames {
            code: CodeNames::learn(&canary),
            drops: DropNames::learn(&canary),
            printing: PrintNames::learn(&canary),
        }
    }
}

/// Tells whether a function's or a type's path is in the standard library.
pub fn is_in_std(path: &str) -> bool {
    let path = path.trim_start_matches('<');
    ["alloc::", "core::", "hashbrown::", "std::"].iter().any(|start| path.starts_with(start))
}
