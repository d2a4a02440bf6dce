//! The tool's tests. They are one program, so that all of them share the cores.

mod beecrowd;
mod building;
mod bundle_checks;
mod bundle_programs;
mod bundle_report;
mod cargos_build;
mod clock;
mod competitor;
mod contest;
mod finding;
mod force;
#[allow(dead_code)]
mod future_rustc;
mod generated;
mod init;
mod interactive;
mod layouts;
mod meaning_cases;
mod meanings;
mod meant;
mod new;
mod newer_rust;
mod old_rustc;
mod one_judge;
mod output;
mod own_files;
mod plans;
mod portable;
mod practice;
mod printing;
mod project;
mod registry;
mod release;
mod remarks;
// Like `future_rustc`, a program of its own. It is named here for the formatter and the lints.
#[allow(dead_code)]
mod rustc_wrapper;
mod samples;
mod short_reader;
mod stress;
mod terminal;
mod too_new;
mod toolchains;
mod unjudged;
mod verdicts;
mod waits;
mod walkthrough;
mod workarounds;
