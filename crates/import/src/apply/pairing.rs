//! Finds each row's partner in the other source.

use super::item_rows;
use crate::column::is_same;
use crate::grid::Grid;
use crate::spelling::plain_forms;
use crate::words::shortened;
use crate::{Error, Fault, Matching, Names, Source};
use foldhash::fast::RandomState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use std::hash::BuildHasher;
use std::rc::Rc;

pub struct Pairing {
    /// For each source, the row that holds each item. The first source's rows are in order.
    pub rows: Vec<Vec<u32>>,
    /// For each source, the number of rows without a partner.
    pub unmatched: Vec<u32>,
    /// Why these pairs cannot be scored.
    pub error: Option<Error>,
}

/// The pairings that have been worked out for one set of layouts. A large join is worth doing only once.
#[derive(Default)]
pub struct Pairings {
    sources: Vec<Source>,
    known: Vec<(Matching, Rc<Pairing>)>,
}

impl Pairings {
    pub fn get(&mut self, grids: &[Grid], sources: &[Source], matching: Matching) -> Rc<Pairing> {
        if self.sources != sources {
            *self = Self { sources: sources.to_vec(), known: Vec::new() };
        }
        if let Some((_, pairing)) = self.known.iter().find(|(known, _)| *known == matching) {
            return pairing.clone();
        }
        let pairing = Rc::new(Pairing::new(grids, sources, matching));
        self.known.push((matching, pairing.clone()));
        pairing
    }
}

impl Pairing {
    fn new(grids: &[Grid], sources: &[Source], matching: Matching) -> Self {
        let items: Vec<_> =
            grids.iter().zip(sources).map(|(grid, source)| item_rows(grid, &source.layout)).collect();
        let (Matching::Key { columns, is_loose }, [first, second]) = (matching, &items[..]) else {
            return Self::by_position(items);
        };
        let written = [0, 1].map(|source| &grids[source].body.keys[&columns[source]]);
        let plain = is_loose.then(|| written.map(plain_forms));
        let ids = plain.as_ref().map_or(written, |plain| plain.each_ref());
        let agree = |(&one, &other): (&u32, &u32)| is_same(ids[0].bytes(one), ids[1].bytes(other));
        if first.len() == second.len() && first.iter().zip(second).all(agree) {
            return Self::by_position(items);
        }

        let (rows, duplicate) = join(ids, [first, second]);
        let error = match duplicate {
            Some((source, row)) => {
                let id = shortened(&written[source].name(row));
                Some(Fault::DuplicateId { row: row + 1, id }.of(&sources[source].origin.name))
            }
            None => rows[0].is_empty().then(|| Fault::NoSharedIds.into()),
        };
        let unmatched = items.iter().map(|listed| (listed.len() - rows[0].len()) as u32).collect();
        Self { rows: rows.into(), unmatched, error }
    }

    fn by_position(mut rows: Vec<Vec<u32>>) -> Self {
        let lengths: Vec<u32> = rows.iter().map(|rows| rows.len() as u32).collect();
        let shortest = lengths.iter().copied().min().unwrap_or(0);
        rows.iter_mut().for_each(|rows| rows.truncate(shortest as usize));
        let error = match lengths[..] {
            [reference, clusters] if reference != clusters => {
                Some(Fault::UnequalLengths { reference, clusters }.into())
            }
            _ => None,
        };
        Self { rows, unmatched: lengths.iter().map(|length| length - shortest).collect(), error }
    }

    pub fn matched(&self) -> u32 {
        self.rows[0].len() as u32
    }
}

/// The rows with equal ids, and the source and row of an id that comes twice and so could match twice.
///
/// Each step has a loop of its own, because the processor can then wait for many fetches at once.
fn join(ids: [&Names; 2], rows: [&[u32]; 2]) -> ([Vec<u32>; 2], Option<(usize, u32)>) {
    const NONE: u32 = u32::MAX;
    let hasher = RandomState::default();
    let [first, second] = [0, 1].map(|source| {
        let named =
            rows[source].iter().map(|&row| (ids[source].bytes(row), row)).filter(|(id, _)| !id.is_empty());
        let mut hashed = Vec::with_capacity(rows[source].len());
        hashed.extend(named.map(|(id, row)| (hasher.hash_one(id) as u32, row)));
        hashed
    });
    let spread = |hash: u32| u64::from(hash) << 32 | u64::from(hash);

    let (mut table, mut duplicate) = (HashTable::<(u32, u32)>::with_capacity(first.len()), None);
    for &(hash, row) in &first {
        let is_equal = |&(other_hash, other): &(u32, u32)| {
            other_hash == hash && ids[0].bytes(other) == ids[0].bytes(row)
        };
        match table.entry(spread(hash), is_equal, |entry| spread(entry.0)) {
            Entry::Occupied(_) => duplicate = duplicate.or(Some((0, row))),
            Entry::Vacant(entry) => drop(entry.insert((hash, row))),
        }
    }
    let likely_partner = |&(hash, _): &(u32, u32)| {
        table.find(spread(hash), |entry| entry.0 == hash).map_or(NONE, |entry| entry.1)
    };
    let likely: Vec<u32> = second.iter().map(likely_partner).collect();
    let likely_ids: Vec<&[u8]> =
        likely.iter().map(|&row| if row == NONE { &[] } else { ids[0].bytes(row) }).collect();

    let mut partners = vec![NONE; ids[0].len()];
    for ((&(hash, row), &likely), likely_id) in second.iter().zip(&likely).zip(likely_ids) {
        let id = ids[1].bytes(row);
        let after_collision = || {
            table
                .find(spread(hash), |entry| entry.0 == hash && ids[0].bytes(entry.1) == id)
                .map(|entry| entry.1)
        };
        let Some(partner) = is_same(id, likely_id).then_some(likely).or_else(after_collision) else {
            continue;
        };
        match &mut partners[partner as usize] {
            free @ &mut NONE => *free = row,
            _ => duplicate = duplicate.or(Some((1, row))),
        }
    }
    let (first, second) = (0..).zip(partners).filter(|&(_, partner)| partner != NONE).unzip();
    ([first, second], duplicate)
}
