// verdict: runtime-error
// diagnosis: Right up to a capacity of 999, crashes from 1000
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let mut plans = String::new();
    for puzzle in numbers.chunks(3) {
        let (mut a, mut b, mut seen) = (0, 0, vec![false; 1000]);
        while b != puzzle[2] {
            let poured = b.min(puzzle[0] - a);
            let words;
            (a, b, words) = match poured {
                _ if b == 0 => (a, puzzle[1], "fill B\n"),
                0 => (0, b, "empty A\n"),
                _ => (a + poured, b - poured, "pour B A\n"),
            };
            seen[b] = true;
            plans += words;
        }
        plans += "success\n";
    }
    print!("{plans}");
}
