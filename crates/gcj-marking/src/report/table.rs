//! Writes rows of cells as text in columns, or as CSV. The first row holds the headings.

use anyhow::Result;

pub(super) fn in_columns(rows: &[Vec<String>]) -> String {
    let mut widths = vec![0; rows[0].len()];
    for row in rows {
        for (width, cell) in widths.iter_mut().zip(row) {
            *width = cell.chars().count().max(*width);
        }
    }
    let mut text = String::new();
    for row in rows {
        let padded: Vec<String> =
            row.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")).collect();
        text += padded.join("  ").trim_end();
        text.push('\n');
    }
    text
}

pub(super) fn as_csv(rows: &[Vec<String>]) -> Result<Vec<u8>> {
    // Without the byte-order mark, Excel misreads names that are not ASCII.
    let is_ascii = rows.iter().flatten().all(|cell| cell.is_ascii());
    let start = if is_ascii { "" } else { "\u{feff}" };
    let mut writer = csv::Writer::from_writer(start.as_bytes().to_vec());
    for row in rows {
        writer.write_record(row.iter().map(|cell| as_text(cell)))?;
    }
    Ok(writer.into_inner()?)
}

/// A spreadsheet would run a cell that starts like a formula, and in many countries a semicolon
/// starts a cell. So `=1;+2` becomes `'=1;'+2`.
fn as_text(cell: &str) -> String {
    let mut text = String::new();
    for piece in cell.split_inclusive(';') {
        if piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']) {
            text.push('\'');
        }
        text += piece;
    }
    text
}
