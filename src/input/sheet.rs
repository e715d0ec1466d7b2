//! Rows as a spreadsheet saves them.

/// The trimmed cells of a row split by tabs, semicolons or commas, whichever of them comes
/// first in that list and is found outside quotes. Quotes are removed. Empty cells stay.
pub fn cells(row: &str) -> Vec<String> {
    let outside_quotes =
        |mark: &u8| row.split('"').step_by(2).any(|part| part.contains(*mark as char));
    let delimiter = b"\t;,".iter().copied().find(outside_quotes);
    if !row.contains('"') {
        let delimiter = char::from(delimiter.unwrap_or(b','));
        return row.split(delimiter).map(|cell| cell.trim().to_owned()).collect();
    }
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter.unwrap_or(b','))
        .buffer_capacity(row.len())
        .from_reader(row.trim_matches(' ').as_bytes());
    // A space before a quote hides it from the reader.
    let unquoted = |cell: &str| {
        let padded =
            cell.starts_with(' ').then(|| cell.trim().strip_prefix('"')?.strip_suffix('"'));
        padded.flatten().unwrap_or(cell).trim().to_owned()
    };
    match reader.records().next() {
        Some(Ok(record)) => record.iter().map(unquoted).collect(),
        _ => vec![row.trim().to_owned()],
    }
}

/// Whether a character is one that an empty row is made of.
pub fn is_filler(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}

/// The cells of a row, without the empty ones at either end.
pub fn filled_cells(row: &str) -> Vec<String> {
    let mut cells: Vec<String> = cells(row).into_iter().skip_while(String::is_empty).collect();
    cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
    cells
}
