//! Ways in which people use judge-io. `process.rs` builds this, and names one as the argument.

use judge_io::marker::Bytes;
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

fn rest_of_line() -> String {
    let mut line = String::new();
    std::io::stdin().read_line(&mut line).unwrap();
    line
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
        "nested" => {
            input! { values: [u32; read_value!(usize)], last: u8 in 0..=read_value!(u8) }
            out.row(values.into_iter().chain([last.into()]));
        }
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
        "mixed" => {
            let sum: usize = (0..5000).map(|_| read_value!(usize) + rest_of_line().len() - 1).sum();
            out.line(sum + read_value!(usize));
        }
        "ask" => {
            for _ in judge_io::cases_to_end() {
                let number = read_value!(u8);
                rest_of_line();
                writeln!(out, "{}?", number);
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
        "until-lines" => {
            for _ in judge_io::until("0") {
                out.line(rest_of_line().trim());
            }
        }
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
