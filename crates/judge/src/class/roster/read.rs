//! Finding the students in a table as a school saves it.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use common::text::visible;
use itertools::Itertools;

use crate::class::person::{Person, with_plain_digits};
use crate::files::{Rows, read_table};

const MOST_STUDENTS: usize = 20_000;
/// The headings of each column, as [`plain`] leaves them, with the likeliest first.
const NUMBER: &str = "学号 学生学号 学号工号 学工号 学籍号 考号 准考证号 考生号 studentnumber studentid \
    studentno idnumber sisuserid matriculationnumber rollnumber 用户名 账号 username id number 编号 座号";
const NAME: &str = "姓名 学生姓名 真实姓名 名字 name fullname studentname student 学生";
const GIVEN_NAME: &str = "firstname givenname forename 名";
const SURNAME: &str = "lastname surname familyname 姓 姓氏";

// What stands in these columns under a list, or under Canvas's headings.
pattern!(
    NO_STUDENT = r"(?i)[:：]|^(合计|总计|小计|共.*人|平均.*|备注.*|total|average|mean|points possible|student, test)$"
);

/// Where one list is. A sheet may have several side by side.
struct Columns {
    number: Option<usize>,
    /// The whole name, or the given name and the surname.
    name: Vec<usize>,
}

/// The students, in the roster's order.
pub fn read_roster(file: &Path) -> Result<Vec<Person>> {
    let path = file.display();
    let sheets = read_table(file, |rows| rows.values().any(|cells| !columns(cells).is_empty()))?;
    ensure!(
        !sheets.is_empty(),
        message!(
            "{path} has no row of headings. Put `Student number` and `Name`, or 学号 and 姓名, above those columns"
        )
    );
    let (mut people, mut seen) = (Vec::new(), HashMap::<String, (usize, Person)>::new());
    for (row, person) in sheets.iter().flat_map(people_in) {
        pattern!(ROUNDED = r"(?i)^\d([.,]\d+)?e\+?\d+$");
        let number = visible(&person.number);
        ensure!(
            !ROUNDED.is_match(&number),
            message!(
                "{path}, row {row}: a spreadsheet has rounded the number to {number}. Make that column text, and enter the numbers again"
            )
        );
        match seen.get(&person.number).filter(|_| !number.is_empty()) {
            Some((_, earlier)) if *earlier == person => continue,
            Some((earlier, _)) => bail!(message!(
                "{path}, row {row}: the number {number} is that of another student in row {earlier}"
            )),
            None => drop(seen.insert(person.number.clone(), (row, person.clone()))),
        }
        people.push(person);
    }
    ensure!(
        (1..=MOST_STUDENTS).contains(&people.len()),
        message!(
            "{path} must list from 1 to {most} students under its headings",
            most = MOST_STUDENTS
        )
    );
    Ok(people)
}

fn people_in(rows: &Rows) -> Vec<(usize, Person)> {
    let (mut lists, mut found) = (Vec::new(), Vec::new());
    for (&row, cells) in rows {
        let headings = columns(cells);
        // A printed list repeats its headings, and a title may be one of those words.
        let width = |lists: &[Columns]| {
            lists.first().map_or(0, |it| it.name.len().min(1) + usize::from(it.number.is_some()))
        };
        if !headings.is_empty() && width(&headings) >= width(&lists) {
            lists = headings;
            continue;
        }
        found.extend(
            lists.iter().enumerate().flat_map(|(list, it)| Some((list, row, it.person(cells)?))),
        );
    }
    found
        .into_iter()
        .sorted_by_key(|&(list, ..)| list)
        .map(|(_, row, person)| (row, person))
        .collect()
}

/// A heading without its case, spaces and signs.
fn plain(cell: &str) -> String {
    let start = cell.split(['(', '（', '\n']).next().unwrap_or_default();
    start.chars().filter(|it| it.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// The lists that a row of headings begins; none if it is another row.
fn columns(cells: &[String]) -> Vec<Columns> {
    let cells = cells.iter().map(|cell| plain(cell)).collect_vec();
    let places = |headings: &str| {
        let mut found = headings
            .split_whitespace()
            .map(|it| cells.iter().positions(|cell| cell == it).collect_vec());
        found.find(|places| !places.is_empty()).unwrap_or_default()
    };
    // In Moodle's Chinese lists, 名字 is the given name.
    let given = [places(GIVEN_NAME), places("名字")].concat();
    let names = match given.iter().zip(places(SURNAME)).map(|(&a, b)| vec![a, b]).collect_vec() {
        none if none.is_empty() => places(NAME).into_iter().map(|place| vec![place]).collect(),
        parts => parts,
    };
    let list = |pair: itertools::EitherOrBoth<usize, Vec<usize>>| {
        let (number, name) = pair.left_and_right();
        Columns { number, name: name.unwrap_or_default() }
    };
    places(NUMBER).into_iter().zip_longest(names).map(list).collect()
}

/// A student's number, without what a spreadsheet or a Chinese keyboard does to it.
fn as_typed(cell: &str) -> String {
    pattern!(GROUPED = r"^[0-9]{1,3}([,.\s][0-9]{3})+$");
    // These signs keep a spreadsheet from taking it for a number.
    let number = with_plain_digits(cell.trim_matches(['=', '"', '\'']));
    let number = number.strip_suffix(".0").unwrap_or(&number);
    number.chars().filter(|it| it.is_ascii_digit() || !GROUPED.is_match(number)).collect()
}

impl Columns {
    fn person(&self, cells: &[String]) -> Option<Person> {
        let cell = |place: usize| cells.get(place).map_or("", |cell| cell.trim());
        let number = &as_typed(self.number.map_or("", cell));
        let mut words =
            self.name.iter().flat_map(|&place| cell(place).split_whitespace()).collect_vec();
        pattern!(CHINESE = r"^[\p{Han}·•]+$");
        let is_chinese = CHINESE.is_match(&words.concat());
        if is_chinese && self.name.len() == 2 {
            words.reverse();
        }
        // A name of two characters is often spaced out to the width of three.
        let name = words.join(if is_chinese { "" } else { " " });
        let is_no_number = name.is_empty()
            && !number.contains(|it: char| it.is_ascii_digit())
            && !self.name.is_empty();
        let is_a_remark = is_no_number || NO_STUDENT.is_match(number) || NO_STUDENT.is_match(&name);
        let is_a_count = number.is_empty() && !name.contains(char::is_alphabetic);
        (!is_a_remark && !is_a_count).then(|| Person { number: number.to_owned(), name })
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    fn read(bytes: impl AsRef<[u8]>) -> String {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        read_roster(file.path())
            .map_or_else(|it| it.to_string(), |all| all.iter().map(Person::label).join("|"))
    }

    #[test]
    fn every_way_of_saving_a_list_gives_the_same_students() {
        for text in [
            "学号,姓名\n001,张三\n002,李四\n",
            "计科2301班学生名单,,\r\n,,\r\n序号,学 号,姓名\r\n1,001,张\u{3000}三\r\n2,002,李四\r\n合计,,2\r\n,任课教师：王,\r\n",
            "sep=;\nName;Student ID;Mark\n张三;=\"001\";1,5\n李四;'002;2,5",
            "学号\t姓名\r001\t张三\r学号\t姓名\r002\t李四\r001\t张三\r",
            "学号，姓名，学号，姓名\n001，张三，002，李四\n",
            "First name,Last name,ID number\n三,张,001\n四,李,002\n",
            "Student,ID,SIS User ID\nPoints Possible,,\n张三,71,001\n李四,72,002\n",
        ] {
            assert_eq!(read(text), "001 张三|002 李四", "{text}");
            assert_eq!(read(encoding_rs::GBK.encode(text).0), "001 张三|002 李四", "{text}");
        }
        assert_eq!(
            read("id;name\n2,023,001;A\n２０２３００２;B\n2023003.0;C"),
            "2023001 A|2023002 B|2023003 C"
        );
        assert_eq!(read("Name\nAnn Lee\n\"Chen, Bo\"\n"), "Ann Lee|Chen, Bo");
    }

    #[test]
    fn a_workbook_is_read_on_every_sheet() {
        let mut book = rust_xlsxwriter::Workbook::new();
        book.add_worksheet().write(0, 0, "说明").unwrap();
        for (number, name) in [(20230101001_i64, "张三"), (20230101002, "李四")] {
            let sheet = book.add_worksheet();
            sheet.write_row(2, 1, ["学号", "姓名"]).unwrap().write(3, 1, number).unwrap();
            sheet.write(3, 2, name).unwrap().write(1_000_000, 16_000, "far").unwrap();
        }
        assert_eq!(read(book.save_to_buffer().unwrap()), "20230101001 张三|20230101002 李四");
    }

    #[test]
    fn what_is_ambiguous_is_refused_with_its_row() {
        for (text, words) in [
            ("001,张三\n", "no row of headings"),
            ("学号,姓名\n", "from 1 to"),
            ("学号,姓名\n1,张三\n2.02301E+11,李四\n", "row 3: a spreadsheet has rounded"),
            (
                "学号,姓名\n1,张三\n1,李四\n",
                "row 3: the number 1 is that of another student in row 2",
            ),
        ] {
            assert!(read(text).contains(words), "{}", read(text));
        }
    }
}
