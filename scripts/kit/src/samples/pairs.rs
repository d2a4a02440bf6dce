//! The one rule that makes cases of files: two paths are a pair if they are equal but for a word for
//! input and a word for answer.

use super::Listing;
use super::names::{Half, Place, halves, looks_like_a_case};
use super::near::note_near_misses;
use super::words::{Family, Role};
use crate::case::{Data, TestCase};
use itertools::Itertools;
use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

/// Halves with equal keys may be one case. Where a file has a choice, the least key wins.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Key<'a> {
    /// As in `1.in` and `1.out`.
    UsualWords(Place, Family, &'a str),
    /// As in `A.in` and `a.expected`.
    AnyWords(Place, String),
}

impl Key<'_> {
    fn usual(half: &Half) -> Key<'_> {
        Key::UsualWords(half.place, half.word.family, &half.pattern)
    }
}

/// A file, and one way to read its path.
type Member<'a> = (&'a PathBuf, &'a Half);

/// The cases that some files below `folder` make.
pub fn pair_up(folder: &Path, files: Vec<PathBuf>) -> Listing {
    let stems = files.iter().map(|file| file.with_extension("")).counts();
    let mut readings = BTreeMap::new();
    for file in &files {
        let relative = file.strip_prefix(folder).unwrap_or(file);
        let relative = relative.iter().map(|part| part.to_string_lossy()).join("/");
        readings.insert(file, halves(&relative, stems[&file.with_extension("")] > 1));
    }

    let mut pairing = Pairing { folder, listing: Listing::default(), taken: HashSet::new() };
    let has_polygon_pair = pairing.add_pairs(&readings);
    readings.retain(|file, _| !pairing.taken.contains(file));
    pairing.add_singles(&readings, has_polygon_pair);

    let Pairing { mut listing, taken, .. } = pairing;
    for (&file, halves) in &readings {
        if !taken.contains(file) && (!halves.is_empty() || looks_like_a_case(file)) {
            listing.unused.push(file.clone());
        }
    }
    note_near_misses(&mut listing.cases, readings.into_keys());
    listing
        .cases
        .sort_by(|a, b| natord::compare_ignore_case(&a.name, &b.name).then(a.name.cmp(&b.name)));
    listing
}

struct Pairing<'a> {
    folder: &'a Path,
    listing: Listing,
    /// The files that are in the listing.
    taken: HashSet<&'a PathBuf>,
}

impl<'a> Pairing<'a> {
    /// Adds the cases that have both halves, and tells whether any of them is Polygon's.
    fn add_pairs(&mut self, readings: &BTreeMap<&'a PathBuf, Vec<Half>>) -> bool {
        let mut groups: BTreeMap<Key, Vec<_>> = BTreeMap::new();
        for (&file, halves) in readings {
            for half in halves {
                let any_words = Key::AnyWords(half.place, half.pattern.to_lowercase());
                for key in [Key::usual(half), any_words] {
                    groups.entry(key).or_default().push((file, half));
                }
            }
        }
        let mut has_polygon_pair = false;
        for mut group in groups.into_values() {
            group.retain(|(file, _)| !self.taken.contains(file));
            if let (Some((input, half)), Some((answer, _))) =
                (best(&group, Role::Input), best(&group, Role::Answer))
                && input != answer
            {
                has_polygon_pair |= half.place == Place::Polygon;
                self.add_case(&group);
            }
        }
        has_polygon_pair
    }

    /// Adds the cases that lack a half. A bare `01` is one only where the others are Polygon's too.
    fn add_singles(&mut self, readings: &BTreeMap<&'a PathBuf, Vec<Half>>, has_polygon_pair: bool) {
        let mut groups: BTreeMap<Key, Vec<_>> = BTreeMap::new();
        for (&file, halves) in readings {
            if let Some(half) = halves.iter().find(|half| half.counts_alone) {
                groups.entry(Key::usual(half)).or_default().push((file, half));
            }
        }
        let is_polygons = |group: &Vec<Member>| group[0].1.place == Place::Polygon;
        let has_no_others = self.listing.cases.is_empty() && groups.values().all(is_polygons);
        for group in groups.values() {
            if !is_polygons(group) || has_polygon_pair || has_no_others {
                self.add_case(group);
            }
        }
    }

    /// Makes a case of the best input and the best answer in a group. The rest of it is unused.
    fn add_case(&mut self, group: &[(&'a PathBuf, &Half)]) {
        let (input, answer) = (best(group, Role::Input), best(group, Role::Answer));
        let (_, half) = input.or(answer).expect("no group is empty");
        let data = |(file, _): Member| Data::File(file.clone());
        let mut case = TestCase::new(&half.case, input.map(data), answer.map(data));
        if input.is_some() {
            case.answer_file = Some(self.folder.join(&half.answer).components().collect());
        }
        self.listing.cases.push(case);
        for &(file, _) in group {
            let is_used = input.iter().chain(&answer).any(|(used, _)| *used == file);
            if self.taken.insert(file) && !is_used {
                self.listing.unused.push(file.clone());
            }
        }
    }
}

fn best<'a>(group: &[Member<'a>], role: Role) -> Option<Member<'a>> {
    let in_role = group.iter().copied().filter(|(_, half)| half.word.role == role);
    in_role.min_by_key(|(_, half)| half.word.rank())
}
