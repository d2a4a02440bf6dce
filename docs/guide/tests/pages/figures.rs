//! Each figure is what its command draws today.

use crate::files;
use clap::Parser;
use knights_draw::command::Options;

/// `command` starts with `cargo draw`.
fn draw(command: &str) -> String {
    Options::parse_from(command.split(' ').skip(1)).draw(command).unwrap()
}

#[test]
fn the_figures_are_up_to_date() {
    for (path, figure) in files("docs/guide/figures", "svg") {
        let (_, rest) = figure.split_once("<desc>").unwrap();
        let (command, _) = rest.split_once("</desc>").unwrap();
        assert!(draw(command) == figure, "run: {command} > {}", path.display());
    }
}

#[test]
fn each_figure_has_a_legend_and_stands_on_a_page() {
    let pages = files("docs/guide", "md");
    for (path, figure) in files("docs/guide/figures", "svg") {
        let link = format!("](figures/{})", path.file_name().unwrap().display());
        assert!(pages.iter().any(|(_, page)| page.contains(&link)), "no page has {link}");
        let (_, legend) = figure.split_once("class='legend'").unwrap();
        assert!(legend.contains("<text"), "{link} has an empty legend");
    }
}

#[test]
fn each_command_that_a_page_shows_draws_something() {
    for (path, page) in [files("docs/guide", "md"), files("problems/practice", "md")].concat() {
        for command in page.split('`').filter(|code| code.starts_with("cargo draw ")) {
            assert!(!draw(command).is_empty(), "{}: {command}", path.display());
        }
    }
}
