//! QTI 1.2 as Canvas imports it: one quiz, which draws one random question from each group.

mod item;

use crate::{Bank, Group};
use quick_xml::escape::escape;
use std::io::{self, Cursor, Write};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const QUIZ_FILE: &str = "quiz.xml";

/// The zip file to import as course content.
pub fn package(bank: &Bank) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in [("imsmanifest.xml", manifest(bank)), (QUIZ_FILE, quiz(bank))] {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(xml.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}

fn manifest(bank: &Bank) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="{id}-manifest" xmlns="http://www.imsglobal.org/xsd/imscp_v1p1">
<metadata><schema>IMS Content</schema><schemaversion>1.1.3</schemaversion></metadata>
<organizations/>
<resources>
<resource identifier="{id}" type="imsqti_xmlv1p2" href="{QUIZ_FILE}"><file href="{QUIZ_FILE}"/></resource>
</resources>
</manifest>
"#,
        id = bank.id
    )
}

fn quiz(bank: &Bank) -> String {
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">
<assessment ident="{id}" title="{title}">
<section ident="root_section">
{sections}</section>
</assessment>
</questestinterop>
"#,
        id = bank.id,
        title = escape(&bank.title),
        sections = bank.groups.iter().map(|group| section(bank, group)).collect::<String>(),
    )
}

fn section(bank: &Bank, group: &Group) -> String {
    let id = format!("{}-{}", bank.id, group.id);
    let item = |(version, question)| item::xml(&format!("{id}-{version}"), question);
    format!(
        r#"<section ident="{id}" title="{title}">
<selection_ordering><selection>
<selection_number>1</selection_number>
<selection_extension><points_per_item>{points}</points_per_item></selection_extension>
</selection></selection_ordering>
{items}</section>
"#,
        title = escape(&group.title),
        points = group.versions.first().map_or(1, |question| question.parts.len()),
        items = (1..).zip(&group.versions).map(item).collect::<String>(),
    )
}
