//! The programs of the input and output benchmarks: `peers NAME` runs one.

use std::io::{self, BufWriter, Read, Write};

/// The same program text for both libraries.
macro_rules! readers {
    ($module:ident, $library:ident) => {
        mod $module {
            use $library::input;

            pub fn each() {
                input! { n: usize }
                let mut sum = 0i64;
                for _ in 0..n {
                    input! { value: i64 }
                    sum = sum.wrapping_add(value);
                }
                println!("{sum}");
            }

            pub fn vec() {
                input! { n: usize, values: [i64; n] }
                println!("{}", std::hint::black_box(values).iter().sum::<i64>());
            }
        }
    };
}
readers!(ours, judge_io);
readers!(theirs, proconio);

fn std_vec() -> io::Result<()> {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text)?;
    let values: Vec<i64> =
        text.split_ascii_whitespace().skip(1).map(|word| word.parse().unwrap()).collect();
    writeln!(io::stdout(), "{}", std::hint::black_box(values).iter().sum::<i64>())
}

/// Ten million numbers spread over 0..10^9, at the cost of two multiplications each.
fn numbers() -> impl Iterator<Item = u64> {
    (1..10_000_001u64)
        .map(|index| ((index.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) * 1_000_000_000) >> 32)
}

fn main() -> io::Result<()> {
    let buffered = || BufWriter::new(io::stdout().lock());
    match std::env::args().nth(1).unwrap_or_default().as_str() {
        "judge-io-each" => ours::each(),
        "proconio-each" => theirs::each(),
        "judge-io-vec" => ours::vec(),
        "proconio-vec" => theirs::vec(),
        "std-vec" => std_vec()?,
        "judge-io-write" => {
            let mut out = judge_io::Output::new();
            numbers().for_each(|number| out.line(number));
        }
        "std-write" => {
            let mut out = buffered();
            numbers().try_for_each(|number| writeln!(out, "{number}"))?;
        }
        "itoa-write" => {
            let (mut out, mut digits) = (buffered(), itoa::Buffer::new());
            for number in numbers() {
                out.write_all(digits.format(number).as_bytes())?;
                out.write_all(b"\n")?;
            }
        }
        other => return Err(io::Error::other(format!("there is no peer {other:?}"))),
    }
    Ok(())
}
