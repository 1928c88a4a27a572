// verdict: runtime-error
// diagnosis: A negative remainder?
use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let n: i64 = words[0].parse().unwrap();
    let (toys, moves) = words[2..].split_at(2 * n as usize);
    let mut at: i64 = 0;
    for order in moves.chunks(2) {
        let count: i64 = order[1].parse().unwrap();
        at = if toys[2 * at as usize] == order[0] { at - count } else { at + count } % n;
    }
    println!("{}", toys[2 * at as usize + 1]);
}
