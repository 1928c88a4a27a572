//! Words whose brackets nest properly: making one, and recognising one.

pub const PAIRS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

/// The pair that `letter` belongs to, if it is a bracket.
fn pair_of(letter: char) -> Option<(char, char)> {
    PAIRS.into_iter().find(|&(opener, closer)| letter == opener || letter == closer)
}

/// Whether `alphabet` has a bracket, and the partner of each.
pub fn are_paired(alphabet: &[char]) -> bool {
    let mut pairs = alphabet.iter().flat_map(|&letter| pair_of(letter)).peekable();
    pairs.peek().is_some() && pairs.all(|(a, b)| alphabet.contains(&a) && alphabet.contains(&b))
}

/// A letter that is no bracket. Without one, a balanced word has an even length.
pub fn filler(alphabet: &[char]) -> Option<char> {
    alphabet.iter().copied().find(|&letter| pair_of(letter).is_none())
}

/// `word`, with another letter wherever its own would leave no way to balance it. So a word that
/// is balanced stays as it is. The length must be even, unless there is a `filler`.
pub fn balanced(word: &str, filler: Option<char>) -> String {
    let mut owed = Vec::new();
    let mend = |(letter, left): (char, usize)| match pair_of(letter) {
        None if owed.len() < left => Some(letter),
        Some((opener, closer))
            if (letter == opener || owed.is_empty()) && owed.len() + 1 < left =>
        {
            owed.push(closer);
            Some(opener)
        }
        _ => owed.pop().or(filler),
    };
    word.chars().zip((1..=word.chars().count()).rev()).flat_map(mend).collect()
}

/// Where the first bracket stands that closes nothing or the wrong one; or else the last that is
/// never closed.
pub fn unmatched(word: &str) -> Option<usize> {
    let mut open = Vec::new();
    for (at, letter) in word.char_indices() {
        match pair_of(letter) {
            Some((opener, _)) if letter == opener => open.push(at),
            Some((opener, _)) if open.pop().is_none_or(|at| !word[at..].starts_with(opener)) => {
                return Some(at);
            }
            _ => {}
        }
    }
    open.pop()
}
