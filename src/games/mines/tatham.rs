//! The saves of Simon Tatham's Mines, and its game IDs, such as `9x9:4,4,m00b7d48a3e0231c419200`.
//!
//! After the size come the first cell, from the top left, and one bit for each cell in
//! hexadecimal: as it is after `u`, and masked after `m`.

use data_encoding::HEXLOWER_PERMISSIVE;
use percent_encoding::percent_decode_str;
use sha1_smol::Sha1;

use super::board::{Cell, Content, Size};
use super::layout::Layout;
use super::layout::parse_size;
use crate::input::lines;
use crate::input::tatham::Save;
use crate::input::tokens::is_number;
use crate::puzzle::{Code, Refusal, Result};

/// What stands before an ID in a link to the game's web page.
const PAGE: &str = "/mines.html#";

/// Whether a word is meant as such an ID.
pub fn is_id(word: &str) -> bool {
    let is_bare = word.starts_with(|c: char| c.is_ascii_digit()) && word.contains([':', '#']);
    // These are the box sizes of Solo too, whose grids are longer than so small a board of Mines.
    let is_small = ["2x2", "2x3", "3x2", "3x3"].iter().any(|size| {
        word.strip_prefix(size).is_some_and(|rest| !rest.starts_with(|c: char| c.is_ascii_digit()))
    });
    let is_solo =
        is_small && word.split_once(':').is_some_and(|(_, grid)| grid.len() > "1,1,u808".len());
    (is_bare && !is_solo) || word.contains(PAGE)
}

/// The board of a save, and its first cell. The player's other moves are not read.
pub fn parse_save(bytes: &[u8]) -> Result<(Layout, Option<Cell>)> {
    let mut save = Save::of("Mines");
    for line in lines::decode_grid(bytes) {
        let (number, line) = line?;
        if save.read(&line).map_err(|why| why.within(format!("line {number}")))?.is_some() {
            break;
        }
    }
    let id = save.id()?;
    if id.contains(":r") {
        let message = "This game was saved before its first cell was opened, so it has no mines.";
        return Err(Code::BadFile.because(message));
    }
    parse_id(&id)
}

/// The board, and its first cell if the ID names one.
pub fn parse_id(id: &str) -> Result<(Layout, Option<Cell>)> {
    let id = percent_decode_str(id.split_once(PAGE).map_or(id, |(_, id)| id)).decode_utf8_lossy();
    let (parameters, description) =
        id.split_once(':').filter(|(_, rest)| !rest.starts_with(['r', 'R'])).ok_or_else(|| {
            bad("holds only a seed. Open a cell in Mines, then copy the ID from Game, Specific")
        })?;
    let (size, description) = (parse_shape(parameters)?, &*description.to_ascii_lowercase());
    let (start, board) = match description.rsplit_once(',') {
        Some((start, board)) => (Some(parse_start(size, start)?), board),
        None => (None, description),
    };
    let bytes = parse_bits(size.area(), board)?;
    let content = |Cell(cell)| match bytes[cell / 8] << (cell % 8) & 0x80 {
        0 => Content::Plain,
        _ => Content::Mine,
    };
    Ok((Layout::given(size, size.cells().map(content).collect())?, start))
}

/// The size is `9x9`, or just `9`. What follows it matters only to a generator: the count of mines
/// after `n`, `a` for a board that may need guesses, and a first cell such as `X1Y1`.
fn parse_shape(parameters: &str) -> Result<Size> {
    let size = parameters.split(['n', 'N', 'a', 'A']).next().unwrap_or_default();
    let size = match size.split_once('Y') {
        Some((before, _)) => before.rsplit_once('X').map_or(before, |(size, _)| size),
        // Without a `Y`, a first `X` is a capital typed for the `x`.
        None if size.contains('x') => size.split('X').next().unwrap_or_default(),
        None => size,
    };
    if is_number(size) { parse_size(&format!("{size}x{size}")) } else { parse_size(size) }
}

fn parse_start(size: Size, text: &str) -> Result<Cell> {
    let below = |digits: &str, bound| digits.parse().ok().filter(|&value: &usize| value < bound);
    text.split_once(',')
        .and_then(|(x, y)| Some(size.cell_at(below(y, size.height)?, below(x, size.width)?)))
        .ok_or_else(|| bad("has no first cell on its board"))
}

fn parse_bits(cells: usize, board: &str) -> Result<Vec<u8>> {
    let hex = board.strip_prefix(['m', 'u']).unwrap_or(board);
    let digits = cells.div_ceil(4);
    let mistyped = || bad(&format!("should end in {digits} hexadecimal digits. Copy it again"));
    if hex.len() != digits {
        return Err(mistyped());
    }
    let padded = format!("{hex}{}", "0".repeat(digits % 2));
    let mut bytes = HEXLOWER_PERMISSIVE.decode(padded.as_bytes()).map_err(|_| mistyped())?;
    if board.starts_with('m') {
        let padding = bytes.len() * 8 - cells;
        let (front, back) = bytes.split_at_mut(cells.div_ceil(8) / 2);
        unmask(back, front);
        if let Some(last) = back.last_mut() {
            *last &= 0xff << padding;
        }
        unmask(front, back);
    }
    Ok(bytes)
}

/// Takes off the stream of the SHA-1 digests of `key` followed by 0, 1, 2 and so on.
fn unmask(bytes: &mut [u8], key: &[u8]) {
    let keyed = Sha1::from(key);
    for (counter, chunk) in bytes.chunks_mut(20).enumerate() {
        let mut hash = keyed.clone();
        hash.update(counter.to_string().as_bytes());
        for (byte, mask) in chunk.iter_mut().zip(hash.digest().bytes()) {
            *byte ^= mask;
        }
    }
}

fn bad(fault: &str) -> Refusal {
    Code::BadArgument.because(format!("That Mines ID {fault}."))
}
