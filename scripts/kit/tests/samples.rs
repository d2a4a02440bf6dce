//! The ways to pair files.

use itertools::Itertools;
use judge_kit::samples;
use pretty_assertions::assert_eq;
use std::fs;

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
