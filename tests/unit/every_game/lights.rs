//! Lights, the smallest whole game: a template for a new one, and the proof that the traits are
//! all that a game needs. `docs/adding-a-game.md` walks through it.

use serde::Serialize;

use crate::grid::{self, Board, Ruler, Window};
use crate::puzzle::paper::Sheet;
use crate::puzzle::*;

const SIDE: usize = 3;
const LAMPS: usize = SIDE * SIDE;
const RULER: Ruler = Ruler::new(SIDE, SIDE);

/// Whether each lamp is lit, in reading order.
#[derive(Clone, Serialize)]
pub struct Lights {
    lit: [bool; LAMPS],
}

impl Lights {
    pub fn from_bits(bits: u64) -> Self {
        Self { lit: std::array::from_fn(|lamp| bits >> lamp & 1 == 1) }
    }

    fn is_lit(&self, spot: Spot) -> bool {
        self.lit[SIDE * spot.row + spot.column]
    }
}

impl Puzzle for Lights {
    type Move = Spot;

    const SPEC: &'static Spec = &Spec {
        kind: "lights",
        title: "Lights",
        about: "put out a square of lamps",
        rules: "Flipping a lamp flips its neighbours too. Put them all out.",
        tip: "Move: `flip CELL`, as in `flip B2`.",
        presets: &[Choice::new("square", "nine lamps")],
        default_preset: "square",
        ..Spec::BLANK
    };

    fn deal(request: &Request, _: &dyn Host) -> Result<Deal<Self>> {
        // Every square of nine can be put out.
        let bits = 1 + Dice::new(request.seed, 0).below((1 << LAMPS) - 1);
        Ok(Self::from_bits(bits as u64).into())
    }

    fn pack(&self, packer: &mut Packer) {
        for lit in self.lit {
            packer.bits(lit.into(), 1);
        }
    }

    fn unpack(unpacker: &mut Unpacker) -> Result<Self> {
        let mut lit = [false; LAMPS];
        for lamp in &mut lit {
            *lamp = unpacker.bits(1)? == 1;
        }
        if lit.contains(&true) { Ok(Self { lit }) } else { Err(Unpacker::invalid()) }
    }

    fn apply(&mut self, spot: &Spot) {
        for (lamp, lit) in self.lit.iter_mut().enumerate() {
            *lit ^= spot.row.abs_diff(lamp / SIDE) + spot.column.abs_diff(lamp % SIDE) <= 1;
        }
    }

    fn notation(&self, spot: &Spot) -> String {
        format!("flip {}", RULER.name(*spot))
    }

    fn status(&self) -> Status {
        if self.lit.contains(&true) { Status::Playing } else { Status::Won }
    }
}

impl Board for Lights {
    fn ruler(&self) -> Ruler {
        RULER
    }

    fn say(&self, spot: Spot, _: &Scene) -> String {
        if self.is_lit(spot) { "on" } else { "off" }.into()
    }
}

fn flip(turn: &mut Turn<Lights>, args: Args) -> Result<()> {
    turn.play(RULER.cell(&args.join(" "))?)
}

fn read(game: &Lights, args: Args, scene: &Scene) -> Result<Reply> {
    Ok(grid::read(game, &args, scene).ok_or_else(|| args.misused())??.into())
}

impl Controls for Lights {
    const COMMANDS: &'static [Command<Self>] = &[
        Command::play("flip", flip, "Flips a lamp and those beside it.")
            .takes_places("CELL", "flip B2")
            .proofread(|_, args| RULER.cell(&args.join(" ")).map(|_| 1)),
        Command::query("read", read, "Says a CELL, row N, column X or around CELL.")
            .takes("PART", "read row 1"),
    ];

    fn pointing(&self) -> Option<&dyn Pointing> {
        Some(self)
    }
}

impl Presentation for Lights {
    fn draw(&self, _: Option<&Self>, scene: &Scene) -> Vec<Line> {
        Window::new(RULER, 1, 0, scene.focus, scene).draw(|spot| {
            if self.is_lit(spot) {
                Span::new("#", Role::NearTile)
            } else {
                Span::new(".", Role::Faint)
            }
        })
    }

    fn speak(&self, scene: &Scene) -> Vec<Line> {
        (0..SIDE).map(|row| grid::read_row(self, row, scene)).collect()
    }

    fn sheet(&self) -> Option<Sheet> {
        let lamps = grid::figure(RULER, |spot| self.is_lit(spot).then(|| "on".into()));
        Some(Sheet { rules: Self::SPEC.rules.into(), panels: vec![lamps], ..Sheet::default() })
    }

    fn view(&self) -> impl Serialize {
        self
    }

    fn solution(&self) -> impl Serialize {
        Self::from_bits(0)
    }
}

impl Coach for Lights {}
