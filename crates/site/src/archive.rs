//! The finished site as one zip, for hosts that take an upload.

use crate::files;
use anyhow::Result;
use std::io::{Cursor, Write};
use std::path::Path;
use zip::{CompressionMethod, ZipWriter, write::SimpleFileOptions};

const NAME: &str = "ari-lab-site.zip";

/// Writes the zip inside the site. `index.html` is at its top, which is where course platforms look for it.
pub fn write(site: &Path) -> Result<()> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Deflated);
    for entry in walkdir::WalkDir::new(site).sort_by_file_name() {
        let path = entry?.into_path();
        if path.is_file() && !path.ends_with(NAME) {
            zip.start_file_from_path(path.strip_prefix(site)?, options)?;
            zip.write_all(&files::read_bytes(&path)?)?;
        }
    }
    files::write(&site.join(NAME), zip.finish()?.into_inner())
}
