//! One language's page and its one-file edition, from the template `index.html`.

use crate::assets::{Assets, module_of};
use crate::sections::Sections;
use crate::{Build, Language, Licences, VIEWS, files};
use anyhow::Result;
use messages::t;
use minijinja::{AutoEscape, Environment, Error, ErrorKind, Value, context};
use std::path::Path;

/// Stands in the styles for the address of the assets' folder.
const ASSETS_IN_STYLES: &str = "ASSETS/";

pub struct Page<'a> {
    pub root: &'a Path,
    pub language: &'a Language,
    pub languages: &'a [Language],
    pub assets: &'a Assets,
    pub styles: &'a str,
    pub licences: Option<&'a Licences>,
    pub build: Build,
}

impl Page<'_> {
    pub fn write(&self, site: &Path) -> Result<()> {
        let up = if self.language.is_english() { "" } else { "../" };
        let assets = format!("{up}{}", self.assets.folder);
        let languages = self.language_menu(up)?;
        self.language.install()?;
        let mut sections = Sections::new(self.root, self.language, self.build)?;
        let mut views = Vec::new();
        for view in VIEWS {
            let html = Value::from_safe_string(sections.of_view(view)?);
            views.push(context!(id => view, module => module_of(view, self.build), sections => html));
        }
        sections.finish()?;
        let page = context!(
            language => self.language.code.as_str(),
            is_translation => !self.language.is_english(),
            styles => Value::from_safe_string(self.styles.replace(ASSETS_IN_STYLES, &assets)),
            marks => Value::from_safe_string(files::read(&self.root.join("style/marks.svg"))?),
            root => Value::from_safe_string(up.into()),
            assets => Value::from_safe_string(assets),
            has_licences => self.licences.is_some(),
            languages,
            views,
        );

        let folder = site.join(self.language.path());
        files::write(&folder.join("index.html"), self.render(page.clone())?)?;
        if let Some(scripts) = self.assets.inline_scripts(self.language) {
            let licences = self.licences.map(Licences::fragment).transpose()?.map(Value::from_safe_string);
            let view_styles = Value::from_safe_string(self.assets.view_styles());
            let one_file =
                context!(inline_scripts => Value::from_safe_string(scripts), view_styles, licences, ..page);
            files::write(&folder.join("ari-lab.html"), self.render(one_file)?)?;
        }
        Ok(())
    }

    /// Each language as its own readers name it.
    fn language_menu(&self, up: &str) -> Result<Vec<Value>> {
        let entry = |language: &Language| {
            language.install()?;
            Ok(context!(
                code => language.code.as_str(),
                href => Value::from_safe_string(format!("{up}{}index.html", language.path())),
                name => t!("language-name"),
                offer => t!("language-offer"),
                dismiss => t!("language-offer-dismiss"),
            ))
        };
        self.languages.iter().map(entry).collect()
    }

    fn render(&self, page: Value) -> Result<String> {
        let template = files::read(&self.root.join("index.html"))?;
        let template: String =
            template.lines().filter(|line| !line.contains("data-trunk")).map(str::trim).collect();
        let mut environment = Environment::new();
        environment.set_auto_escape_callback(|_| AutoEscape::Html);
        environment.add_function("t", |id: &str| match messages::message(id, &[]) {
            text if text == id => {
                Err(Error::new(ErrorKind::UndefinedError, format!("the message “{id}” is missing")))
            }
            text => Ok(text),
        });
        Ok(environment.render_named_str("index.html", &template, page)?)
    }
}
