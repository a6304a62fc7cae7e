//! The heat map as a standalone SVG: black text on white, with no style sheet and no script.

use super::HeatMap;
use super::shapes::{
    FONT_SIZE, GAP, outlined, printable, rectangle, text, text_width, title_width, upright, widest,
};
use svg::Document;
use svg::node::element::{Definitions, Group, LinearGradient, Stop, Title};

const NUMBER_SIZE: u32 = 11;
/// The room that a line of text takes, with the gap beside it.
const LINE: u32 = FONT_SIZE + 2 * GAP;
const BAR_WIDTH: u32 = 12;
const BAR_LENGTH: u32 = 160;
/// With more groups than this on a side, the cells are too small for numbers.
const MOST_NUMBERED: usize = 30;
const INK: &str = "#1c2127";
/// Even steps from light to dark, so that the scale survives printing in grey.
const PALETTE: [[u8; 3]; 3] = [[236, 243, 249], [106, 163, 207], [12, 52, 110]];

/// What the colour of a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shading {
    /// The percentage of the class, so that a rare class is as visible as a large one.
    Shares,
    Counts,
}

/// The words of a heat map.
pub struct HeatMapText {
    /// What a screen reader says.
    pub description: String,
    pub class_axis: String,
    pub cluster_axis: String,
    pub colour_bar: String,
    /// Writes a count or a percentage.
    pub number: fn(u64) -> String,
}

/// A whole SVG document, which can also stand inside HTML, and its size in pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub svg: String,
    pub width: u32,
    pub height: u32,
}

/// Where the grid is, and how large.
struct Frame {
    left: u32,
    top: u32,
    cell_width: u32,
    cell_height: u32,
    width: u32,
    height: u32,
    has_numbers: bool,
}

impl HeatMap {
    pub fn draw(&self, shading: Shading, words: &HeatMapText) -> Drawing {
        let highest = match shading {
            Shading::Shares => 100,
            Shading::Counts => self.counts.iter().flatten().copied().max().unwrap_or(1),
        };
        let number_width = text_width(&(words.number)(highest.into()));
        let frame = self.frame(number_width, words);
        let (cluster_names, names_height) = self.cluster_names(&frame);
        let (right, bottom) = (frame.left + frame.width, frame.top + frame.height);
        let bar_title_x = right + 3 * GAP + BAR_WIDTH + number_width + LINE / 2;
        let (middle_x, middle_y) = (frame.left + frame.width / 2, frame.top + frame.height / 2);
        let width = (bar_title_x + LINE / 2).max(middle_x + title_width(&words.cluster_axis) / 2);
        let height = (bottom + names_height + LINE + GAP).max(2 * middle_y);

        let titles = Group::new()
            .set("text-anchor", "middle")
            .add(upright(&words.class_axis, LINE / 2, middle_y).set("font-weight", "bold"))
            .add(
                text(&words.cluster_axis, middle_x, bottom + names_height + LINE / 2 + GAP)
                    .set("font-weight", "bold"),
            )
            .add(upright(&words.colour_bar, bar_title_x, middle_y));
        let document = Document::new()
            .set("width", width)
            .set("height", height)
            .set("viewBox", (0, 0, width, height))
            .set("role", "img")
            .set("font-family", "Helvetica, Arial, sans-serif")
            .set("font-size", FONT_SIZE)
            .set("fill", INK)
            .add(Title::new(printable(&words.description)))
            .add(rectangle(0, 0, width, height).set("fill", "#fff"))
            .add(self.cells(&frame, shading, highest, words))
            .add(outlined(rectangle(frame.left, frame.top, frame.width, frame.height)).set("fill", "none"))
            .add(self.class_names(&frame))
            .add(cluster_names)
            .add(colour_bar(right + 2 * GAP, middle_y, highest, words))
            .add(titles);
        Drawing { svg: document.to_string(), width, height }
    }

    fn frame(&self, number_width: u32, words: &HeatMapText) -> Frame {
        let (rows, columns) = (self.classes.length() as u32, self.clusters.length() as u32);
        let has_numbers = rows.max(columns) as usize <= MOST_NUMBERED;
        let least = |names: &[String]| if names.is_empty() { GAP } else { FONT_SIZE + 2 };
        let cell_height = (300 / rows).clamp(if has_numbers { 24 } else { least(self.classes.names()) }, 56);
        let least_width = if has_numbers { number_width + 4 } else { least(self.clusters.names()) };
        let cell_width = (360 / columns).min(56).max(least_width);
        let (width, height) = (columns * cell_width, rows * cell_height);
        // The margins grow where a title is longer than the grid.
        let overhang = |length: u32, side: u32| length.saturating_sub(side) / 2;
        let tallest =
            title_width(&words.class_axis).max(title_width(&words.colour_bar)).max(BAR_LENGTH + GAP);
        Frame {
            left: (LINE + widest(self.classes.names()) + GAP)
                .max(overhang(title_width(&words.cluster_axis), width)),
            top: 2 * GAP + overhang(tallest, height),
            cell_width,
            cell_height,
            width,
            height,
            has_numbers,
        }
    }

    fn cells(&self, frame: &Frame, shading: Shading, highest: u32, words: &HeatMapText) -> Group {
        let mut cells = Group::new().set("text-anchor", "middle").set("font-size", NUMBER_SIZE);
        for (row, counts) in (0..).zip(&self.counts) {
            let size: u32 = counts.iter().sum();
            for (column, &count) in (0..).zip(counts).filter(|&(_, &count)| count > 0) {
                let value = match shading {
                    Shading::Shares => 100.0 * f64::from(count) / f64::from(size),
                    Shading::Counts => count.into(),
                };
                let depth = value / f64::from(highest);
                let (x, y) = (frame.left + column * frame.cell_width, frame.top + row * frame.cell_height);
                cells = cells
                    .add(rectangle(x, y, frame.cell_width, frame.cell_height).set("fill", colour(depth)));
                if frame.has_numbers {
                    let number = match value.round() as u64 {
                        0 => format!("<{}", (words.number)(1)),
                        rounded => (words.number)(rounded),
                    };
                    let number = text(&number, x + frame.cell_width / 2, y + frame.cell_height / 2);
                    cells = cells.add(number.set("fill", if depth > 0.68 { "#fff" } else { "#000" }));
                }
            }
        }
        cells
    }

    fn class_names(&self, frame: &Frame) -> Group {
        let names = (0..).zip(self.classes.names()).map(|(row, name)| {
            text(name, frame.left - GAP, frame.top + row * frame.cell_height + frame.cell_height / 2)
        });
        names.fold(Group::new().set("text-anchor", "end"), Group::add)
    }

    /// The names under the grid, turned upright unless they fit across, and the height that they take.
    fn cluster_names(&self, frame: &Frame) -> (Group, u32) {
        let longest = widest(self.clusters.names());
        let is_across = longest + 2 <= frame.cell_width;
        let names = (0..).zip(self.clusters.names()).map(|(column, name)| {
            let x = frame.left + column * frame.cell_width + frame.cell_width / 2;
            let y = frame.top + frame.height + GAP;
            if is_across { text(name, x, y + FONT_SIZE / 2) } else { upright(name, x, y) }
        });
        let group = Group::new().set("text-anchor", if is_across { "middle" } else { "end" });
        (names.fold(group, Group::add), if is_across { longest.min(FONT_SIZE) } else { longest })
    }
}

fn colour_bar(x: u32, middle_y: u32, highest: u32, words: &HeatMapText) -> Group {
    let stops =
        [0.0, 0.5, 1.0].map(|depth| Stop::new().set("offset", depth).set("stop-color", colour(depth)));
    let upward = LinearGradient::new().set("id", "heat-map-scale").set("x2", 0).set("y1", 1);
    let top = middle_y - BAR_LENGTH / 2;
    let bar = Group::new()
        .add(Definitions::new().add(stops.into_iter().fold(upward, LinearGradient::add)))
        .add(outlined(rectangle(x, top, BAR_WIDTH, BAR_LENGTH)).set("fill", "url(#heat-map-scale)"));
    let mut ticks = vec![0, u64::from(highest / 2), highest.into()];
    ticks.dedup();
    ticks.into_iter().fold(bar, |bar, tick| {
        let rise = (tick * u64::from(BAR_LENGTH) / u64::from(highest)) as u32;
        bar.add(text(&(words.number)(tick), x + BAR_WIDTH + GAP, top + BAR_LENGTH - rise))
    })
}

/// The colour for a depth from 0 to 1.
fn colour(depth: f64) -> String {
    let [light, middle, dark] = PALETTE;
    let (from, to, share) =
        if depth < 0.5 { (light, middle, 2.0 * depth) } else { (middle, dark, 2.0 * depth - 1.0) };
    let [red, green, blue] = [0, 1, 2]
        .map(|index| (f64::from(from[index]) * (1.0 - share) + f64::from(to[index]) * share).round() as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}
