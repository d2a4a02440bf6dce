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
        "late-thread" => {
            sum();
            in_thread(sum);
        }
        "take-turns" => {
            Output::new().line(1);
            in_thread(|| Output::new().line(2));
            out.line(3);
        }
        "overtake" => {
            out.line(1);
            in_thread(|| Output::new().line(2));
            out.line(3);
        }
        other => panic!("no habit {}", other),
    }
}
