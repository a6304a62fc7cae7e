//! What a name hints at. Hints order the suggestions, and settle no doubt.

const REFERENCE: [&str; 13] = [
    "truth", "true", "ref", "gold", "actual", "class", "type", "species", "label", "annot", "target",
    "categor", "diagnos",
];
const CLUSTERS: [&str; 12] = [
    "cluster",
    "pred",
    "leiden",
    "louvain",
    "means",
    "dbscan",
    "gmm",
    "communit",
    "topic",
    "segment",
    "assign",
    "partition",
];

fn has_any(name: &str, parts: &[&str]) -> bool {
    let name = name.to_lowercase();
    parts.iter().any(|part| name.contains(part))
}

pub fn of_reference(name: &str) -> bool {
    has_any(name, &REFERENCE) && !of_clusters(name)
}

pub fn of_clusters(name: &str) -> bool {
    has_any(name, &CLUSTERS)
}

pub fn of_labels(name: &str) -> bool {
    of_reference(name) || of_clusters(name)
}

/// The last word says what a column holds: `end_cluster` holds clusters, and `cluster_size` does not.
pub fn last_word(name: &str) -> &str {
    let mut words = name.rsplit(|c: char| !c.is_alphabetic());
    words.find(|word| !word.is_empty() && !word.eq_ignore_ascii_case("id")).unwrap_or("")
}

pub fn of_count(name: &str) -> bool {
    ["n", "freq", "frequency", "count", "items", "size"].contains(&&*name.to_lowercase())
}
