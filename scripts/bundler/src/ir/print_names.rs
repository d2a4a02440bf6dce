//! What a compiler's std calls to print.

use super::Symbol;
use super::canary::{Canary, first_path};
use serde::{Deserialize, Serialize};

/// The examples are Rust 1.95's.
#[derive(Deserialize, Serialize)]
pub struct PrintNames {
    /// What `println!` calls: `std::io::stdio::_print`.
    print: String,
    /// `std::io::stdio::Stdout`, and its lock.
    handles: [String; 2],
    /// `std::io::buffered::bufwriter::BufWriter`, and `LineWriter`.
    buffers: [String; 2],
}

impl PrintNames {
    pub(super) fn learn(canary: &Canary) -> Option<PrintNames> {
        let type_called_by = |function: &str, name: &str| {
            let path = first_path(canary.last_call_in(function)?);
            if path.ends_with(name) { Some(path.to_owned()) } else { None }
        };
        // The function has to be compiled into std. One that is generic or inlined may have another
        // name at each call.
        let print = *canary.calls_in("prints")?.last()?;
        if print.definition.is_some() {
            return None;
        }
        Some(PrintNames {
            print: print.demangled_name?.into(),
            handles: [
                type_called_by("writes", "::Stdout")?,
                type_called_by("writes_to_a_lock", "::StdoutLock")?,
            ],
            buffers: [
                type_called_by("flushes_a_buffer", "::BufWriter")?,
                type_called_by("flushes_a_line", "::LineWriter")?,
            ],
        })
    }

    pub fn is_called_by_println(&self, function: Symbol) -> bool {
        function.demangled_name == Some(&self.print)
    }

    pub fn writes_to_stdout(&self, function: Symbol) -> bool {
        is_a_method_of(&self.handles, function)
            && function.last_name().is_some_and(|name| name.starts_with("write"))
    }

    /// Flushing or dropping a `BufWriter` writes, but prints nothing that was not written to it.
    pub fn only_empties_a_buffer(&self, function: Symbol) -> bool {
        is_a_method_of(&self.buffers, function)
            && function.last_name().is_some_and(|name| name == "flush" || name == "drop")
    }
}

fn is_a_method_of(types: &[String], function: Symbol) -> bool {
    let path = first_path(function.demangled_name.unwrap_or_default());
    types.iter().any(|known| known == path)
}
