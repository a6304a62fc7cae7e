use crate::both;
use ari_lab::ari::{Cell, Contingency, Jackknife, LeaveOneOut, NoInterval};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

const SAMPLES: usize = 1000;

fn table(items: impl IntoIterator<Item = (u32, u32)>) -> Contingency {
    Contingency::from_cells(items.into_iter().map(|(column, row)| Cell { row, column, count: 1 })).unwrap()
}

/// Classes have these shares of 100. An item follows its class, or else joins the class of a random item.
struct Population {
    class_at: Vec<u32>,
    strays_in_100: u32,
}

impl Population {
    fn new(shares: &[usize], strays_in_100: u32) -> Self {
        let class_at = (0..).zip(shares).flat_map(|(class, &share)| vec![class; share]).collect();
        Self { class_at, strays_in_100 }
    }

    fn class(&self, rng: &mut TestRng) -> u32 {
        self.class_at[rng.random_range(0..100_u32) as usize]
    }

    fn cluster(&self, class: u32, rng: &mut TestRng) -> u32 {
        if rng.random_range(0..100) < self.strays_in_100 { self.class(rng) } else { class }
    }

    /// The ARI of 100 million items in exactly the population's proportions.
    fn ari(&self) -> f64 {
        let meetings = self.class_at.iter().flat_map(|&x| self.class_at.iter().map(move |&y| (x, y)));
        let cells = meetings.flat_map(|(column, row)| {
            let strays = 100 * self.strays_in_100;
            [Cell { row, column, count: strays }, Cell { row: column, column, count: 10_000 - strays }]
        });
        Contingency::from_cells(cells).unwrap().terms().ari().to_f64()
    }
}

#[both]
fn the_interval_covers_the_population_about_95_times_in_100() {
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    let cases: [(&[usize], u32, u32); 5] = [
        (&[34, 33, 33], 30, 300),
        (&[34, 33, 33], 60, 100),
        (&[10; 10], 20, 300),
        (&[50, 25, 12, 6, 4, 2, 1], 20, 300),
        (&[90, 5, 5], 20, 1000),
    ];
    for (shares, strays, items) in cases {
        let population = Population::new(shares, strays);
        let ari = population.ari();
        let covers = |_: &usize| {
            let sample = table((0..items).map(|_| {
                let class = population.class(&mut rng);
                (class, population.cluster(class, &mut rng))
            }));
            sample.ari_interval().is_ok_and(|interval| (interval.low..=interval.high).contains(&ari))
        };
        let covered = (0..SAMPLES).filter(covers).count();
        assert!((920..=975).contains(&covered), "{covered} of {SAMPLES} for {shares:?} and {items} items");
    }
}

#[both]
fn there_is_no_interval_where_it_could_not_be_trusted() {
    let reason = |rows: [[u32; 2]; 2]| Contingency::from_rows(rows).unwrap().ari_interval().err();
    assert_eq!(reason([[40, 10], [10, 39]]), Some(NoInterval::FewItems));
    assert_eq!(reason([[40, 10], [10, 40]]), None);
    assert_eq!(reason([[500, 5], [4, 500]]), Some(NoInterval::FewMisplaced));
    assert_eq!(reason([[500, 5], [5, 500]]), None);
    assert_eq!(reason([[70, 70], [70, 70]]), Some(NoInterval::NoSpread));
    assert_eq!(
        table((0..3000).map(|item| (item % 40, item % 150))).ari_interval(),
        Err(NoInterval::NoSpread)
    );
    assert_eq!(reason([[960, 20], [20, 0]]), Some(NoInterval::FewOutsideLargest));
    assert_eq!(reason([[500, 500], [0, 0]]), Some(NoInterval::FewOutsideLargest));
    assert_eq!(table((0..500).map(|item| (item % 5, item))).ari_interval(), Err(NoInterval::FewSharedPairs));
}

/// Each item is its class and its cluster in each of two clusterings. Gives the lead of the first in ARI.
fn paired(items: &[(u32, [u32; 2])]) -> (f64, Jackknife) {
    let [(first_ari, first), (second_ari, second)] = [0, 1].map(|side| {
        let table = table(items.iter().map(|&(class, clusters)| (class, clusters[side])));
        let (counts, leave_one_out) = (table.dense(), LeaveOneOut::new(&table));
        let change = |&(column, clusters): &(u32, [u32; 2])| {
            let row = clusters[side];
            leave_one_out.change(Cell { row, column, count: counts[row as usize][column as usize] })
        };
        (table.terms().ari().to_f64(), items.iter().map(change).collect::<Vec<f64>>())
    });
    (first_ari - second_ari, first.iter().zip(second).map(|(first, second)| (first - second, 1)).collect())
}

#[both]
fn a_handful_of_items_never_makes_a_clear_difference() {
    let is_clear = |moved: u32| {
        let items: Vec<_> =
            (0..400).map(|item| (item % 4, [item % 4, (item + u32::from(item < moved)) % 4])).collect();
        let (lead, jackknife) = paired(&items);
        lead > jackknife.least_clear_difference()
    };
    assert_eq!([0, 1, 5, 6, 40].map(is_clear), [false, false, false, true, true]);
}

#[both]
fn equally_good_clusterings_seldom_differ_clearly() {
    let mut rng = TestRng::deterministic_rng(RngAlgorithm::XorShift);
    let population = Population::new(&[50, 30, 20], 15);
    let differs = |_: &usize| {
        let item = |_| {
            let class = population.class(&mut rng);
            let shared = population.cluster(class, &mut rng);
            (class, [(); 2].map(|()| population.cluster(shared, &mut rng)))
        };
        let (lead, jackknife) = paired(&(0..400).map(item).collect::<Vec<_>>());
        lead.abs() > jackknife.least_clear_difference()
    };
    let false_alarms = (0..SAMPLES).filter(differs).count();
    assert!((10..=60).contains(&false_alarms), "{false_alarms} of {SAMPLES}");
}
