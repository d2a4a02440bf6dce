//! The text that a new solution starts with.

use super::Site;
use crate::report;
use anyhow::{Context, Result};
use itertools::Itertools;
use judge_kit::judges::{Judge, LOCAL};
use judge_kit::printable::is_visible;
use judge_kit::rules::Rules;
use judge_kit::settings::Settings;
use judge_kit::text;

pub fn source_text(site: &Site, id: &str, settings: &Settings) -> Result<String> {
    let judge = match &settings.judge {
        Some(judge) => judge,
        None => site.contents.home.judges.named(LOCAL)?,
    };
    let template = template(site, judge)?;
    let mut code = template.split_inclusive('\n').collect_vec();
    let title = settings.title.as_deref().map(one_line).filter(|title| !title.is_empty());
    let mut header = format!("//! # {}\n//!\n", title.as_deref().unwrap_or(id));

    // What is known of the problem wins over the template's own header, and that over the usual.
    let usual_rules = Rules::default().on(Some(judge));
    for (key, value) in settings.entries() {
        let start = format!("//! - {key}:");
        let place = code.iter().position(|line| line.starts_with(&start));
        let in_template = place.map(|at| code.remove(at)[start.len()..].trim().to_owned());
        let usual = match key {
            // A problem from the browser has only the limits that its page gave.
            _ if settings.url.is_some() => None,
            "time-limit" => Some(format!("{} s", usual_rules.time().as_secs_f64())),
            "memory-limit" => Some(format!("{} MB", usual_rules.memory_mb())),
            _ => None,
        };
        if let Some(value) = value.as_deref().map(one_line).or(in_template).or(usual) {
            header += &format!("{start} {value}\n");
        }
    }
    Ok(format!("{header}\n{}", code.concat()))
}

fn template(site: &Site, judge: &Judge) -> Result<String> {
    if let Some(file) = &judge.template {
        return text::read_string(file).context("the template in judges.toml");
    }
    let both = ["proconio", "itertools"];
    if both.iter().all(|name| judge.crates.contains_key(*name)) {
        if both.iter().all(|name| site.has(name, false)) {
            return Ok(include_str!("../../templates/atcoder.txt").into());
        }
        let name = &judge.name;
        report::note(&format!(
            "after `cargo add proconio itertools`, a solution for {name} starts with both"
        ));
    }
    Ok(if site.has("judge-io", false) {
        include_str!("../../templates/judge-io.txt").into()
    } else if site.has("proconio", false) {
        include_str!("../../templates/proconio.txt").into()
    } else {
        include_str!("../../templates/std.txt").into()
    })
}

/// A line break would end the comment, and rustc refuses text-direction marks in one.
fn one_line(text: &str) -> String {
    let letters =
        text.chars().take(300).map(|letter| if is_visible(letter) { letter } else { ' ' });
    letters.collect::<String>().trim().to_owned()
}
