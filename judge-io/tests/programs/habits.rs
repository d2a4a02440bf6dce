//! Ways in which people use judge-io. `process.rs` builds this, and names one as the argument.

use judge_io::marker::{Bytes, Line, Usize1};
use judge_io::source::{Readable, Source};
use judge_io::{Output, Print, input, read_value, reject};
use std::{fmt, io::BufRead, thread};

struct Even;

impl Readable for Even {
    type Output = u32;
    fn read<R: BufRead, S: Source<R>>(source: &mut S) -> u32 {
        input! { from source, value: u32 }
        if value % 2 == 1 { reject("it is odd") } else { value }
    }
}

/// It reads standard input, where it should read its source.
struct Forgetful;

impl Readable for Forgetful {
    type Output = u32;
    fn read<R: BufRead, S: Source<R>>(_: &mut S) -> u32 {
        read_value!(u32)
    }
}

/// Reads a length, and may give up in the middle of its `input!`.
fn some_values() -> Option<Vec<u32>> {
    input! { length: usize, values: [u32; length.checked_sub(1)?] }
    Some(values)
}

struct Chatty;

impl fmt::Display for Chatty {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        Output::new().line("inner");
        write!(out, "outer")
    }
}

impl Print for Chatty {
    fn print(&self, bytes: &mut Vec<u8>) {
        bytes.extend(self.to_string().bytes());
    }
}

fn sum() {
    input! { count: usize }
    Output::new().line((0..count).map(|_| read_value!(u64)).sum::<u64>());
}

/// Reads a number that is given twice, with a length in between for another thread to slip in at.
fn twin() -> u64 {
    input! { count: usize, numbers: [u64; count + 1] }
    assert_eq!(numbers[0], numbers[1]);
    numbers[0]
}

fn next_line() -> String {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    line.trim_end().into()
}

fn in_thread(work: impl FnOnce() + Send + 'static) {
    thread::spawn(work).join().unwrap();
}

fn main() {
    let mut out = Output::new();
    match &*std::env::args().nth(1).unwrap() {
        "counted" => judge_io::counted_cases().for_each(|_| sum()),
        "to-end" => judge_io::cases_to_end().for_each(|_| sum()),
        "guessed" => judge_io::cases().for_each(|case| out.row([case, read_value!(usize)])),
        "until" => judge_io::until("0 0").for_each(|case| out.row([case, read_value!(usize)])),
        "reject" => {
            out.line(read_value!((u8, u8)).0);
            reject("no good")
        }
        "even" => out.row(read_value!([Even; 2])),
        "nested-length" => out.row(read_value!([u32; read_value!(usize)])),
        "nested-range" => out.line(read_value!(u8 in 0..=read_value!(u8))),
        "nested-readable" => out.line(read_value!(Forgetful)),
        "nested-look" => out.row(read_value!([u32; usize::from(judge_io::is_stdin_empty())])),
        "nested-source" => {
            out.row(read_value!([u32; read_value!(from judge_io::Reader::from("2"), usize)]))
        }
        "left-early" => out.row(some_values().or_else(some_values).unwrap()),
        "until-from-1" => judge_io::until("0 0").for_each(|_| out.line(read_value!(Usize1))),
        "bytes" => out.row(read_value!([Bytes; 2]).concat()),
        "chatty" => {
            writeln!(out, "{}", Chatty);
            out.line(Chatty);
        }
        "rest-in-thread" => {
            input! { count: usize }
            in_thread(move || (0..count).for_each(|_| sum()));
        }
        "thread-each" => judge_io::counted_cases().for_each(|_| in_thread(sum)),
        "scoped" => {
            let twenty = || (0..20).map(|_| read_value!(u64)).sum::<u64>();
            let sum = thread::scope(|scope| scope.spawn(twenty).join().unwrap());
            out.line(sum + read_value!(u64));
        }
        "together" => {
            let threads =
                [(); 4].map(|()| thread::spawn(|| (0..1000).map(|_| twin()).sum::<u64>()));
            out.line(threads.into_iter().map(|thread| thread.join().unwrap()).sum::<u64>());
        }
        "count-then-lines" => {
            input! { count: usize }
            let lines = std::io::stdin().lines().take(count);
            lines.for_each(|line| out.line(line.unwrap()));
        }
        "mixed" => {
            for _ in judge_io::cases() {
                let (first, name, second) = (read_value!(u32), next_line(), read_value!(u32));
                writeln!(out, "{} {}", name, first + second);
            }
        }
        "ask" => judge_io::cases_to_end().for_each(|_| out.line(read_value!(Line) + "?")),
        "ask-both-ways" => {
            for _ in judge_io::cases_to_end() {
                println!("{}?", read_value!(Line));
                println!("{}?", next_line());
            }
        }
        "exit-in-thread" => {
            out.line(1);
            in_thread(|| std::process::exit(0));
        }
        "held-stdout" => {
            let _held = std::io::stdout().lock();
            in_thread(|| assert_eq!(read_value!(u8), 7));
        }
        "until-read-line" => judge_io::until("0").for_each(|_| drop(next_line())),
        "to-end-read-line" => judge_io::cases_to_end().for_each(|_| drop(next_line())),
        "guessed-read-line" => judge_io::cases().for_each(|_| drop(next_line())),
        "to-end-line" => judge_io::cases_to_end().for_each(|_| out.line(read_value!(Line))),
        "beside-println" => {
            for case in judge_io::counted_cases() {
                read_value!(String);
                out.line(case);
                println!("-");
            }
        }
        "take-turns" => {
            out.line(1);
            in_thread(|| Output::new().line(2));
            out.line(3);
        }
        other => panic!("no habit {}", other),
    }
}
