//! `judge stress`, with programs and with a test file.

use crate::project::Project;
use pretty_assertions::assert_eq;

/// `a` prints the number of letters, but no more than 5.
const FILES: &str = r#"--- src/bin/a.rs
fn main() { println!("{}", std::io::read_to_string(std::io::stdin()).unwrap().trim().len().min(5)) }
--- src/bin/slow.rs
fn main() { println!("{}", std::io::read_to_string(std::io::stdin()).unwrap().trim().len()) }
--- src/bin/make.rs
fn main() { println!("{}", "x".repeat(std::env::args().nth(1).unwrap().parse::<usize>().unwrap() * 7 % 30)) }
--- src/bin/half-written.rs
fn main( {"#;

#[test]
fn programs_find_the_shortest_failure_and_save_it() {
    let project = Project::new("programs", FILES);
    project.judge(&["stress", "a", "--gen=make", "--cases=20"]).expect(0, &["no answer checked"]);
    let hunt = ["stress", "a", "--gen=make", "--brute=src/bin/slow.rs", "--seed=1"];
    project.judge(&hunt).expect(1, &["WA", "saved as samples/a/stress-1.in"]);
    assert_eq!(
        [project.read("samples/a/stress-1.in"), project.read("samples/a/stress-1.out")],
        ["xxxxxx\n", "6\n"]
    );
    project.judge(&hunt).expect(1, &["already a sample"]);
}

#[test]
#[cfg(unix)]
#[ignore = "waits ten seconds for a stuck program"]
fn a_helper_that_fails_is_named() {
    let project = Project::new("helpers", FILES);
    project.judge(&["stress", "a", "--gen=false"]).expect(2, &["the generator `false`", "crashed"]);
    project
        .judge(&["stress", "a", "--gen=make", "--brute=false"])
        .expect(2, &["the brute force `false` crashed", "input:"]);
    project
        .judge(&["stress", "a", "--gen=make", "--brute=sleep 99"])
        .expect(2, &["the brute force `sleep 99` is stuck"]);
    project
        .judge(&["stress", "a", "--gen=make", "--brute=a"])
        .expect(2, &["is the solution itself"]);
    project.judge(&["stress", "a", "--gen=gone.py"]).expect(2, &["the generator", "gone.py"]);
}

#[test]
#[ignore = "needs Python and a C++ compiler"]
fn python_and_cpp_files() {
    let project = Project::new("languages", FILES);
    project.write("make.py", "import sys\nprint('x' * (int(sys.argv[1]) % 9 + 1))");
    project.write(
        "slow.cpp",
        "#include <iostream>\nint main() { std::string s; std::cin >> s; std::cout << s.size(); }",
    );
    project
        .judge(&["stress", "a", "--gen=make.py", "--brute=slow.cpp"])
        .expect(1, &["xxxxxx\n", "saved as"]);
}

#[test]
#[ignore = "builds the kit once more"]
fn a_test_file_with_two_calls_a_renamed_binary_and_a_broken_neighbour() {
    let manifest = "[dev-dependencies]\njudge-kit = { path = '{root}/scripts/kit' }
proptest = { version = '1', default-features = false, features = ['std'] }\n[[bin]]\nname = 'count'\npath = 'src/bin/a.rs'";
    let project = Project::new("test-file", &format!("{manifest}\n{FILES}"));
    project.write("tests/count.rs", "");
    project.judge(&["stress", "count"]).expect(2, &["half-written.rs", "every binary"]);
    project.write("src/bin/half-written.rs", "fn main() {}");
    let test = |body: &str| {
        let problem = "const P: judge_kit::Problem = judge_kit::problem!(\"count\");";
        project.write("tests/count.rs", format!("{problem}\n#[test] fn stress() {{ {body} }}"));
        project.judge(&["stress", "count", "--cases=50"])
    };
    let call = |inputs| format!("P.stress(\"x{{{inputs}}}\", |input| input.len().to_string());");
    test(&(call("1,9") + &call("1,3"))).expect(1, &["WA", "xxxxxx\n"]);
    test(&call("1,3")).expect(0, &["agrees"]);
    project.judge(&["stress", "count", "--compare=exact"]).expect(1, &["WA"]);
    test("P.stress(\"x\", |_| panic!(\"unfinished\"))")
        .expect(2, &["unfinished", "the brute force"]);
    test("P.stress(\"x\", |_| loop { std::thread::park() })")
        .expect(2, &["stuck", "the brute force"]);
}

const SUM: &str = r#"fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let numbers: Vec<i64> = input.split_whitespace().map(|word| word.parse().unwrap()).collect();
    assert_eq!(numbers[0] as usize, numbers.len() - 1);
    println!("{}", numbers[1..].iter().sum::<i64>());
}"#;

#[test]
fn the_generator_that_is_shown_runs_where_it_is_saved_and_finds_a_mistake() {
    let folder = tempfile::tempdir().unwrap();
    let capped = SUM.replace("sum::<i64>()", "sum::<i64>().min(60)");
    let project = Project::outside(&folder, &format!("--- f.rs\n{capped}\n--- e_gen.rs\n{SUM}"));
    let hunt = ["stress", "f", "--seed=1", "--cases=30"];
    let advice = project.judge(&hunt).expect(2, &["Save this as f_gen.rs"]).stderr;
    project.write("f_gen.rs", advice.split("\n\n").nth(1).unwrap());
    project.judge(&["run", "f_gen"]).expect(0, &[]);
    let unchecked = ["the generator is f_gen.rs", "as f_brute.rs", "no answer checked"];
    project.judge(&hunt).expect(0, &unchecked).without("warning");
    project.write("f_brute.rs", SUM);
    project.judge(&hunt).expect(1, &["the brute force is f_brute.rs", "WA", "+ 1 | 60"]);
}

#[test]
fn a_helper_beside_the_solution_is_taken_only_if_it_is_the_one() {
    let project = Project::new("helpers-beside", &FILES.replace("make.rs", "gen.rs"));
    let hunt = ["stress", "a", "--seed=1", "--cases=20"];
    project.sample("a/1", "xx", "3");
    project.judge(&hunt).expect(2, &["`src/bin/slow.rs` is wrong on sample 1"]);
    assert!(!project.has("samples/a/stress-1.in"));
    project.sample("a/1", "xx", "2");
    project.judge(&hunt).expect(1, &["generator is src/bin/gen.rs", "force is src/bin/slow.rs"]);

    project.write("naive.py", "");
    project.judge(&hunt).expect(2, &["could be src/bin/slow.rs or naive.py", "--brute"]);
    project.judge(&["stress", "a", "--brute=slow", "--seed=1"]).expect(1, &["WA"]);
    project.write("src/bin/Brute-A.rs", project.read("src/bin/a.rs"));
    project.judge(&hunt).expect(0, &["force is src/bin/Brute-A.rs", "agrees"]);
}
