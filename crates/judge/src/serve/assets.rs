//! The page's files, which are part of the program. They are served as they were written.

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};

macro_rules! files_in {
    ($folder:literal: $($name:literal)+) => { [$(($name, include_str!(concat!($folder, $name)))),+] };
}

const OWN: &[(&str, &str)] = &files_in!("assets/":
    "index.html" "icon.svg" "page.css" "pictures.css"
    "main.js" "dom.js" "server.js" "storage.js" "words.js"
    "problems.js" "learn.js" "animation.js" "drawing.js" "player.js"
    "check.js" "homework.js" "checker.js" "editor.js" "files.js" "status.js" "report.js" "stepper.js"
    "class.js" "roll.js" "results.js"
    "pictures/shapes.js" "pictures/alkane-isomer.js" "pictures/bridge-deal.js"
    "pictures/contest-rank.js" "pictures/lamp-toggle.js" "pictures/lizard-spock.js"
    "pictures/magic-square.js" "pictures/maze-path.js" "pictures/minesweeper.js"
    "pictures/toy-circle.js" "pictures/water-jugs.js"
);
/// Those of the class pages.
const SHARED: &[(&str, &str)] = &files_in!("../../templates/": "style.css" "sort.js");

pub fn response(name: &str) -> Response {
    let Some((_, text)) = OWN.iter().chain(SHARED).find(|it| it.0 == name) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/javascript; charset=utf-8",
    };
    ([(header::CONTENT_TYPE, kind)], *text).into_response()
}

/// The English of each `message("…")` in the scripts. Its translation is in `zh.po`, with all others.
pub fn words() -> impl Iterator<Item = &'static str> {
    pattern!(MESSAGE = r#"\bmessage\(\s*"([^"]+)""#);
    OWN.iter().flat_map(|(_, text)| MESSAGE.captures_iter(text).map(|it| it.extract::<1>().1[0]))
}
