//! The cases of `programs/meanings.txt`, each as a test of its own.

use crate::project::Project;
use itertools::Itertools;
use pretty_assertions::assert_eq;

struct Case {
    /// Its name, and then its options.
    title: &'static str,
    library: &'static str,
    solution: &'static str,
}

impl Case {
    fn all() -> impl Iterator<Item = Case> {
        include_str!("programs/meanings.txt").split("\n=== ").skip(1).map(|case| {
            let (title, texts) = case.split_once('\n').unwrap();
            let (library, solution) = texts.split_once("--\n").unwrap();
            Case { title, library, solution }
        })
    }

    fn name(&self) -> &str {
        self.title.split(' ').next().unwrap()
    }

    fn option(&self, key: &str) -> Option<&str> {
        self.title.split(' ').find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
    }

    fn named(name: &str) -> Case {
        Case::all().find(|case| case.name() == name).unwrap()
    }

    fn project(&self, name: &str) -> Project {
        let mut manifest = "mylib.path = 'mylib'\n".to_owned();
        if self.solution.contains("proconio") {
            manifest += "proconio = { version = '0.6', features = ['derive'] }\n";
        }
        if self.solution.contains("proconio_derive") {
            manifest += "proconio-derive = '*'\n";
        }
        manifest += "[features]\ndefault = ['fast']\nfast = []";
        let project = Project::new(name, &manifest);
        let own = self.option("own").unwrap_or("2021");
        project.write("Cargo.toml", project.read("Cargo.toml").replace("2024", own));
        project.write("src/bin/a.rs", self.solution);
        project.write("src/bin/words.txt", "the solution's");

        let edition = self.option("library").unwrap_or("2021");
        let mut manifest = format!("[package]\nname = 'mylib'\nedition = '{edition}'");
        manifest += "\n[dependencies]";
        if self.library.contains("either") {
            manifest += "\neither = '1'";
        }
        if self.library.contains("proconio") {
            manifest += "\nproconio = { version = '0.6', features = ['derive'] }";
        }
        project.write("mylib/Cargo.toml", manifest);
        project.write("mylib/src/lib.rs", self.library);
        project.write("mylib/src/words.txt", "the library's");
        project
    }
}

fn keeps_its_meaning(name: &str) {
    let case = Case::named(name);
    let project = case.project(name);
    project.sample("a/1", "", &project.judge(&["run", "a"]).expect(0, &[]).stdout);

    let judge = case.option("judge").unwrap_or("local");
    let bundle = ["bundle", "a", "-o", "-", "--judge", judge];
    let ran = project.judge(&bundle);
    if let Some(place) = case.option("refuses") {
        ran.expect(1, &["is another program", place, "than as its own"]);
        return;
    }
    let ran = ran.expect(0, &["same program as `cargo build`"]);
    assert!(!ran.stdout.contains("unreached"), "it still holds `unreached`:\n{}", ran.stdout);
    let ran = ran.without("warning:").without("since the smallest cut");
    match case.option("rewrites") {
        Some(place) => ran.expect(0, &["rewritten in the bundle", place]),
        None => ran.without("rewritten"),
    };
}

#[test]
#[ignore = "needs rustc 1.48 in JUDGE_RUSTC"]
fn the_lifetimes_of_an_impl_trait_suit_the_oldest_judge_and_a_later_one() {
    let old = std::env::var("JUDGE_RUSTC").expect("JUDGE_RUSTC is set");
    for name in ["impl_iterator_with_any_arguments", "impl_iterator_from_a_scanner"] {
        let project = Case::named(name).project(&format!("{name}-on-1.48"));
        project.sample("a/1", "", &project.judge(&["run", "a"]).expect(0, &[]).stdout);
        project.judge(&["bundle", "a", "--judge=beecrowd", "--rustc", &old]).expect(0, &[]);
        project.judge(&["bundle", "a", "--judge=kattis"]).expect(0, &[]);
    }
}

macro_rules! cases {
    ($($name:ident)*) => {
        $(
            #[test]
            fn $name() {
                keeps_its_meaning(stringify!($name));
            }
        )*

        #[test]
        fn every_case_in_the_file_has_a_test() {
            let in_the_file = Case::all().map(|case| case.name().to_owned()).collect_vec();
            assert_eq!(in_the_file, [$(stringify!($name)),*], "`cases!` lists them in the file's order");
        }
    };
}

cases! {
    drop_in_an_unnamed_constant
    impl_in_a_function_that_is_never_called
    allocator_of_a_crate_that_is_only_named
    constants_made_by_nested_calls
    one_call_for_a_used_type_and_an_unused_one
    method_that_a_macro_names
    macro_made_by_a_macro
    table_of_a_dyn_trait
    crate_of_the_caller_on_both_sides
    a_librarys_own_line_macro
    visibility_that_a_macro_writes
    captures_for_an_old_compiler
    one_fastout_function_calls_another
    a_librarys_fragment
    a_librarys_if_let
    a_librarys_closure_array_and_pattern
    the_solutions_if_let
    the_solutions_last_expression
    the_solutions_fragment
    a_bare_macro_call_is_the_callers
    a_library_keeps_stds_println
    a_feature_a_variable_and_a_file_are_the_callers
    a_panic_of_2018_is_no_format_string
    fastout_under_a_condition
    fastout_with_an_inner_attribute
    fastout_with_a_borrow_in_the_last_expression
    fastout_with_a_result_and_the_users_own_macro
    a_type_that_a_macro_makes_is_cut
    a_types_argument_is_only_inferred
    generic_code_with_nothing_to_drop
    a_memo_behind_a_refcell
    a_lock_in_an_else_if_for_the_oldest_judge
    a_memo_in_a_librarys_macro
    the_top_of_a_heap
    stdin_in_both_arms
    a_cell_that_is_only_imported
    memory_is_freed_at_any_time
    a_lock_and_a_buffer_end_main
    the_users_drop_in_a_last_expression
    a_count_of_owners
    closures_hold_whole_variables_on_an_old_judge
    a_closure_that_would_drop_more
    an_array_by_value_on_an_old_edition
    a_fragment_that_takes_less
    debugging_that_never_runs
    proconios_attributes_by_macro_use
    a_crate_that_a_library_exports
    a_macros_own_grammar
    a_trait_that_supplies_a_newer_method
    a_function_whose_path_is_very_long
    a_panic_that_captures_on_an_old_edition
    a_guard_that_a_macro_makes
    a_guard_from_either_branch
    borrows_that_only_2024_allows
    a_borrow_may_end_sooner
    a_drop_that_asks_about_the_borrow
    a_dyn_value_with_the_users_drop
    a_thread_that_takes_a_struct
    a_solution_that_2024_does_not_compile
    distinct_values
    two_drops_of_one_type
    a_drop_of_std_that_is_not_known_to_be_harmless
    an_underscore_as_an_expression
    an_underscore_that_is_no_longer_an_expression
    an_underscore_that_chooses_no_other_rule
    neighbours_as_impl_iterator
    impl_iterator_with_any_arguments
    impl_iterator_from_a_scanner
    a_variable_that_is_set_for_edition_2024
    type_names_and_ids_within_std
    structs_that_derive_readable
    a_readable_struct_that_nothing_uses
    macro_use_of_a_library_that_exports_a_glob
    macro_use_and_an_import_of_the_same_macro
    a_dbg_of_ones_own
}
