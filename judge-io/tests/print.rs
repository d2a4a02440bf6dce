//! Printing against `Display`.

use judge_io::Print;
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn check(value: i128) {
    macro_rules! check_as {
        ($($kind:ty)*) => {$(
            let mut bytes = b"x".to_vec();
            (value as $kind).print(&mut bytes);
            assert_eq!(String::from_utf8(bytes).unwrap(), format!("x{}", value as $kind));
        )*};
    }
    check_as!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 isize f64);
}

#[test]
fn every_group_of_four_digits_and_every_bound_prints_as_display_does() {
    (0..10_000).for_each(|group| check(group * 10_001));
    for bound in (0..65).map(|bits| 1 << bits).chain((0..39).map(|zeros| 10i128.pow(zeros))) {
        (-1..=1).flat_map(|step| [bound + step, step - bound]).for_each(check);
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

    #[test]
    fn integers_of_every_length_print_as_display_does(value: i128, shift in 0..128) {
        check(value >> shift);
    }
}
