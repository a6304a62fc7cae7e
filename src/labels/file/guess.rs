//! Doubts about the preselected columns, which the user settles before there is a score.

use super::profile::{self, Profile, Role};
use super::sheet::Sheet;
use crate::labels::words::{count_distinct, quoted};
use crate::labels::{Result, ask};
use crate::messages::labels::Choices;

/// So few items can fall into a pattern by accident.
const LEAST_ITEMS: usize = 4;

/// `chosen` holds the file and column of the reference, then of the clusters.
pub fn confirm(sheets: &[Sheet], chosen: [(usize, usize); 2], choices: &Choices) -> Result<()> {
    let profiles = chosen.map(|(file, column)| &sheets[file].columns[column]);
    let [first, second] = profiles.map(|column| quoted(&column.title));
    let [(file, reference), (cluster_file, clusters)] = chosen;
    let (sheet, is_one_file) = (&sheets[file], file == cluster_file);
    let rivals = |file: usize| {
        let columns = sheets[file].columns.iter().enumerate();
        columns
            .filter(move |&(index, own)| own.role == Role::Labels && !chosen.contains(&(file, index)))
            .map(|(_, own)| own)
    };
    let is_unexplained = |side: usize| {
        !profiles[side].is_named_for_labels
            && rivals(chosen[side].0).any(|rival| rival.could_replace(profiles[side], side))
    };
    let is_in_both = |column: &Profile| {
        !column.name.is_empty()
            && sheets.iter().all(|sheet| sheet.columns.iter().any(|own| own.name == column.name))
    };
    let stacked =
        [reference, clusters].into_iter().filter(|_| is_one_file).find_map(|column| stacks(sheet, column));
    let doubt = if let Some(doubt) = stacked {
        doubt
    } else if !is_one_file && first != second && profiles.into_iter().all(is_in_both) {
        format!("Both files have {first} and {second}, so which two to compare is a guess.")
    } else if is_one_file
        && rivals(file).next().is_some()
        && !profile::are_plainly_named(profiles)
        && sheet.are_alike([reference, clusters])
    {
        // A file often holds one labeling twice, as names and as codes, and those would score a false 1.
        format!(
            "{first} and {second} group the first rows in the same way, so one may be a copy of the other."
        )
    } else if (0..2).any(is_unexplained) && !profile::belong_together(profiles) {
        format!(
            "Other columns could be labels too, and the names do not settle it, so {first} and {second} are a guess."
        )
    } else {
        return Ok(());
    };
    ask(choices, format!("{doubt} Choose other columns above, or go on."), &["Compare these two"]).map(drop)
}

/// Whether each item has two rows, one for each value of `column`, as when two raters share a column.
fn stacks(sheet: &Sheet, column: usize) -> Option<String> {
    let (rows, own) = (sheet.layout.body.len(), &sheet.columns[column]);
    let has_two_rows_each = |&(index, items): &(usize, &Profile)| {
        items.values.len() >= LEAST_ITEMS
            && items.values.len() == rows.div_ceil(2)
            && !items.is_named_for_labels
            && count_distinct(sheet.sample_cells([index, column])) == rows
    };
    let has_third_column = own.values.len() == 2 && sheet.columns.len() > 2;
    let (_, items) = sheet.columns.iter().enumerate().filter(|_| has_third_column).find(has_two_rows_each)?;
    Some(format!(
        "Each {} has two rows, one for each {}. If those are the two labelings, give each a column of its own.",
        quoted(&items.title),
        quoted(&own.title)
    ))
}
