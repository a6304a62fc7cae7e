use crate::sample::{bank, table};
use ari_lab::ari::Contingency;
use homework::Bank;
use homework::latex::{SheetWords, sheets, working};

fn document(bank: &Bank) -> String {
    let version = |number| format!("No. {number}");
    sheets(bank, &SheetWords { name: "Name".into(), version: &version, solutions_comment: "Turn on.".into() })
}

fn lines_starting<'a>(latex: &'a str, start: &str) -> Vec<&'a str> {
    latex.lines().filter(|line| line.starts_with(start)).collect()
}

#[test]
fn each_version_has_a_sheet_with_its_words_escaped_and_its_solutions_off() {
    let latex = document(&bank());
    assert_eq!(lines_starting(&latex, r"\sheet"), [r"\sheet{No. 1}", r"\sheet{No. 2}"]);
    assert_eq!(
        lines_starting(&latex, r"\textbf{1.}")[0],
        r"\textbf{1.} ¿a \textless{} b? \& \{1:NM:=1\} {[}x{]} \textasciitilde{} \# 100\% \textbackslash{} 簇\par\medskip"
    );
    assert_eq!(lines_starting(&latex, r"\solutions"), [r"\solutionsfalse"]);
}

#[test]
fn chinese_words_choose_an_engine_that_can_set_them() {
    let mut bank = bank();
    assert_eq!(lines_starting(&document(&bank), "% !TeX"), ["% !TeX program = xelatex"]);
    bank.groups.iter_mut().flat_map(|group| &mut group.versions).for_each(|question| question.prompt.clear());
    assert_eq!(lines_starting(&document(&bank), "% !TeX"), ["% !TeX program = pdflatex"]);
}

#[test]
fn the_working_of_the_textbook_example_has_every_term() {
    let latex = working(&table(), &Contingency::from_rows([[5, 1, 0], [1, 4, 1], [2, 0, 3]]).unwrap());
    let equations: Vec<&str> = latex.lines().filter(|line| line.contains("&=")).collect();
    assert_eq!(
        equations,
        [
            r"S &= \binom{5}{2} + \binom{4}{2} + \binom{2}{2} + \binom{3}{2} = 20 \\",
            r"A &= \binom{6}{2} + \binom{6}{2} + \binom{5}{2} = 40 \\",
            r"B &= \binom{8}{2} + \binom{5}{2} + \binom{4}{2} = 44 \\",
            r"T &= \binom{17}{2} = 136 \\",
            r"E &= \frac{AB}{T} = \frac{40 \times 44}{136} = \frac{220}{17} \approx 12.9412 \\",
            r"M &= \frac{A + B}{2} = \frac{40 + 44}{2} = 42 \\",
            r"\mathrm{ARI} &= \frac{S - E}{M - E} = \frac{20 - \frac{220}{17}}{42 - \frac{220}{17}} = \frac{60}{247} \approx 0.2429",
        ]
    );
}

#[test]
fn the_working_of_one_item_divides_by_nothing() {
    let latex = working(&table(), &Contingency::from_rows([[1]]).unwrap());
    assert_eq!(lines_starting(&latex, "E "), [r"E &= 0 \\"]);
    assert_eq!(lines_starting(&latex, r"\mathrm"), [r"\mathrm{ARI} &= 1"]);
}
