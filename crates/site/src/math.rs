use anyhow::{Result, anyhow};
use ari_lab::ari::Term;
use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

/// LaTeX to MathML, with S, A, B, E and M in their colours.
pub fn mathml(latex: &str, display: MathDisplay) -> Result<String> {
    let macros =
        ["RI", "ARI", "TP", "FP", "FN", "TN"].map(|name| (name.into(), format!(r"\mathrm{{{name}}}"))).into();
    let converter = LatexToMathML::new(MathCoreConfig { macros, ..MathCoreConfig::default() })
        .map_err(|(error, ..)| anyhow!("{error}"))?;
    let converted = converter
        .convert_with_local_state(latex, display)
        .map_err(|error| anyhow!("in ${latex}$: {error}"))?;
    let colour = |html: String, symbol| {
        html.replace(&format!("<mi>{symbol}</mi>"), &format!(r#"<mi class="{symbol}">{symbol}</mi>"#))
    };
    Ok([Term::S, Term::A, Term::B, Term::E, Term::M]
        .map(Term::symbol)
        .into_iter()
        .fold(converted.mathml, colour))
}
