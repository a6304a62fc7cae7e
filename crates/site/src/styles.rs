use crate::files;
use anyhow::{Result, anyhow};
use lightningcss::stylesheet::{MinifyOptions, ParserOptions, PrinterOptions, StyleSheet};
use lightningcss::targets::{Browsers, Targets};
use std::path::Path;

/// Every sheet in a folder, in the order of the file names, minified and lowered to the oldest browsers supported.
pub fn combined(folder: &Path) -> Result<String> {
    let version = |major: u32, minor: u32| Some(major << 16 | minor << 8);
    let targets = Targets::from(Browsers {
        chrome: version(111, 0),
        firefox: version(115, 0),
        safari: version(16, 4),
        ios_saf: version(16, 4),
        ..Browsers::default()
    });
    let mut combined = String::new();
    for path in files::find(folder, "css")? {
        let source = files::read(&path)?;
        let options = ParserOptions { filename: path.display().to_string(), ..ParserOptions::default() };
        let mut sheet = StyleSheet::parse(&source, options).map_err(|error| anyhow!("{error}"))?;
        sheet.minify(MinifyOptions { targets, ..MinifyOptions::default() })?;
        combined +=
            &sheet.to_css(PrinterOptions { minify: true, targets, ..PrinterOptions::default() })?.code;
    }
    Ok(combined)
}
