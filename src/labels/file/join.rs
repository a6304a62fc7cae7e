//! Pairs the rows of two files: by id where both have one, and by position otherwise.

use super::by_id::{NO_PARTNER, read_by_id};
use super::pairing::id_columns;
use super::row_numbers::{self, Overlap};
use super::sheet::Sheet;
use crate::ari::Error;
use crate::lab::counted;
use crate::labels::column::{Column, Dictionary};
use crate::labels::words::quoted;
use crate::labels::{Result, ask, refuse};
use crate::messages::labels::Choices;

/// `sheets` and `labels` are in the order reference, clusters.
pub async fn join(
    sheets: &mut [Sheet<'_>],
    labels: [usize; 2],
    choices: &Choices,
    notes: &mut Vec<String>,
) -> Result<[Column; 2]> {
    let Some(id_columns) = id_columns(sheets, labels, choices)? else {
        return by_position(sheets, labels, choices, notes).await;
    };
    let notes_before = notes.len();
    let mut ids = Dictionary::default();
    let mut columns = [Column::default(), Column::default()];
    let mut without_id = 0;
    for (side, (sheet, column)) in sheets.iter_mut().zip(&mut columns).enumerate() {
        without_id += read_by_id(sheet, [id_columns[side], labels[side]], &mut ids, column, notes).await?;
    }
    columns.iter_mut().for_each(|column| column.ids.resize(ids.names.len(), NO_PARTNER));
    let is_paired: Vec<bool> = columns[0]
        .ids
        .iter()
        .zip(&columns[1].ids)
        .map(|(&x, &y)| x != NO_PARTNER && y != NO_PARTNER)
        .collect();
    let [first_title, second_title] =
        [0, 1].map(|side| quoted(&sheets[side].columns[id_columns[side]].title));
    let overlap = Overlap {
        absent: columns.each_ref().map(|column| column.ids.iter().filter(|&&id| id == NO_PARTNER).count()),
        is_empty: !is_paired.contains(&true),
        has_lone_zero: ids.find(b"0").is_some_and(|zero| !is_paired[zero as usize]),
    };
    if !row_numbers::are_ids(sheets, id_columns, &overlap, choices)? {
        notes.truncate(notes_before);
        return by_position(sheets, labels, choices, notes).await;
    }
    if overlap.is_empty {
        let [first, second] = [0, 1].map(|side| quoted(sheets[side].sample_cell(0, id_columns[side])));
        return refuse(format!(
            "The two files share no ids: {first_title} has values such as {first}, and {second_title} such as {second}."
        ));
    }
    let unpaired = || (0..).zip(&is_paired).filter(|(_, is_paired)| !**is_paired);
    let examples: Vec<String> = unpaired().take(3).map(|(id, _)| quoted(&ids.names.name(id))).collect();
    let titles =
        if first_title == second_title { first_title } else { format!("{first_title} and {second_title}") };
    notes.push(match unpaired().count() as u64 + without_id {
        0 => format!("Joined on {titles}. Every row has a partner."),
        count if count == examples.len() as u64 => {
            format!("Joined on {titles}. {} had no partner: {}.", counted(count, "row"), examples.join(", "))
        }
        count => format!(
            "Joined on {titles}. {} had no partner{}.",
            counted(count, "row"),
            examples.first().map_or_else(String::new, |id| format!(", such as {id}"))
        ),
    });
    for column in &mut columns {
        let mut is_paired = is_paired.iter();
        column.ids.retain(|_| is_paired.next() == Some(&true));
    }
    Ok(columns)
}

async fn by_position(
    sheets: &mut [Sheet<'_>],
    labels: [usize; 2],
    choices: &Choices,
    notes: &mut Vec<String>,
) -> Result<[Column; 2]> {
    let ([mut reference], [mut clusters]) =
        (sheets[0].read_labels([labels[0]], notes).await?, sheets[1].read_labels([labels[1]], notes).await?);
    // Empty rows are missing labels where that lines the files up, and spacing otherwise.
    let lengths = [reference.ids.len(), clusters.ids.len()];
    let inner_gaps =
        |side: usize| sheets[side].gaps.iter().filter(|&&before| (before as usize) < lengths[side]).count();
    let length = (lengths[0] + inner_gaps(0)).max(lengths[1] + inner_gaps(1));
    let is_at_an_end = |&before: &u32| before == 0 || before as usize == lengths[0];
    let may_be_stray = lengths[0] == lengths[1]
        && length > lengths[0]
        && sheets.iter().flat_map(|sheet| &sheet.gaps).all(is_at_an_end);
    let question = "One file has more empty rows before its labels than the other. Are those missing labels?";
    if sheets[0].gaps != sheets[1].gaps
        && (0..2).all(|side| lengths[side] + sheets[side].gaps.len() >= length)
        && (!may_be_stray
            || (inner_gaps(0) != inner_gaps(1)
                && ask(choices, question.into(), &["Only spacing", "Missing labels"])? == 1))
    {
        for (column, sheet) in [&mut reference, &mut clusters].into_iter().zip(&*sheets) {
            let (missing, mut gaps) = (column.labels.intern(b"")?, sheet.gaps.iter().peekable());
            let mut present = (0..).zip(std::mem::take(&mut column.ids)).peekable();
            let mut next =
                || match gaps.next_if(|&&before| present.peek().is_none_or(|&(index, _)| before <= index)) {
                    Some(_) => Some(missing),
                    None => present.next().map(|(_, id)| id),
                };
            column.ids = std::iter::from_fn(&mut next).take(length).collect();
        }
    }
    let starts_with_zero =
        |side: usize| sheets[side].layout.header.is_none() && sheets[side].layout.body[0].cells == ["0"];
    let mut columns = [reference, clusters];
    let lengths = columns.each_ref().map(|column| column.ids.len());
    if let Err(error) = Error::check_lengths(lengths[0], lengths[1]) {
        let fault = format!("The files differ in length: {error}.");
        let Some(side) =
            (0..2).find(|&side| lengths[side] == lengths[1 - side] + 1 && starts_with_zero(side))
        else {
            return refuse(format!("{fault} Without an id column in both, rows are paired by position."));
        };
        let question =
            format!("{fault} The longer one starts with 0, which pandas writes over a column with no name.");
        ask(choices, question, &["That 0 is a header"])?;
        columns[side].ids.remove(0);
    }
    notes.push("The files’ rows were paired by position, since no ids link them.".into());
    if lengths[0] == lengths[1] && (0..2).all(starts_with_zero) {
        notes.push("Both files start with 0, read as the first item. pandas also writes 0 over a column with no name; if it did, choose “Has a header”.".into());
    }
    Ok(columns)
}
