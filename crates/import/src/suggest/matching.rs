//! Suggests how the rows of two sources find their partners.

use super::{Draft, hints};
use crate::apply::{Pairing, Pairings};
use crate::grid::cell;
use crate::words::{are_consecutive, integer};
use crate::{ColumnId, Columns, Doubt, Format, Matching};
use std::cmp::Reverse;
use std::rc::Rc;

/// Each source offers at most this many columns as its key.
const MOST_KEYS: usize = 4;

/// The columns that could hold ids.
pub fn keys(draft: &Draft) -> Vec<ColumnId> {
    let [_, _] = draft.grids else { return Vec::new() };
    let of = |source: usize| {
        let (grid, others) =
            (&draft.grids[source], draft.columns_of(1 - source).take(1000).collect::<Vec<_>>());
        let has_namesake =
            |column: ColumnId| others.iter().any(|&other| draft.heading(other) == draft.heading(column));
        let could_be_key = |&column: &ColumnId| {
            let profile = draft.profile(column);
            match grid.origin.format {
                _ if grid.width == 1 => false,
                Format::List => column.index == 0,
                _ if hints::of_labels(draft.heading(column)) && profile.has_repeats() => false,
                _ => profile.could_be_ids() && (!profile.is_fractional() || has_namesake(column)),
            }
        };
        let mut keys: Vec<ColumnId> = draft.columns_of(source).filter(could_be_key).take(1000).collect();
        keys.sort_by_cached_key(|&key| {
            (
                draft.profile(key).is_fractional(),
                draft.profile(key).has_repeats(),
                !has_namesake(key),
                draft.profile(key).is_numeric(),
            )
        });
        keys.truncate(MOST_KEYS);
        if let Some(Matching::Key { columns, .. }) = draft.choices.matching {
            let chosen = ColumnId { source, index: columns[source] };
            keys.extend((chosen.index < grid.width && !keys.contains(&chosen)).then_some(chosen));
        }
        keys
    };
    let keys = [of(0), of(1)];
    if keys.iter().any(Vec::is_empty) { Vec::new() } else { keys.concat() }
}

/// A column that could hold ids.
#[derive(Clone, Copy)]
struct Key {
    column: ColumnId,
    /// Whether it holds every number from 0 or 1 up to the number of rows. Any two such columns match, if only
    /// by chance.
    is_numbering: bool,
    /// Whether those numbers are in order as well.
    is_counter: bool,
    is_fractional: bool,
    /// The row numbers that pandas and R write have no heading.
    has_heading: bool,
}

impl Key {
    fn new(draft: &Draft, column: ColumnId, rows: &[u32]) -> Self {
        let ids = &draft.grids[column.source].body.keys[&column.index];
        let number =
            |&row: &u32| str::from_utf8(ids.bytes(row)).ok()?.trim_end_matches(".0").parse::<u32>().ok();
        let numbers: Vec<u32> = rows.iter().map(number).collect::<Option<_>>().unwrap_or_default();
        let range = numbers.iter().min().zip(numbers.iter().max());
        let is_numbering =
            range.is_some_and(|(&least, &most)| least <= 1 && (most - least) as usize + 1 == rows.len());
        let is_fractional = draft.profile(column).is_fractional();
        Self {
            column,
            is_numbering,
            is_counter: is_numbering && numbers.is_sorted(),
            is_fractional,
            has_heading: !draft.heading(column).is_empty(),
        }
    }
}

/// One way to match the rows by ids.
struct Join {
    keys: [Key; 2],
    matching: Matching,
    pairing: Rc<Pairing>,
    has_one_name: bool,
}

impl Join {
    fn new(draft: &Draft, keys: [Key; 2], pairings: &mut Pairings) -> Self {
        let columns = keys.map(|key| key.column.index);
        let [first, second] = keys.map(|key| draft.heading(key.column).to_lowercase());
        let mut with = |is_loose| {
            let matching = Matching::Key { columns, is_loose };
            let pairing = pairings.get(draft.grids, &draft.sources, matching);
            Self { keys, matching, pairing, has_one_name: !first.is_empty() && first == second }
        };
        let exact = with(false);
        let loose = (!exact.is_complete()).then(|| with(true));
        loose
            .filter(|loose| {
                loose.pairing.error.is_none() && loose.pairing.matched() > exact.pairing.matched()
            })
            .unwrap_or(exact)
    }

    /// Whether every row of the smaller source has a partner.
    fn is_complete(&self) -> bool {
        self.pairing.unmatched.contains(&0)
    }

    fn is_viable(&self) -> bool {
        self.pairing.matched() > 0
            && self.pairing.unmatched.iter().any(|&unmatched| unmatched <= self.pairing.matched())
    }

    fn could_be_chance(&self) -> bool {
        self.keys.iter().any(|key| key.is_numbering)
    }

    fn counters(&self) -> usize {
        self.keys.iter().filter(|key| key.is_counter).count()
    }
}

pub fn choose(draft: &mut Draft, keys: &[ColumnId], columns: &Columns, pairings: &mut Pairings) -> Matching {
    let [first, second] = [0, 1].map(|source| {
        let rows = draft.item_rows(source);
        keys.iter()
            .filter(|key| key.source == source)
            .map(|&key| Key::new(draft, key, &rows))
            .collect::<Vec<_>>()
    });
    let mut pairs: Vec<[Key; 2]> =
        first.iter().flat_map(|&one| second.iter().map(move |&other| [one, other])).collect();
    pairs.retain(|[one, other]| one.is_fractional == other.is_fractional);
    pairs.sort_by_key(|pair| pair.iter().any(|key| key.is_numbering));

    // Real ids that all match cannot be chance, so row numbers beside them are no second reading.
    let mut joins: Vec<Join> = Vec::new();
    for pair in pairs {
        let is_settled = joins.iter().any(|join| {
            !join.could_be_chance()
                && join.is_complete()
                && join.pairing.error.is_none()
                && !join.keys[0].is_fractional
        });
        let mut matching = Matching::Key { columns: pair.map(|key| key.column.index), is_loose: false };
        if !(is_settled && pair.iter().any(|key| key.is_numbering)) {
            let join = Join::new(draft, pair, pairings);
            matching = join.matching;
            joins.push(join);
        }
        draft.offers.matchings.push(matching);
    }
    draft.offers.matchings.push(Matching::Position);
    let is_offered = |matching: &Matching| match *matching {
        Matching::Position => true,
        Matching::Key { columns, .. } => {
            (0..2).all(|source| keys.contains(&ColumnId { source, index: columns[source] }))
        }
    };
    if let Some(chosen) = draft.choices.matching.filter(is_offered) {
        return chosen;
    }

    // Once two named columns match, one source's row numbers against the other's ids are no second reading.
    let headings = |join: &Join| join.keys.iter().filter(|key| key.has_heading).count();
    if joins.iter().any(|join| headings(join) == 2 && join.is_complete() && join.counters() < 2) {
        joins.retain(|join| {
            !join.keys.iter().any(|key| key.is_counter && !key.has_heading) || headings(join) == 0
        });
    }

    let by_position = pairings.get(draft.grids, &draft.sources, Matching::Position);
    let lengths_agree = by_position.error.is_none();
    let rank = |join: &&Join| {
        let is_sound = join.pairing.error.is_none() || !join.keys[0].is_fractional;
        (
            join.is_viable() && is_sound,
            join.counters() < 2,
            !join.could_be_chance(),
            join.has_one_name,
            join.pairing.matched(),
            Reverse(join.keys.map(|key| key.column)),
        )
    };
    let has_ids = |keys: &[Key]| keys.iter().any(|key| !key.is_counter && !key.is_fractional);
    let both_have_ids = has_ids(&first) && has_ids(&second);
    let best =
        joins.iter().max_by_key(rank).filter(|best| best.is_viable() || (both_have_ids && !lengths_agree));
    let key = best.filter(|best| !lengths_agree || !prefers_position(draft, best, columns));

    let pairing = key.map_or(&by_position, |key| &key.pairing);
    // Unnamed row numbers from 0 and from 1 are pandas' and R's, and mean position.
    let is_position = |join: &Join| lengths_agree && join.counters() == 2 && headings(join) == 0;
    let is_rival = |join: &&Join| {
        let is_outranked =
            key.is_some_and(|key| key.has_one_name && !join.has_one_name && join.counters() == 2);
        join.is_viable() && !is_position(join) && !is_outranked && join.pairing.rows != pairing.rows
    };
    let position_is_rival = key.is_some_and(|key| {
        lengths_agree && key.could_be_chance() && !key.has_one_name && by_position.rows != pairing.rows
    });
    let rival = joins
        .iter()
        .find(is_rival)
        .map(|join| join.matching)
        .or(position_is_rival.then_some(Matching::Position));
    draft.doubts.extend(rival.map(|other| Doubt::OtherMatching { other }));
    match key {
        Some(key) => examine_join(draft, key),
        None if lengths_agree && rival.is_none() && both_have_ids => draft.doubts.push(Doubt::UnsharedIds),
        None if lengths_agree && rival.is_none() => examine_order(draft, columns, &by_position),
        None => {}
    }
    key.map_or(Matching::Position, |key| key.matching)
}

/// Whether the join rests on numbers that were probably made afresh.
fn prefers_position(draft: &Draft, join: &Join, columns: &Columns) -> bool {
    let Some(counter) = join.keys.iter().find(|key| key.is_counter) else { return false };
    let other = join.keys[1 - counter.column.source];
    // Predictions for shuffled items are numbered from zero, while their reference keeps its index.
    let is_prediction = !counter.has_heading && counter.column.source == columns.clusters.source;
    // Ids come before the data, while a rank or an order usually follows it.
    let follows_data = draft
        .columns_of(other.column.source)
        .take(other.column.index)
        .any(|column| !draft.heading(column).is_empty() || !draft.profile(column).is_counter);
    other.is_counter || !join.is_complete() || (!join.has_one_name && (is_prediction || follows_data))
}

fn examine_join(draft: &mut Draft, join: &Join) {
    if let Matching::Key { columns, is_loose: true } = join.matching {
        draft.doubts.push(Doubt::LooseIds { columns });
    }
    let (matched, unmatched) = (join.pairing.matched(), join.pairing.unmatched.iter().sum::<u32>());
    if unmatched == 0 || join.pairing.error.is_some() {
        return;
    }
    let is_renumbered = |key: &&Key| key.is_numbering && join.pairing.unmatched[key.column.source] == 0;
    if let Some(key) = join.keys.iter().find(is_renumbered) {
        draft.doubts.push(Doubt::Renumbered { column: key.column });
    } else if !join.is_complete() || unmatched > matched / 4 {
        draft.doubts.push(Doubt::PartialMatch { matched, unmatched });
    }
}

/// A column that both sources have should agree on the rows that position matches.
fn examine_order(draft: &mut Draft, columns: &Columns, pairing: &Pairing) {
    const WIDEST: usize = 200;
    let is_spare = |column: &ColumnId| {
        let (heading, profile) = (draft.heading(*column), draft.profile(*column));
        let is_scored =
            [columns.reference, columns.clusters].iter().any(|&scored| draft.heading(scored) == heading);
        // Two programs may round one measurement differently, unless it has few values.
        let is_exact = !profile.is_fractional() || profile.has_few_values();
        !heading.is_empty() && !is_scored && !profile.is_counter && is_exact
    };
    let differs = |&one: &ColumnId| {
        let Some(other) =
            draft.columns_of(1).take(WIDEST).find(|&other| draft.heading(other) == draft.heading(one))
        else {
            return false;
        };
        let cell = |column: ColumnId, entry: usize| {
            draft.grids[column.source].kept_cell(pairing.rows[column.source][entry], column.index)
        };
        (0..pairing.rows[0].len().min(1000))
            .any(|entry| cell(one, entry).zip(cell(other, entry)).is_some_and(|(x, y)| x != y))
    };
    let column = draft.columns_of(0).take(WIDEST).filter(is_spare).find(differs);
    // Ids such as 7 or S007 that were kept through a sort or a shuffle may point into the other source.
    let is_reordered = |column: &ColumnId| {
        let (grid, profile) = (&draft.grids[column.source], draft.profile(*column));
        let rows = grid.filled_rows(draft.sources[column.source].layout.first_row);
        let mut numbers = rows
            .map(|(_, cells)| cell(cells, column.index).trim_start_matches(|c: char| !c.is_ascii_digit()));
        let places = 0..=pairing.rows[0].len() as i64;
        ![columns.reference, columns.clusters].contains(column)
            && profile.filled > 1
            && !profile.has_repeats()
            && !are_consecutive(numbers.clone())
            && numbers.all(|number| integer(number).is_some_and(|number| places.contains(&number)))
    };
    let reordered = (0..2).flat_map(|source| draft.columns_of(source).take(WIDEST)).find(is_reordered);
    let doubt = column.map(|column| Doubt::OtherOrder { column });
    draft.doubts.extend(doubt.or(reordered.map(|column| Doubt::Reordered { column })));
}
