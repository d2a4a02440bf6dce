//! Reads standard input as the letters of its argument say, and prints each value. After a `T`,
//! each read is made by a thread of its own.

use judge_io::marker::{Bytes, Chars, Line, Usize1};
use judge_io::{Grid, Output, cases, is_stdin_empty, read_value, until};

fn read(step: char) {
    let value = match step {
        'i' => format!("{}", read_value!(i64)),
        'r' => format!("{}", read_value!(u8 in 1..=50)),
        '1' => format!("{}", read_value!(Usize1)),
        'v' => format!("{:?}", read_value!([i64; 5])),
        'f' => format!("{}", read_value!(f64)),
        's' => format!("{:?}", read_value!(String)),
        'c' => format!("{:?}", read_value!(Chars)),
        'b' => format!("{:?}", read_value!(Bytes)),
        'l' => format!("{:?}", read_value!(Line)),
        'g' => format!("{:?}", read_value!(with Grid { rows: 1, cols: 4, letters: "012 " })),
        'e' => format!("{}", is_stdin_empty()),
        'u' => format!("{:?}", until("0 0").next()),
        'n' => format!("{:?}", cases().next()),
        other => panic!("no step {}", other),
    };
    writeln!(Output::new(), "{}", value);
}

fn main() {
    let script = std::env::args().nth(1).unwrap();
    let (here, elsewhere) = script.split_once('T').unwrap_or((&script, ""));
    here.chars().for_each(read);
    for step in elsewhere.chars() {
        std::thread::spawn(move || read(step)).join().unwrap();
    }
}
