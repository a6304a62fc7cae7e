use super::{Chart, Ink};
use crate::ari::{Contingency, Ratio, grouped};
use crate::chance::Distribution;

/// With more bars than this, their labels would collide.
const MOST_LABELLED_BARS: u64 = 6;

/// How often shuffles gave each S, against the expected and the observed value.
pub fn histogram(seen: &Distribution, table: &Contingency) -> Chart {
    let terms = table.terms();
    let (s, e, total) = (terms.s(), terms.e().to_f64(), seen.total());
    // Start with the likely range, so that the axis holds still while the bars fill.
    let reach = 2.0 * table.spread_of_s();
    let likely = [((e - reach).max(0.0) as u64, 0), ((e + reach) as u64, 0), (e.ceil() as u64, 0), (s, 0)];
    let visible =
        seen.counts().filter(|&(_, count)| count >= total / 100_000).chain(likely).map(|(value, _)| value);
    let (low, high) = visible.fold((u64::MAX, 0), |(low, high), value| (low.min(value), high.max(value)));
    let share = |count: u128| count as f64 / total as f64;
    let tallest = seen.counts().map(|(_, count)| share(count)).fold(0.0, f64::max);
    let step = [2, 5, 10, 15, 25]
        .into_iter()
        .find(|&step| f64::from(step) * 0.05 >= tallest && total > 0)
        .unwrap_or(10);
    let top = f64::from(step) * (if step == 25 { 0.04 } else { 0.05 });

    let bars: Vec<String> =
        seen.counts().take(40).map(|(value, count)| format!("S = {value} in {}", grouped(count))).collect();
    let description = match total {
        0 => format!("An empty histogram of S. The observed S is {s}."),
        _ => format!(
            "Histogram of S over {} shuffles: {}. E is {} and the observed S is {s}.",
            grouped(total),
            bars.join(", "),
            terms.e().short()
        ),
    };
    Chart::draw(low as f64 - 0.6..high as f64 + 0.6, 0.0..top * 1.45, description, &mut |canvas| {
        let percents = (0..=100).step_by(step as usize).take(6);
        canvas.ruled_y_axis(
            "Share of shuffles",
            percents.map(|at: i32| (f64::from(at) / 100.0, format!("{at}%"))).collect(),
        );
        let few = high - low < MOST_LABELLED_BARS;
        let tick = |value: u64| match terms.ri_at(value.into()).filter(|_| few && total > 0) {
            Some(ri) => (value as f64, format!("{value}\nRI {}", Ratio::percent(ri))),
            None => (value as f64, value.to_string()),
        };
        let stride =
            [1, 2, 5, 10, 20, 50].into_iter().find(|stride| (high - low) / stride < 9).unwrap_or(200);
        canvas.x_axis(
            "S, the pairs that share both cluster and class",
            (low..=high).filter(|value| value % stride == 0).map(tick).collect(),
        );
        for (value, count) in seen.counts().filter(|(value, _)| (low..=high).contains(value)) {
            let (x, ink) = (value as f64, if value >= s { Ink::S } else { Ink::Muted });
            canvas.rectangle([(x - 0.4, 0.0), (x + 0.4, share(count))], ink, 1.0);
            if few && total < 10_000_000 {
                canvas.note((x - 0.27, share(count)), grouped(count), Ink::Text);
            }
        }
        // E would give the bet away, so it waits for the second shuffle.
        let markers = [
            (e, 1.14, format!("E = {}", terms.e().short()), Ink::E),
            (s as f64, 1.3, format!("observed {s}"), Ink::S),
        ];
        for (x, height, text, ink) in markers.into_iter().skip(usize::from(total < 2)) {
            let bar = seen
                .counts()
                .find(|&(value, _)| (value as f64 - x).abs() <= 0.4)
                .map_or(0.0, |(_, count)| share(count));
            canvas.line(vec![(x, bar), (x, top * height)], ink, 2);
            canvas.note((x, top * height), text, ink);
        }
    })
}
