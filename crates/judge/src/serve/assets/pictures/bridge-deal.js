import { canvas, glide, label, shape } from "./shapes.js";

const [WIDE, TALL] = [21, 44];
/** The left ends of the hands of South, West, North and East. */
const HANDS = [
  [164, 210],
  [2, 120],
  [164, 30],
  [326, 120],
];
const DECK = [290, 120];

/** @param {{ deck: string[], hands: { seat: string, dealt: string[], sorted: string[] }[] }} setting */
export function draw({ deck, hands }) {
  const seats = hands.flatMap(({ seat }, at) => {
    const [x, y] = HANDS[at];
    return [
      shape("rect", { x, y, width: 13 * WIDE, height: TALL, rx: 4, class: "dashed" }),
      label(x + 6.5 * WIDE, y - 14, seat, "strong"),
    ];
  });
  const cards = deck.map(card => {
    const colour = "DH".includes(card[0]) ? "red" : "";
    const letters = [...card].map((letter, at) => label(WIDE / 2, 13 + 19 * at, letter, colour));
    return shape("g", {}, shape("rect", { width: WIDE, height: TALL, rx: 3 }), ...letters);
  });
  const picture = canvas(602, 262, ...seats, ...[...cards].reverse());

  /** @param {{ dealt: number, sorted: number }} state */
  const show = ({ dealt, sorted }) =>
    deck.forEach((card, turn) => {
      const seat = hands.findIndex(hand => hand.dealt.includes(card));
      const place = hands[seat][seat < sorted ? "sorted" : "dealt"].indexOf(card);
      const style = seat < sorted ? "right" : turn + 1 === dealt && sorted === 0 ? "now" : "";
      cards[turn].setAttribute("class", `tile ${style}`);
      glide(cards[turn], turn < dealt ? [HANDS[seat][0] + place * WIDE, HANDS[seat][1]] : DECK);
    });
  return { picture, show };
}
