/// Ten million numbers spread over 0..10^9, at the cost of two multiplications each.
fn numbers() -> impl Iterator<Item = u64> {
    (1..10_000_001u64)
        .map(|index| ((index.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) * 1_000_000_000) >> 32)
}
