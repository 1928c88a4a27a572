//! Who gets the first card, and each hand as dealt and as sorted.

use common::explain::{Page, Tint};
use common::language::Message;
use common::message;
use itertools::join;

use crate::{Deal, Seat};

pub(crate) fn deals(deals: &[Deal], page: &mut Page) {
    page.heading(message!("The rules"));
    page.say(message!(
        "Cards go round one at a time, clockwise, starting with the player after the dealer. \
         A hand is sorted by suit, C < D < S < H, and within a suit by rank, \
         2 to 9, T, J, Q, K, A."
    ));
    let [south, west, north, east] = Seat::ALL.map(name);
    page.line(format_args!("     {north}"));
    page.line("    ↗     ↘");
    page.line(format_args!("{west}       {east}"));
    page.line("    ↖     ↙");
    page.line(format_args!("     {south}"));
    page.abridged(deals.iter().enumerate(), deals.len(), 2, "deal", |page, (index, deal)| {
        page.heading(message!("Deal {number}", number = index + 1));
        one_deal(deal, page);
    });
}

fn one_deal(deal: &Deal, page: &mut Page) {
    let mut seat = deal.dealer.next();
    let (dealer, first) = (name(deal.dealer), Tint::Good.on(name(seat)));
    page.say(message!(
        "{dealer} deals, so the first card, {card}, goes to {first}.",
        card = deal.deck()[0]
    ));
    for turn in 1..=Seat::ALL.len() {
        let (player, sorted) = (Tint::Strong.on(name(seat)), deal.hand(seat).cards());
        let suits = sorted.chunk_by(|a, b| a.letters()[0] == b.letters()[0]);
        let suits = join(suits.map(|suit| join(suit, " ")), " | ");
        page.line(message!(
            "{player} gets cards {turn}, {second}, {third}, … {last}",
            second = turn + 4,
            third = turn + 8,
            last = turn + 48
        ));
        page.line(message!("  as dealt  {cards}", cards = join(deal.dealt_to(seat), " ")));
        page.line(message!("  sorted    {cards}", cards = Tint::Good.on(suits)));
        seat = seat.next();
    }
    page.blank();
}

fn name(seat: Seat) -> Message {
    match seat {
        Seat::North => message!("North"),
        Seat::East => message!("East"),
        Seat::South => message!("South"),
        Seat::West => message!("West"),
    }
}
