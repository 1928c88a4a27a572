//! A student's number and name.

use itertools::Itertools;

/// Either may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Person {
    pub number: String,
    pub name: String,
}

impl Person {
    /// From the name of a file or a folder, such as `2301_07_张三`. The number is its longest.
    pub fn called(label: &str) -> Self {
        pattern!(NUMBER = r"(?i)\b[a-z]{1,3}[0-9]{6,}|[0-9]+");
        // What is in brackets only tells namesakes apart.
        let own = label.split(" (").next().unwrap_or(label);
        let numbers = NUMBER.find_iter(own).filter(|it| {
            it.len() > 3
                || !own[..it.start()].ends_with(|it: char| it.is_ascii_alphabetic() || it == '(')
        });
        let Some(number) = numbers.max_by_key(regex::Match::len) else {
            return Self { number: String::new(), name: label.to_owned() };
        };
        let sides = [&label[..number.start()], &label[number.end()..]];
        let sides = sides.map(|side| side.trim_matches([' ', '_', '-', '+']));
        Self {
            number: number.as_str().to_owned(),
            name: sides.iter().filter(|it| !it.is_empty()).join(" "),
        }
    }

    /// Both, in one text.
    pub fn label(&self) -> String {
        format!("{} {}", self.number, self.name).trim().to_owned()
    }
}

/// `text` with 0 to 9 in place of the wide digits of a Chinese keyboard.
pub fn with_plain_digits(text: &str) -> String {
    let plain =
        |it: char| char::from_digit((it as u32).wrapping_sub('０' as u32), 10).unwrap_or(it);
    text.chars().map(plain).collect()
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::Person;

    #[test]
    fn a_number_is_taken_out_of_a_files_name() {
        for (label, number, name) in [
            ("00123", "00123", ""),
            ("2023001_张三", "2023001", "张三"),
            ("张三01", "01", "张三"),
            ("B20230101-Ann Lee", "B20230101", "Ann Lee"),
            ("Ann Lee (71)", "", "Ann Lee (71)"),
            ("user1", "", "user1"),
        ] {
            assert_eq!(Person::called(label), Person { number: number.into(), name: name.into() });
        }
    }
}
