//! How a compiler writes panics and the names of types. These differ between a bundle and the
//! user's crates, so every comparison has to leave them out.

use super::canary::{CANARY, Canary, OWN_TYPE, first_path};
use super::{Program, Symbol};
use serde::{Deserialize, Serialize};

/// The examples are Rust 1.95's.
#[derive(Deserialize, Serialize)]
pub struct CodeNames {
    /// The IR of a `Location`, up to its file name: `<{ ptr, [16 x i8] }> <{ ptr `.
    location_layout: String,
    /// `assertion failed: `
    assertion: String,
    /// `core::panicking::`
    panic_module: String,
    /// `std::panicking::begin_panic` and `core::panicking::unreachable_display`.
    unformatted_panics: [String; 2],
    /// `core::any::`
    type_module: String,
    /// ` as core::any::Any>::type_id`
    type_id_method: String,
}

impl CodeNames {
    pub(super) fn learn(canary: &Canary) -> Option<CodeNames> {
        let asserts = canary.function("asserts")?;
        let line = CANARY.lines().position(|line| line.starts_with("fn asserts"))? + 1;
        if canary.lines.position(asserts.definition?)?.line != line {
            return None;
        }
        let constants: Vec<Symbol> = canary.program.mentioned_by(asserts).collect();
        let location = constants.iter().find(|it| names_a_file(&canary.program, it))?;
        let (assertion, _) =
            constants.iter().find_map(|it| string_of(it)?.split_once("the_condition"))?;
        if assertion.is_empty() {
            return None;
        }
        let path_called_by = |name| Some(first_path(canary.last_call_in(name)?).to_owned());
        let type_id = canary.last_call_in("identifies_a_type")?;
        Some(CodeNames {
            location_layout: layout_of(location)?.into(),
            assertion: assertion.into(),
            panic_module: module_of(&path_called_by("panics_with_a_format")?)?,
            unformatted_panics: [
                path_called_by("panics_with_any_text")?,
                path_called_by("is_unreachable")?,
            ],
            type_module: module_of(&path_called_by("names_a_type")?)?,
            type_id_method: type_id.split_once(OWN_TYPE)?.1.into(),
        })
    }

    /// Tells whether this constant is a `Location`: a pointer to a file name, and then that name's
    /// length, a line and a column.
    pub fn is_panic_location(&self, program: &Program, symbol: &Symbol) -> bool {
        layout_of(symbol) == Some(&self.location_layout) && names_a_file(program, symbol)
    }

    /// Tells whether this is a string that bundling may change. The text of a failed `assert!` has
    /// paths in it, and that of a `dbg!` has a line number.
    pub fn is_message(&self, symbol: &Symbol) -> bool {
        let Some(text) = string_of(symbol) else { return false };
        let mut after_files = text.split(".rs:").skip(1);
        text.starts_with(&self.assertion)
            || after_files.any(|rest| rest.starts_with(char::is_numeric))
    }

    /// Tells whether `panic!` or a similar macro calls this function, under some edition.
    pub fn panics(&self, function: Symbol) -> bool {
        let demangled_name = function.demangled_name.unwrap_or_default();
        // In some releases, `panic!` defines such a helper at each call.
        let is_local_helper = demangled_name.contains("::panic_cold_");
        demangled_name.starts_with(&self.panic_module)
            || self.is_an_unformatted_panic(function)
            || is_local_helper
    }

    /// Before edition 2021, `panic!("{n}")` calls one of these, and the braces are only text.
    pub fn is_an_unformatted_panic(&self, function: Symbol) -> bool {
        let path = first_path(function.demangled_name.unwrap_or_default());
        self.unformatted_panics.iter().any(|known| known == path)
    }

    /// `type_name` and `TypeId` depend on the crate that a type is in.
    pub fn is_type_name_or_id(&self, symbol: Symbol) -> bool {
        let demangled_name = symbol.demangled_name.unwrap_or_default().trim_start_matches('<');
        demangled_name.starts_with(&self.type_module)
            || demangled_name.ends_with(&self.type_id_method)
    }
}

/// `core::any::` for `core::any::type_name`.
fn module_of(path: &str) -> Option<String> {
    let (module, _) = path.rsplit_once("::")?;
    Some(format!("{module}::"))
}

fn constant_of<'a>(symbol: &Symbol<'a>) -> Option<&'a str> {
    symbol.definition.filter(|text| text.starts_with('@'))
}

/// What a constant has before the first symbol that it points to.
fn layout_of<'a>(symbol: &Symbol<'a>) -> Option<&'a str> {
    let (_, value) = constant_of(symbol)?.split_once(" constant ")?;
    Some(value.split_once('@')?.0)
}

/// For a constant that is only a string, the text from there on.
fn string_of<'a>(symbol: &Symbol<'a>) -> Option<&'a str> {
    let (head, text) = constant_of(symbol)?.split_once(" c\"")?;
    if head.contains("ptr") { None } else { Some(text) }
}

fn names_a_file(program: &Program, symbol: &Symbol) -> bool {
    let mut parts = program.mentions(symbol.module, constant_of(symbol).unwrap_or_default());
    parts.any(|it| it.name != symbol.name && string_of(&it).is_some_and(|it| it.contains(".rs")))
}
