//! Who gets the first card, and each hand as dealt and as sorted.

use common::explain::{Page, Tint};
use itertools::join;

use crate::{Deal, Seat};

pub(crate) fn deals(deals: &[Deal<'_>], page: &mut Page) {
    page.heading("The rules");
    page.say(
        "Cards go round one at a time, clockwise, starting with the player after the dealer. \
         A hand is sorted by suit, C < D < S < H, and within a suit by rank, \
         2 to 9, T, J, Q, K, A.",
    );
    page.line("     North");
    page.line("    ↗     ↘");
    page.line("West       East");
    page.line("    ↖     ↙");
    page.line("     South");
    page.abridged(deals.iter().enumerate(), deals.len(), 2, "deal", |page, (index, deal)| {
        page.heading(format_args!("Deal {}", index + 1));
        one_deal(deal, page);
    });
}

fn one_deal(deal: &Deal<'_>, page: &mut Page) {
    let mut seat = deal.dealer.next();
    let (dealer, first) = (deal.dealer.name(), Tint::Good.on(seat.name()));
    page.say(format_args!(
        "{dealer} deals, so the first card, {}, goes to {first}.",
        deal.deck()[0]
    ));
    for turn in 1..=Seat::ALL.len() {
        let (name, sorted) = (Tint::Strong.on(seat.name()), deal.hand(seat).cards());
        let suits = sorted.chunk_by(|a, b| a.letters()[0] == b.letters()[0]);
        let suits = join(suits.map(|suit| join(suit, " ")), " | ");
        page.line(format_args!(
            "{name} gets cards {turn}, {}, {}, … {}",
            turn + 4,
            turn + 8,
            turn + 48
        ));
        page.line(format_args!("  as dealt  {}", join(deal.dealt_to(seat), " ")));
        page.line(format_args!("  sorted    {}", Tint::Good.on(suits)));
        seat = seat.next();
    }
    page.blank();
}
