//! The Codémon assignment's main program: `cargo run --example codemon_main`.
//! The page's preset "The assignment's main program" is the battle that it plays.

use muster::catalogue::catalogue;
use muster::codemon::{Contestant, Rand, SharedDice};

fn main() {
    let stock = catalogue();
    let dice = SharedDice::new(Rand::default());
    let mut ada = Contestant::new("Ada", &dice);
    let mut linus = Contestant::new("Linus", &dice);

    for (own, other) in stock.codemon[..10].iter().zip(&stock.codemon[6..]) {
        ada = &ada + own.clone();
        linus += other.clone();
    }
    ada = &ada - &stock.codemon[1];
    linus -= &stock.codemon[15];

    for (own, other) in stock.items[..3].iter().zip(&stock.items[3..]) {
        ada = &ada + own.clone();
        linus += other.clone();
    }
    ada = &ada - &stock.items[1];
    linus -= &stock.items[5];
    println!("{ada}\n{linus}");

    match &mut ada * &mut linus {
        Some(winner) => println!("The winner:\n{winner}"),
        None => println!("A draw"),
    }
    ada.command("heal");
    linus.command("heal");
}
