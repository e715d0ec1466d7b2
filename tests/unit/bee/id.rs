//! An id holds the whole hive.

use parlor::internals::games::bee::hive::{Hive, Origin};
use parlor::internals::games::bee::id::{pack, unpack};
use parlor::internals::games::bee::letters::{Casing, Letters};
use parlor::internals::games::bee::pool::NONE_PLAYED;
use parlor::internals::games::bee::{deal, english, size};
use parlor::internals::puzzle::{Packer, Unpacker};

fn packed(hive: &Hive) -> Vec<u8> {
    let mut packer = Packer::default();
    pack(hive, &mut packer);
    packer.finish()
}

fn samples() -> Vec<Hive> {
    let dealt = size::ALL.iter().map(|size| {
        let letters = deal::letters(size, 3, NONE_PLAYED).unwrap();
        Hive::new(letters, Origin::Dealt, english::answers(&letters), u64::MAX).unwrap()
    });
    let letters = Letters::parse("kilı", Casing::Turkish).unwrap();
    let answers = ["ILIK", "KILIK", "İLİK", "İLİKLİ"].map(String::from).into();
    dealt.chain(Hive::new(letters, Origin::List(Casing::Turkish), answers, 0)).collect()
}

#[test]
fn a_hive_comes_back_from_few_bytes() {
    for hive in samples() {
        let bytes = packed(&hive);
        assert!(bytes.len() < 20 + hive.answers.len() * 5 / 2);
        assert_eq!(unpack(&mut Unpacker::new(&bytes)).unwrap(), hive);
    }
}

#[test]
fn a_hebrew_hive_keeps_its_final_forms_and_a_stored_one_its_letters() {
    for (letters, casing, answers, total) in [
        ("משלוי", Casing::Hebrew, ["מושל", "שלום", "שלומי"], 12),
        ("למשוםי", Casing::Usual, ["מושל", "משולים", "שלום"], 14),
        ("וסירפ", Casing::Usual, ["סופר", "סיפור", "סירופ"], 21),
    ] {
        let letters = Letters::new(&Vec::from_iter(letters.chars())).unwrap();
        let answers = answers.map(String::from).into();
        let hive = Hive::new(letters, Origin::List(casing), answers, 0).unwrap();
        assert_eq!(hive.total, total);
        assert_eq!(unpack(&mut Unpacker::new(&packed(&hive))).unwrap(), hive);
    }
}

#[test]
fn a_flipped_bit_gives_a_refusal_or_a_hive_that_can_be_won() {
    let mut refused = 0;
    for bytes in samples().iter().map(packed) {
        for bit in 0..bytes.len() * 8 {
            let mut bytes = bytes.clone();
            bytes[bit / 8] ^= 1 << (bit % 8);
            let Ok(hive) = unpack(&mut Unpacker::new(&bytes)) else {
                refused += 1;
                continue;
            };
            assert!(hive.answers.is_sorted_by(|a, b| a < b));
            let typed = hive.answers.iter().map(|word| hive.casing().upper(word));
            assert!(typed.into_iter().all(|word| hive.letters.check(&word).is_ok()));
        }
    }
    assert!(refused > 0);
}
