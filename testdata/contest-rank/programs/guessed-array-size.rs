// verdict: runtime-error
// diagnosis: Right up to 255 rows, crashes from 256
use std::cmp::Reverse;

fn main() {
    let lines: Vec<String> = std::io::stdin().lines().map(Result::unwrap).collect();
    let penalty: i64 = lines[0].split(' ').nth(1).unwrap().parse().unwrap();
    let (mut table, mut count) = ([("", 0, 0); 255], 0);
    for line in &lines[1..] {
        let words: Vec<&str> = line.split_whitespace().collect();
        let (mut solved, mut time) = (0, 0);
        for cell in &words[1..] {
            let numbers: Vec<i64> = cell.split(['(', ')']).flat_map(str::parse).collect();
            if numbers[0] > 0 {
                solved += 1;
                time += numbers[0] + numbers.get(1).unwrap_or(&0) * penalty;
            }
        }
        table[count] = (words[0], solved, time);
        count += 1;
    }
    let mut rows = table[..count].to_vec();
    rows.sort_by_key(|&(name, solved, time)| (Reverse(solved), time, name));
    for (name, solved, time) in rows {
        println!("{name:<10} {solved:>2} {time:>4}");
    }
}
