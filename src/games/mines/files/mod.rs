//! Boards from outside: the text of `layout=`, and files of ours and of other programs.

mod avf;
mod mbf;
mod rawvf;
mod rows;
mod zini;

pub use rows::parse_layout;

use super::board::Cell;
use super::layout::Layout;
use super::tatham;
use crate::input::{lines, tatham::begins_save};
use crate::puzzle::{Code, Result};

/// Eight times what the largest board takes, quoted cell by cell and saved as UTF-16. A replay or
/// a save may be larger, for its moves.
pub const LARGEST_BOARD: usize = 4 << 20;

/// How many lines of title may stand above the line that tells a format.
const LONGEST_TITLE: usize = 20;

/// The board of a file in any format, and its first cell if the file names one.
pub fn read_file(path: &str, bytes: &[u8]) -> Result<(Layout, Option<Cell>)> {
    let head = lines::decode_grid(bytes).map_while(Result::ok).take(LONGEST_TITLE);
    let head: Vec<String> = head.map(|(_, line)| line).collect();
    let board = if path.to_ascii_lowercase().ends_with(".avf") || avf::is_replay(bytes) {
        avf::parse(bytes).map(|layout| (layout, None))
    } else if head.iter().any(|line| begins_save(line)) {
        tatham::parse_save(bytes)
    } else if let Some(link) = head.iter().find(|line| zini::is_link(line)) {
        parse_word(link)
    } else if head.iter().any(|line| rawvf::begins(line)) {
        rawvf::parse(bytes).map(|layout| (layout, None))
    } else {
        plain_board(path, bytes).map(|layout| (layout, None)).or_else(|refusal| {
            let mut ids = head.iter().map(|line| line.trim()).filter(|line| tatham::is_id(line));
            ids.find_map(|id| tatham::parse_id(id).ok()).ok_or(refusal)
        })
    };
    board.map_err(|refusal| match refusal.code {
        Code::Limit => refusal.within(path),
        _ => Code::BadFile.because(refusal.message).within(path),
    })
}

/// Whether a word of `new` is meant as a board: a game ID of Simon Tatham's Mines, or a link.
pub fn is_word(word: &str) -> bool {
    zini::is_link(word) || tatham::is_id(word)
}

/// The board of such a word, and its first cell if it names one.
pub fn parse_word(word: &str) -> Result<(Layout, Option<Cell>)> {
    if zini::is_link(word) { Ok((zini::parse(word)?, None)) } else { tatham::parse_id(word) }
}

/// An `.mbf` board has no signature, so the file's name decides what is tried first.
fn plain_board(path: &str, bytes: &[u8]) -> Result<Layout> {
    if bytes.len() > LARGEST_BOARD {
        return Err(Code::Limit.because("This is too long for a board of up to 255 x 255."));
    }
    let layout = if path.to_ascii_lowercase().ends_with(".mbf") {
        mbf::parse(bytes)
    } else {
        rows::parse_text(bytes).or_else(|refusal| mbf::parse(bytes).map_err(|_| refusal))
    };
    // Rows with a slip in them keep their own message, whatever their title looks like.
    let has_rows = bytes.contains(&b'*');
    layout.or_else(|refusal| mbf::parse_hex(bytes).filter(|_| !has_rows).unwrap_or(Err(refusal)))
}
