//! Keeping everyone else out: other users of this computer, and other sites in the browser.
//!
//! The token is the first part of every path. A cookie would be sent to every port of this host.

use std::sync::{Mutex, PoisonError};

use anyhow::Result;
use axum::extract::Request;
use axum::http::header::{self, HeaderName};
use axum::http::{HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Redirect, Response};
use constant_time_eq::constant_time_eq;

/// The class pages indent their lines with a `style` attribute, which can load nothing.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    style-src-attr 'unsafe-inline'; img-src 'self'; connect-src 'self'; base-uri 'none'; \
    form-action 'none'; frame-ancestors 'none'";
const HEADERS: [(HeaderName, &str); 4] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
];

pub struct Guard {
    port: u16,
    pub token: String,
    ticket: Mutex<Option<String>>,
}

impl Guard {
    pub fn new(port: u16) -> Result<Self> {
        Ok(Self { port, token: secret()?, ticket: Mutex::default() })
    }

    pub fn address(&self) -> String {
        self.address_of(&self.token)
    }

    pub fn ticket(&self) -> Result<String> {
        let mut ticket = self.ticket.lock().unwrap_or_else(PoisonError::into_inner);
        Ok(self.address_of(ticket.insert(secret()?)))
    }

    fn address_of(&self, secret: &str) -> String {
        format!("http://127.0.0.1:{}/{secret}/", self.port)
    }

    /// Lets `request` go on only if it is the page's own.
    pub async fn admit(&self, request: Request, next: Next) -> Response {
        let mut response = match self.diversion(&request) {
            Some(response) => response,
            None => next.run(request).await,
        };
        response
            .headers_mut()
            .extend(HEADERS.map(|(name, it)| (name, HeaderValue::from_static(it))));
        response
    }

    fn diversion(&self, request: &Request) -> Option<Response> {
        let path = request.uri().path();
        let first = path.split('/').nth(1).unwrap_or_default();
        let is = |secret: &str| constant_time_eq(first.as_bytes(), secret.as_bytes());
        let mut ticket = self.ticket.lock().unwrap_or_else(PoisonError::into_inner);
        let home = || Redirect::to(&format!("/{}/", self.token)).into_response();
        match self.is_local(request) {
            true if is(&self.token) => path.ends_with(&self.token).then(home),
            true if ticket.take_if(|it| is(it)).is_some() => Some(home()),
            _ => {
                let words = message!(
                    "This address is not the page's. Start the judge again, or use the whole address that it printed."
                );
                Some((StatusCode::FORBIDDEN, words.to_string()).into_response())
            }
        }
    }

    /// Another site's name may lead to this computer too, and any site may send a request here.
    fn is_local(&self, request: &Request) -> bool {
        let value = |name| request.headers().get(name).map(|it| it.to_str().unwrap_or_default());
        let host = value(header::HOST).unwrap_or_default();
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name)
            && port == self.port.to_string()
            && value(header::ORIGIN).is_none_or(|it| it.strip_prefix("http://") == Some(host))
    }
}

fn secret() -> Result<String> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes)?;
    Ok(hex::encode(bytes))
}
