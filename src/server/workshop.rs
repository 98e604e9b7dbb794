//! Where requests are worked on: each on a thread of its own, within limits.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::DefaultBodyLimit;
use axum::extract::rejection::JsonRejection;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::post;
use axum::{Json, Router};
use enigmi_api::routes::{self, Route};
use enigmi_api::{Job, Kind};
use serde_json::Value;
use tokio::sync::Semaphore;

use super::refusal::refusal;

const MOST_BODY_MIB: usize = 2;
const TIME_LIMIT: Duration = Duration::from_secs(30);
/// Further requests wait their turn.
const MOST_AT_ONCE: usize = 4;

#[derive(Clone)]
struct Workshop {
    benches: Arc<Semaphore>,
    job: Job,
}

/// The server drops a request's future when its client goes, and that stops the work.
struct CancelOnDrop(Job);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

/// Every route, under `/api`.
pub fn router(job: &Job) -> Router {
    let workshop = Workshop {
        benches: Arc::new(Semaphore::new(MOST_AT_ONCE)),
        job: job.clone(),
    };
    let mut router = Router::new();
    for route in routes::ALL {
        let workshop = workshop.clone();
        let handler = post(move |body| workshop.answer(route, body));
        router = router.route(&format!("/api/{}", route.name()), handler);
    }
    let not_posted = async || {
        refusal(
            StatusCode::METHOD_NOT_ALLOWED,
            Kind::Usage,
            "a route takes only POST",
        )
    };
    router
        .method_not_allowed_fallback(not_posted)
        .layer(DefaultBodyLimit::max(MOST_BODY_MIB << 20))
}

impl Workshop {
    async fn answer(
        self,
        route: &'static Route,
        body: Result<Json<Value>, JsonRejection>,
    ) -> Response {
        let request = match body {
            Ok(Json(request)) => request,
            Err(rejection) => return refuse_body(&rejection),
        };
        let bench = self.benches.acquire_owned().await;
        let job = self.job.afresh().with_time_limit(TIME_LIMIT);
        let _cancel = CancelOnDrop(job.clone());
        let work = tokio::task::spawn_blocking(move || {
            let _bench = bench;
            respond(route, request, job)
        });
        match work.await {
            Ok(response) => response,
            Err(error) => refusal(StatusCode::INTERNAL_SERVER_ERROR, Kind::System, error),
        }
    }
}

fn respond(route: &Route, request: Value, job: Job) -> Response {
    match route.answer(request, job) {
        Ok(document) => ([(header::CONTENT_TYPE, "application/json")], document).into_response(),
        // A client that has gone hears nothing, so this is the time limit.
        Err(error) if error.kind == Kind::Interrupted => {
            let seconds = TIME_LIMIT.as_secs();
            let cause = format!(
                "this takes longer than the page's {seconds} seconds: use the command line"
            );
            refusal(StatusCode::UNPROCESSABLE_ENTITY, Kind::TooLarge, cause)
        }
        Err(error) => (StatusCode::UNPROCESSABLE_ENTITY, Json(error)).into_response(),
    }
}

fn refuse_body(rejection: &JsonRejection) -> Response {
    match rejection.status() {
        status @ StatusCode::PAYLOAD_TOO_LARGE => {
            let cause = format!("the request is too large: the limit is {MOST_BODY_MIB} MiB");
            refusal(status, Kind::TooLarge, cause)
        }
        status => refusal(status, Kind::Usage, rejection.body_text()),
    }
}
