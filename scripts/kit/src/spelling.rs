//! What the user may have meant by a name that is not known.

use anyhow::{Error, anyhow};

/// The end of an error message that offers the nearest of `known`, if one is near.
pub fn did_you_mean<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let wrong: String = wrong.to_lowercase().chars().take(100).collect();
    let likeness = |name: &str| {
        let parts = name.split('-').chain([name]);
        parts.map(|part| strsim::normalized_damerau_levenshtein(&wrong, part)).fold(0.0, f64::max)
    };
    let nearest = known.into_iter().max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    let nearest = nearest.filter(|name| likeness(name) >= 0.5);
    nearest.map_or(String::new(), |name| format!("; did you mean `{name}`?"))
}

/// The error for a name that is none of `known`. It offers the nearest, or else lists them all.
pub(crate) fn unknown(what: &str, name: &str, known: &[&str]) -> Error {
    match did_you_mean(name, known.iter().copied()) {
        hint if hint.is_empty() => anyhow!("unknown {what} {name:?}; known: {}", known.join(", ")),
        hint => anyhow!("unknown {what} {name:?}{hint}"),
    }
}
