//! A request that is not carried out, and why.

use anstream::adapter::strip_str;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use common::text::visible;

use crate::model::{Message, Worded};

/// It is answered in plain text.
pub struct Refusal(pub StatusCode, pub String);

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (self.0, self.1).into_response()
    }
}

impl<E: Into<anyhow::Error>> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self(StatusCode::UNPROCESSABLE_ENTITY, in_words(error.into()))
    }
}

/// Any error, without the colours that a terminal would get.
pub fn in_words(error: anyhow::Error) -> String {
    match error.downcast() {
        Ok(Worded(report)) => strip_str(&report).to_string(),
        Err(error) => visible(&format!("{error:#}")),
    }
}

pub fn too_large(most_bytes: usize) -> Message {
    message!("That is more than the limit of {most} MiB.", most = most_bytes >> 20)
}
