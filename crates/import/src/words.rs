//! What a single cell looks like.

/// Bytes as text. Those that are not UTF-8 are spelled out, so that distinct labels stay distinct.
pub fn shown(bytes: &[u8]) -> String {
    let chunk = |chunk: std::str::Utf8Chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii());
    bytes.utf8_chunks().map(chunk).collect()
}
