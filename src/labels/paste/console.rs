//! Blanks out what consoles and notebooks print around a list or a table.

use crate::labels::words::is_number;

/// Without the lines that were typed, and those that announce the output. Keeps the line numbers.
pub fn output_only(text: &str) -> String {
    let is_r_session = text.contains("[1]") || text.contains("> table(");
    let output = |line| {
        let line: &str = ["## ", "#> "].iter().find_map(|mark| str::strip_prefix(line, mark)).unwrap_or(line);
        let is_input =
            line.starts_with(">>> ") || line.starts_with("In [") || (line.starts_with("> ") && is_r_session);
        if is_input || is_banner(line) { "" } else { line }
    };
    text.split('\n').map(output).collect::<Vec<_>>().join("\n")
}

/// pandas' `<StringArray>`, MATLAB's `Columns 1 through 13` and Julia's `1×50 Matrix{Int64}:`.
fn is_banner(line: &str) -> bool {
    let mut words = line.split_whitespace();
    match [(); 5].map(|()| words.next()) {
        [Some(class), None, ..] => class.starts_with('<') && class.ends_with("Array>"),
        [Some("Columns"), Some(_), Some("through" | "and"), Some(_), None] => true,
        [Some("Column"), Some(number), None, ..] => line.starts_with(' ') && is_number(number),
        [Some(size), Some(_), ..] => {
            (size.contains('×') || size.ends_with("-element")) && line.trim_end().ends_with(':')
        }
        _ => false,
    }
}

/// Keeps the line numbers.
pub fn without_prompts(text: &str) -> String {
    let text = output_only(text);
    let names_the_list = |sign: &&str| {
        let (name, rest) = text.split_once(sign)?;
        let is_name = name.trim().chars().all(|c| c.is_alphanumeric() || "_. []".contains(c))
            && name.trim().starts_with(char::is_alphabetic);
        let first_line = rest.lines().next().unwrap_or_default().trim();
        let opens_a_list =
            first_line.contains(['[', '(']) && !rest.contains(&format!("\n{}{sign}", name.trim()));
        let is_one_list = !rest.contains(sign)
            && (first_line.is_empty()
                || !rest.trim().contains('\n')
                || first_line.starts_with(|c: char| c.is_ascii_digit()) && first_line.contains([' ', ',']));
        (is_name && (opens_a_list || is_one_list)).then(|| "\n".repeat(name.matches('\n').count()) + rest)
    };
    ["<-", "=", ":"].iter().find_map(names_the_list).unwrap_or(text)
}
