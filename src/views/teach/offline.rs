use leptos::prelude::*;
use messages::t;

/// The styles show the link on the site, and the note in the one-file edition itself.
#[component]
pub fn OfflineDownload() -> impl IntoView {
    view! {
        <a class="button site-only" href="ari-lab.html" download="ari-lab.html">{t!("teach-offline-download")}</a>
        <p class="one-file-only">{t!("teach-offline-already")}</p>
    }
}
