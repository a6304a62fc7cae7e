//! The table as CSV and the heat map as SVG. Labels stay text in both.

use super::heat_map::{HeatMap, diagonal_order};
use crate::labels::names::Names;
use crate::labels::tabulate::Tabulated;
use crate::messages::labels::{Download, Reply, Verdict};
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use std::error::Error;

/// A larger table is written as one line for each filled cell.
const MOST_CELLS_IN_GRID: u64 = 250_000;
const SIDE: i32 = 640;
const MARGIN: i32 = 150;
const GREEN: RGBColor = RGBColor(9, 107, 71);

pub fn download(tabulated: &Tabulated, what: Download) -> Reply {
    let (name, media_type, text) = match what {
        Download::TableCsv => ("contingency-table.csv", "text/csv", table(tabulated)),
        Download::ChartSvg => ("heat-map.svg", "image/svg+xml", chart(tabulated)),
    };
    match text {
        Ok(text) => Reply::File { name: name.into(), media_type: media_type.into(), text },
        Err(error) => {
            Reply::Done(None, Verdict::Refused(format!("The download could not be made: {error}.")))
        }
    }
}

/// A leading apostrophe stops a spreadsheet from running a label as a formula.
fn inert(names: &Names, id: u32) -> String {
    let name = names.name(id);
    if name.starts_with(['=', '+', '-', '@', '\t', '\r'])
        && !(name.starts_with('-') && name.parse::<i64>().is_ok())
    {
        format!("'{name}")
    } else {
        name
    }
}

fn table(Tabulated { table, classes, clusters, .. }: &Tabulated) -> Result<String, Box<dyn Error>> {
    // The byte-order mark makes Excel read UTF-8, and the quotes keep a label in one cell under any separator.
    let mut writer = csv::WriterBuilder::new()
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer("\u{FEFF}".as_bytes().to_vec());
    if table.row_sums().len() as u64 * table.column_sums().len() as u64 > MOST_CELLS_IN_GRID {
        writer.write_record(["cluster", "class", "items"])?;
        for cell in table.cells() {
            writer.write_record([
                inert(clusters, cell.row),
                inert(classes, cell.column),
                cell.count.to_string(),
            ])?;
        }
    } else {
        let ([rows, columns], counts) = (diagonal_order(table), table.dense());
        writer.write_record(
            ["cluster".into()].into_iter().chain(columns.iter().map(|&column| inert(classes, column))),
        )?;
        for row in rows {
            let cells = columns.iter().map(|&column| counts[row as usize][column as usize].to_string());
            writer.write_record([inert(clusters, row)].into_iter().chain(cells))?;
        }
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

fn chart(tabulated: &Tabulated) -> Result<String, Box<dyn Error>> {
    let map = HeatMap::new(tabulated);
    let [(row_names, row_title), (column_names, column_title)] = &map.axes;
    let x = |column: usize| MARGIN + SIDE * column as i32 / map.counts[0].len() as i32;
    let y = |row: usize| MARGIN / 2 + SIDE * row as i32 / map.counts.len() as i32;
    let (right, bottom) = (x(map.counts[0].len()), y(map.counts.len()));
    let style = |anchor| TextStyle::from(("sans-serif", 16)).pos(Pos::new(anchor, VPos::Center));
    let mut svg = String::new();
    {
        let area = SVGBackend::with_string(&mut svg, ((right + 20) as u32, (bottom + MARGIN) as u32))
            .into_drawing_area();
        area.fill(&WHITE)?;
        for (row, column, _, opacity) in map.cells() {
            area.draw(&Rectangle::new(
                [(x(column), y(row)), (x(column + 1), y(row + 1))],
                GREEN.mix(opacity).filled(),
            ))?;
        }
        area.draw(&Rectangle::new([(x(0), y(0)), (right, bottom)], BLACK))?;
        let title = format!("ARI {}. {}", tabulated.table.terms().ari().short(), map.key());
        area.draw_text(&title, &style(HPos::Left), (x(0), 24))?;
        area.draw_text(
            &format!("Rows: {row_title}. Columns: {column_title}."),
            &style(HPos::Left),
            (x(0), 50),
        )?;
        for (row, name) in row_names.iter().enumerate() {
            area.draw_text(name, &style(HPos::Right), (x(0) - 8, (y(row) + y(row + 1)) / 2))?;
        }
        for (column, name) in column_names.iter().enumerate() {
            area.draw_text(
                name,
                &style(HPos::Left).transform(FontTransform::Rotate90),
                ((x(column) + x(column + 1)) / 2, bottom + 8),
            )?;
        }
    }
    Ok(svg)
}
