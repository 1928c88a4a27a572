//! Which request does what.

use std::convert::Infallible;
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use axum::body::{Body, Bytes};
use axum::extract::{DefaultBodyLimit, FromRequestParts, Multipart, Path, Query, Request, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, get, post};
use axum::{Json, Router};
use common::language::{Locale, spoken, translated};
use futures_util::future::{Either, select};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::checking::{self, CheckRequest, MOST_TEXT};
use super::grading::{self, Assigned};
use super::refusal::{Refusal, in_words, too_large};
use super::state::Shared;
use super::upload::Upload;
use super::{assets, learning};
use crate::files::{MOST_BYTES, language_in};

type Context = State<Arc<Shared>>;

pub fn all(shared: &Arc<Shared>) -> Router {
    let small = |route| limited(route, MOST_TEXT);
    let class = |work| {
        let handler = move |shared, locale, form| class(shared, locale, form, work);
        limited(post(handler), MOST_BYTES as usize)
    };
    let page = Router::new()
        .route("/", get(async || assets::response("index.html")))
        .route("/{*file}", get(async |Path(name): Path<String>| assets::response(&name)))
        .route("/start", get(start))
        .route("/tab", get(tab))
        .route("/read", small(post(read)))
        .route("/language", small(post(language)))
        .route("/animation", small(post(animation)))
        .route("/check", small(post(check)))
        .route("/roll", class(grading::call_the_roll))
        .route("/grade", class(grading::grade));
    let guarded = shared.clone();
    let guard = move |request, next| {
        let shared = guarded.clone();
        async move { shared.guard.admit(request, next).await }
    };
    let routes = Router::new().nest(&format!("/{}/", shared.guard.token), page);
    routes.with_state(shared.clone()).layer(from_fn(guard))
}

/// A request that says it has more than `most` bytes is refused before any is read.
fn limited(route: MethodRouter<Arc<Shared>>, most: usize) -> MethodRouter<Arc<Shared>> {
    let check = move |Speech(locale), request: Request, next: Next| async move {
        let length = request.headers().get(header::CONTENT_LENGTH);
        match length.and_then(|it| it.to_str().ok()?.parse::<u64>().ok()) {
            Some(length) if length > most as u64 => {
                let words = too_large(most);
                Refusal(StatusCode::PAYLOAD_TOO_LARGE, locale.speaking(|| words.into()))
                    .into_response()
            }
            _ => next.run(request).await,
        }
    };
    route.layer::<_, Infallible>(DefaultBodyLimit::max(most)).layer(from_fn(check))
}

/// The language that a request asks for with `lang`, or else the judge's own.
struct Speech(Locale);

#[derive(Default, Deserialize)]
struct Parameters {
    lang: Option<String>,
    name: Option<PathBuf>,
}

impl<S: Sync> FromRequestParts<S> for Speech {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let Query(Parameters { lang, .. }) = Query::try_from_uri(&parts.uri).unwrap_or_default();
        Ok(Self(match lang.as_deref() {
            Some("zh") => Locale::Chinese,
            Some("en") => Locale::English,
            _ => spoken(),
        }))
    }
}

/// Answers a request that runs no program, away from the thread that serves all the others.
async fn answer(
    locale: Locale,
    work: impl FnOnce() -> Result<Value> + Send + 'static,
) -> Result<Json<Value>, Refusal> {
    let worded = move || locale.speaking(|| work().map(Json).map_err(Refusal::from));
    tokio::task::spawn_blocking(worded).await?
}

/// All that the page needs to show itself.
async fn start(State(shared): Context, Speech(locale): Speech) -> Result<Json<Value>, Refusal> {
    answer(locale, move || {
        let words: Map<_, _> =
            assets::words().map(|it| (it.into(), translated(it).into())).collect();
        let dropped =
            shared.options.dropped.as_ref().map(|(name, bytes)| checking::read(name, bytes));
        Ok(json!({
            "language": if locale == Locale::Chinese { "zh" } else { "en" },
            "words": words,
            "problems": learning::problems(),
            "hasSandbox": shared.options.supervision.is_sandboxed,
            "limits": { "text": MOST_TEXT, "files": MOST_BYTES },
            "dropped": dropped.map(|it| it.unwrap_or_else(|error| json!({ "error": in_words(error) }))),
        }))
    })
    .await
}

async fn tab(State(shared): Context) -> Body {
    shared.tabs.hold()
}

async fn read(
    Speech(locale): Speech,
    Query(Parameters { name, .. }): Query<Parameters>,
    bytes: Bytes,
) -> Result<Json<Value>, Refusal> {
    answer(locale, move || checking::read(&name.unwrap_or_default(), &bytes)).await
}

/// The page asks this as a program is typed, which is a good time to get the compiler ready.
async fn language(State(shared): Context, text: String) -> Result<Json<Value>, Refusal> {
    shared.header.for_source(&text);
    answer(spoken(), move || Ok(language_in(&text).ending().into())).await
}

async fn animation(
    Speech(locale): Speech,
    Json(example): Json<learning::PictureRequest>,
) -> Result<Json<Value>, Refusal> {
    answer(locale, || learning::animation(example)).await
}

async fn check(
    State(shared): Context,
    Speech(locale): Speech,
    Json(check): Json<CheckRequest>,
) -> Result<Response, Refusal> {
    let permit = shared.jobs.admit(locale).await?;
    Ok(permit.run(move |job| check.run(job, &shared.header)))
}

async fn class(
    State(shared): Context,
    Speech(locale): Speech,
    form: Multipart,
    work: fn(&Assigned<'_>) -> Result<()>,
) -> Result<Response, Refusal> {
    let permit = shared.jobs.admit(locale).await?;
    let (receiving, stopped) = (Upload::receive(form, grading::FILES), permit.stopped());
    let upload = match select(Box::pin(receiving), Box::pin(stopped)).await {
        Either::Left((upload, _)) => upload,
        Either::Right((cancelled, _)) => Err(cancelled),
    };
    let upload = upload.map_err(|error| locale.speaking(|| Refusal::from(error)))?;
    Ok(permit.run(move |job| grading::open(job, &upload, work)))
}
