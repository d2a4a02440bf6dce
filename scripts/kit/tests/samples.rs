//! The ways to pair files.

use itertools::Itertools;
use judge_kit::case::Data;
use judge_kit::samples;
use pretty_assertions::assert_eq;
use std::fs;
use std::path::{Path, PathBuf};

#[test]
fn every_way_of_pairing_files() {
    let folder = tempfile::tempdir().unwrap();
    let files = "1.in 1.ans 1.out 3.in.txt 3.out.txt input4.txt output4.txt in/five.txt out/five.txt 06 06.a \
        in/7.in out/7.out output.txt case8.expected notes.md";
    for file in files.split_whitespace().map(|file| folder.path().join(file)) {
        fs::create_dir_all(file.with_file_name("")).and_then(|()| fs::write(&file, "")).unwrap();
    }
    let listing = samples::list(folder.path()).unwrap();
    let whole = listing.cases.iter().filter(|case| case.input.is_some() && case.answer.is_some());
    assert_eq!(whole.map(|case| &case.name).sorted().join(" "), "06 1 3 7 five input4");
    assert_eq!(listing.cases.len(), 6);
    let unused = listing.unused.iter().map(|file| file.file_name().unwrap().to_str().unwrap());
    assert_eq!(unused.sorted().join(" "), "1.out case8.expected output.txt");
}

fn listing_of(files: &str) -> samples::Listing {
    samples::pair_up("".as_ref(), files.split_whitespace().map(PathBuf::from).collect())
}

fn shown(file: Option<&Path>) -> String {
    file.map_or("-".into(), |file| file.to_str().unwrap().replace('\\', "/"))
}

/// Each case as `NAME: INPUT ANSWER`.
fn cases_of(files: &str) -> String {
    let half = |data: &Option<Data>| shown(data.as_ref().and_then(Data::path));
    let cases = listing_of(files).cases;
    cases
        .iter()
        .map(|it| format!("{}: {} {}", it.name, half(&it.input), half(&it.answer)))
        .join(", ")
}

#[test]
fn two_names_pair_if_only_their_words_differ() {
    for (files, name) in [
        ("1.IN 1.Ans", "1"),
        ("1.in.txt 1.out.TXT", "1"),
        ("a.in1 a.out1", "a.1"),
        ("I.2 O.2", "2"),
        ("input.txt output.txt", "input"),
        ("InputA.txt outputA.txt", "inputA"),
        ("input1.in input1.out", "input1"),
        ("in/1.txt out/1.dat", "1"),
        ("in/1.input out/1.input", "1"),
        ("in/input1.txt out/1.txt", "1"),
        ("input/input1.txt input/output1.txt", "input/input1"),
        ("input input.a", "input"),
        ("test_input_001.txt test_output_001.txt", "test_input_001"),
        ("in_1.txt out_1.txt", "in_1"),
        ("1-in.dat 1-ans.dat", "1-in"),
        ("in1 out1", "in1"),
        ("input.1 output.1", "input.1"),
        ("SUM.INP SUM.OUT", "SUM"),
        ("1.in 1.expected", "1"),
        ("input_1.txt expected_output_1.txt", "input_1"),
        ("input1.in output1.out", "input1"),
        ("input/input00.txt output/output00.txt", "00"),
        ("in/big/1.txt out/big/1.txt", "in/big/1"),
        ("\u{e9}_in_\u{e9}.txt \u{e9}_out_\u{e9}.txt", "\u{e9}_in_\u{e9}"),
    ] {
        assert_eq!(cases_of(files), format!("{name}: {files}"));
    }
}

#[test]
fn a_file_with_a_choice_takes_its_usual_partner() {
    for (files, cases) in [
        ("1.in 1.out 1.expected", "1: 1.in 1.out"),
        ("input1.txt ans1.txt output1.txt", "input1: input1.txt output1.txt"),
        ("input/output1.txt", "input/input1: - input/output1.txt"),
        ("x_in.in x_out.in", "x_in: x_in.in -, x_out: x_out.in -"),
        ("in/1.in in/1.out out/1.out", "1: - out/1.out, in/1: in/1.in in/1.out"),
        (
            "in/x_in.txt in/x_out.txt out/x_in.txt out/x_out.txt",
            "x_in: in/x_in.txt out/x_in.txt, x_out: in/x_out.txt out/x_out.txt",
        ),
    ] {
        assert_eq!(cases_of(files), cases);
    }
}

#[test]
fn scratch_files_and_copies_are_no_cases() {
    for files in [
        "input.txt",
        "my_output_1.txt",
        "1.in.bak 1.out.bak",
        "input1.png output1.png",
        "main.txt maout.txt",
    ] {
        assert_eq!(cases_of(files), "", "{files}");
    }
}

#[test]
fn an_input_alone_knows_where_its_answer_goes_and_what_nearly_was_one() {
    for (input, answer) in [
        ("1.in", "1.out"),
        ("a.in2", "a.ans2"),
        ("in/1.in", "out/1.out"),
        ("input_big.txt", "output_big.txt"),
        ("a_input0.txt", "a_output0.txt"),
        ("I.1", "O.1"),
        ("01", "01.a"),
    ] {
        assert_eq!(shown(listing_of(input).cases[0].answer_file.as_deref()), answer);
    }
    let cases = listing_of("1.in 1.res 1.md 2.in 2.out big.in BIG.txt").cases;
    let near = cases.iter().map(|case| case.near_misses.iter().map(|it| it.display()).join(" "));
    assert_eq!(near.collect_vec(), ["1.res", "", "BIG.txt"]);
}

#[test]
#[cfg(unix)]
fn links_are_followed_and_a_loop_ends() {
    let [folder, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    fs::write(elsewhere.path().join("1.in"), "").unwrap();
    std::os::unix::fs::symlink(&elsewhere, folder.path().join("linked")).unwrap();
    std::os::unix::fs::symlink(&folder, elsewhere.path().join("back")).unwrap();
    assert_eq!(
        samples::list(folder.path()).unwrap().cases.iter().map(|case| &case.name).collect_vec(),
        ["linked/1"]
    );
}
