//! The teacher's page.

use anyhow::Result;
use askama::Template;
use common::text::visible;
use itertools::Itertools;

use super::excerpt::{Excerpt, PageLine};
use super::frame::{Frame, TestMark, figure, tone};
use super::markup::Markup;
use crate::class::Specimen;
use crate::class::results::{Class, CommonMistake, Row, TestList, mean};
use crate::model::{Message, Score};

/// The lines of a student's source that a card quotes.
const QUOTED: usize = 3;

#[derive(Template)]
#[template(path = "index.html")]
struct Index {
    frame: Frame,
    /// How the download and the packages were read.
    readings: Vec<Markup>,
    doubts: Vec<(Link, Markup)>,
    mistakes: Vec<MistakeCard>,
    /// Only where there are several problems.
    totals: Option<Totals>,
    tables: Vec<Table>,
    ignored: Vec<String>,
    /// It is folded away, since this page may be shown to the class.
    seed: u64,
    words: IndexWords,
}

struct IndexWords {
    seed: Message,
    summary: Message,
    doubts: Message,
    mistakes: Message,
    no_mistakes: Message,
    totals: Message,
    spread: Message,
    sorting: Message,
    mean: Message,
    ignored: Message,
    columns: [Message; 5],
}

struct MistakeCard {
    title: Message,
    problem: String,
    count: Message,
    /// Whose program the rest is from.
    origin: Option<Message>,
    advice: Markup,
    code: Vec<PageLine>,
    excerpts: Vec<Excerpt>,
    students: Vec<Link>,
}

struct Link {
    name: String,
    page: String,
}

struct Totals {
    columns: Vec<String>,
    lines: Vec<(Link, Vec<String>)>,
    means: Vec<String>,
}

struct Table {
    title: String,
    summary: Markup,
    /// A range of scores, how many are in it, and the length of its bar in percent.
    spread: Vec<(String, usize, usize)>,
    key: Vec<TestMark>,
    lines: Vec<Line>,
    mean: String,
}

struct Line {
    student: Link,
    score: String,
    verdict: Message,
    tone: &'static str,
    tests: Vec<TestMark>,
    remark: Markup,
}

pub fn index(class: &Class) -> Result<String> {
    let readings =
        [&class.layout.1].into_iter().chain(class.tests.iter().flat_map(|it| &it.reading));
    let doubts = class.students().flat_map(|(rows, _)| {
        let unjudged = class.tests.iter().zip(rows).filter(|(_, row)| row.score.is_none());
        let unjudged =
            unjudged.map(|(list, row)| format!("{}: {}", list.title, row.note.iter().join("")));
        let unlisted = rows[0].roster_note();
        unlisted
            .into_iter()
            .chain(unjudged)
            .map(|words| (Link::to(&rows[0]), Markup::sentence(words)))
    });
    let named = class.common_mistakes().into_iter().map(MistakeCard::new);
    let index = Index {
        frame: Frame::new(message!("Class results")),
        readings: readings.map(Markup::sentence).collect(),
        doubts: doubts.collect(),
        mistakes: named
            .chain(class.tests.iter().flat_map(|it| MistakeCard::unexplained(class, it)))
            .collect(),
        totals: (class.tests.len() > 1).then(|| Totals::new(class)),
        tables: class.tests.iter().map(|list| Table::new(class, list)).collect(),
        ignored: class.ignored.iter().map(|it| visible(it)).collect(),
        seed: class.seed,
        words: IndexWords {
            seed: message!("The seed of the tests, which students should not see"),
            summary: message!("Summary"),
            doubts: message!("These need a look"),
            mistakes: message!("The commonest mistakes"),
            no_mistakes: message!("No mistake was named."),
            totals: message!("Totals"),
            spread: message!("The spread of scores"),
            sorting: message!("Click a heading to sort."),
            mean: message!("Mean"),
            ignored: message!("Files that are nobody's, and were left out"),
            columns: [
                message!("Student"),
                message!("Score"),
                message!("Verdict"),
                message!("Tests"),
                message!("Mistakes and notes"),
            ],
        },
    };
    Ok(index.render()?)
}

impl Link {
    fn to(row: &Row) -> Self {
        Self { name: visible(&row.student), page: row.page.clone() }
    }
}

impl MistakeCard {
    fn new(CommonMistake { list, lesson, example, rows }: CommonMistake<'_>) -> Self {
        let code = lesson.code.iter().take(QUOTED).flat_map(|(number, text, after)| match after {
            // A card has no room for the indentation that both lines have.
            Some(after) => {
                let indent = &text[..text.len() - text.trim_start().len()];
                let after =
                    after.lines().map(|it| it.strip_prefix(indent).unwrap_or(it)).join("\n");
                Vec::from(PageLine::edit(*number, text.trim_start(), &after))
            }
            None => vec![PageLine::new(number, Markup::code(text.trim_start()), "seen")],
        });
        Self {
            origin: Some(message!(
                "For example, in the program of {student}:",
                student = visible(&example.student)
            )),
            code: code.collect(),
            excerpts: lesson.specimen.as_ref().map_or(Vec::new(), excerpts),
            ..Self::plain(lesson.title.clone(), &lesson.advice, list, rows)
        }
    }

    fn unexplained(class: &Class, list: &TestList) -> Option<Self> {
        let rows = class.rows_of(&list.problem).filter(|row| row.is_unexplained()).collect_vec();
        let advice = message!(
            "These programs fail, and the judge could not tell why. They need a reader most."
        );
        (!rows.is_empty()).then(|| Self::plain(message!("No cause was found"), &advice, list, rows))
    }

    fn plain(title: Message, advice: &Message, list: &TestList, rows: Vec<&Row>) -> Self {
        Self {
            title,
            problem: list.title.clone(),
            count: plural!(rows.len(), "{count} student", "{count} students"),
            origin: None,
            advice: Markup::sentence(advice),
            code: Vec::new(),
            excerpts: Vec::new(),
            students: rows.into_iter().map(Link::to).collect(),
        }
    }
}

fn excerpts(Specimen { input, bytes, verdict, outputs, skipped }: &Specimen) -> Vec<Excerpt> {
    let (is_cut, mut input) = (input.ends_with('…'), Excerpt::input(input));
    if is_cut {
        input.heading = message!("The start of an input of {bytes} bytes");
    }
    let heading = match verdict.is_about_output() {
        true => message!("Output"),
        false => message!("Output ({verdict})", verdict = verdict.title()),
    };
    let outputs = outputs.as_ref().map(|[answer, output]| {
        Excerpt::outputs(
            [message!("Expected"), heading],
            [answer, output],
            None,
            *skipped,
            verdict.is_about_output(),
        )
    });
    [input].into_iter().chain(outputs.into_iter().flatten()).collect()
}

impl Totals {
    fn new(class: &Class) -> Self {
        let scores = |(rows, total): (&[Row], Option<Score>)| {
            rows.iter().map(|it| it.score).chain([total]).collect_vec()
        };
        let problems =
            class.tests.iter().map(|it| format!("{} ({:.0}%)", it.title, 100.0 * it.weight));
        let column = |place: usize| shown_mean(class.students().flat_map(|it| scores(it)[place]));
        Self {
            columns: [message!("Student").into()]
                .into_iter()
                .chain(problems)
                .chain([message!("Total").into()])
                .collect(),
            lines: class
                .students()
                .map(|it| (Link::to(&it.0[0]), scores(it).into_iter().map(figure).collect()))
                .collect(),
            means: (0..=class.tests.len()).map(column).collect(),
        }
    }
}

impl Table {
    fn new(class: &Class, list: &TestList) -> Self {
        let line = |row: &Row| {
            let lack = row.is_unexplained().then(|| message!("No cause was found"));
            let titles =
                row.lessons.iter().map(|lesson| &lesson.title).chain(&lack).chain(&row.note);
            Line {
                student: Link::to(row),
                score: figure(row.score),
                verdict: row.verdict.title(),
                tone: tone(row.verdict),
                tests: TestMark::all(&row.tests, &list.purposes),
                remark: Markup::sentence(titles.format(" · ")),
            }
        };
        let rows = class.rows_of(&list.problem);
        let scores = rows.clone().flat_map(|row| row.score);
        Self {
            title: list.title.clone(),
            summary: Markup::sentence(class.summary_of(list)),
            spread: spread(scores.clone(), list.full),
            key: TestMark::key(rows.clone()),
            lines: rows.map(line).collect(),
            mean: shown_mean(scores),
        }
    }
}

fn shown_mean(scores: impl Iterator<Item = Score>) -> String {
    mean(scores).map_or(figure(None), |mean| format!("{mean:.1}"))
}

fn spread(scores: impl Iterator<Item = Score>, full: Score) -> Vec<(String, usize, usize)> {
    const BANDS: [&str; 7] = ["100", "80–99", "60–79", "40–59", "20–39", "1–19", "0"];
    let band = |score: Score| match 5.0 * score.points() / full.points() {
        0.0 => 6,
        fifths => 5 - (fifths as usize).min(5),
    };
    let counts = scores.counts_by(band);
    let most = counts.values().copied().max().unwrap_or(1);
    let unit = if full == Score::new(100.0) { "" } else { "%" };
    let bar = |(place, name)| {
        let count = counts.get(&place).copied().unwrap_or(0);
        (format!("{name}{unit}"), count, 100 * count / most)
    };
    BANDS.into_iter().enumerate().map(bar).collect()
}
