//! High powers of one matrix. The guide's chapter 10 has the argument.

/// A square matrix modulo some number, with the repeated squares that have been needed so far.
pub struct MatrixPowers {
    squares: Vec<Vec<Vec<u64>>>,
    modulus: u64,
}

impl MatrixPowers {
    /// The entries are below `modulus`. O(1).
    ///
    /// # Panics
    /// If the size times the square of the modulus does not fit in 64 bits.
    ///
    /// ```
    /// let mut doubling = knights::MatrixPowers::new(vec![vec![2]], 1000);
    /// assert_eq!(doubling.apply(vec![1], 10), [24]);
    /// ```
    pub fn new(matrix: Vec<Vec<u64>>, modulus: u64) -> MatrixPowers {
        let largest_sum =
            modulus.checked_mul(modulus).and_then(|term| term.checked_mul(matrix.len() as u64));
        assert!(largest_sum.is_some(), "the modulus is too large for a matrix of this size");
        MatrixPowers { squares: vec![matrix], modulus }
    }

    /// The row `vector` times the matrix to the power `exponent`. O(size^2 log exponent), and
    /// O(size^3) for each square that is needed for the first time.
    ///
    /// ```
    /// let mut fibonacci = knights::MatrixPowers::new(vec![vec![0, 1], vec![1, 1]], 1000);
    /// assert_eq!(fibonacci.apply(vec![0, 1], 10), [55, 89]);
    /// ```
    pub fn apply(&mut self, mut vector: Vec<u64>, exponent: u64) -> Vec<u64> {
        for bit in (0..64).filter(|bit| (exponent >> bit) & 1 == 1) {
            while self.squares.len() <= bit {
                let last = self.squares.len() - 1;
                let squared = self.squares[last].iter().map(|row| self.times(row, last)).collect();
                self.squares.push(squared);
            }
            vector = self.times(&vector, bit);
        }
        vector
    }

    fn times(&self, vector: &[u64], square: usize) -> Vec<u64> {
        let mut sums = vec![0; vector.len()];
        for (factor, row) in vector.iter().zip(&self.squares[square]) {
            sums.iter_mut().zip(row).for_each(|(sum, entry)| *sum += factor * entry);
        }
        sums.iter().map(|sum| sum % self.modulus).collect()
    }
}
