//! Short names for contents, to keep on disk.
//!
//! std's hashers and its `Hash` implementations may change with any release of Rust, so these
//! come from XXH3, over bytes alone.

use std::fmt;
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use xxhash_rust::xxh3::Xxh3;

/// A hash of some parts in order. It prints as 32 hexadecimal digits.
#[derive(Clone, Default)]
pub struct Fingerprint(Xxh3);

impl Fingerprint {
    pub fn of(part: impl AsRef<[u8]>) -> Fingerprint {
        Fingerprint::default().and(part)
    }

    /// Of a path's text, whether or not it exists.
    pub fn of_path(path: &Path) -> Fingerprint {
        Fingerprint::of(path.as_os_str().as_encoded_bytes())
    }

    /// The same as [`Fingerprint::of`] the file's bytes, which are never all in memory.
    pub fn of_file(path: &Path) -> io::Result<Fingerprint> {
        let mut file = BufReader::with_capacity(1 << 16, File::open(path)?);
        let mut fingerprint = Fingerprint::default();
        let mut length = 0;
        loop {
            let piece = file.fill_buf()?;
            if piece.is_empty() {
                return Ok(fingerprint.end_part(length));
            }
            fingerprint.0.update(piece);
            let count = piece.len();
            length += count as u64;
            file.consume(count);
        }
    }

    pub fn and(mut self, part: impl AsRef<[u8]>) -> Fingerprint {
        self.0.update(part.as_ref());
        self.end_part(part.as_ref().len() as u64)
    }

    /// Eight digits, for a name that people see.
    pub fn short(&self) -> String {
        self.to_string()[..8].into()
    }

    /// The length tells the parts `ab`, `c` from `a`, `bc`.
    fn end_part(mut self, length: u64) -> Fingerprint {
        self.0.update(&length.to_le_bytes());
        self
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:032x}", self.0.digest128())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_has_the_published_hash_of_xxh3() {
        assert_eq!(Fingerprint::default().to_string(), "99aa06d3014798d86001c324468d497f");
    }

    #[test]
    fn where_the_parts_are_cut_matters() {
        let [one, other] = [("ab", "c"), ("a", "bc")].map(|(a, b)| Fingerprint::of(a).and(b));
        assert_ne!(one.to_string(), other.to_string());
    }

    #[test]
    fn a_file_is_known_by_its_bytes() {
        let (file, bytes) = (tempfile::NamedTempFile::new().unwrap(), vec![7; 200_000]);
        std::fs::write(&file, &bytes).unwrap();
        let found = Fingerprint::of_file(file.path()).unwrap();
        assert_eq!(found.to_string(), Fingerprint::of(bytes).to_string());
    }
}
