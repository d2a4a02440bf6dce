//! cses-1072 in 32 bits, which wrap round as they do in a judge's release build.

pub fn main() {
    let n: i32 = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    for k in 1..=n {
        println!("{}", ((k * k).wrapping_mul(k * k - 1) / 2).wrapping_sub(4 * (k - 1) * (k - 2)));
    }
}
