//! Lists for the user. One that is cut short says how many more there are.

/// The user has to fix every error, so more errors are shown than warnings.
const MOST_ERRORS: usize = 20;
const MOST_WARNINGS: usize = 5;
const MOST_IN_A_LINE: usize = 10;

pub fn errors(messages: Vec<String>) -> String {
    shortened(messages, MOST_ERRORS, "").join("\n")
}

/// `kind` is the end of the last line, as in "and 2 more like these".
pub fn warnings(messages: Vec<String>, kind: &str) -> Vec<String> {
    shortened(messages, MOST_WARNINGS, kind)
}

pub fn in_a_line(places: Vec<String>) -> String {
    shortened(places, MOST_IN_A_LINE, "").join(", ")
}

fn shortened(mut list: Vec<String>, most: usize, kind: &str) -> Vec<String> {
    if list.len() > most {
        let rest = list.split_off(most);
        list.push(format!("and {} more {kind}", rest.len()).trim_end().into());
    }
    list
}
