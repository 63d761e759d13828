"""Every error as RFC 9457 problem details."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field
from starlette.exceptions import HTTPException

from app.errors import (
    ConflictError,
    ForbiddenError,
    InvalidError,
    NotFoundError,
    TooLargeError,
    TooManyError,
    UnauthenticatedError,
    UnsupportedError,
)
from app.inputs import explain
from app.storage.engine import OUTAGES
from tools.errors import ReqlensError
from tools.text.normalise import clean

MEDIA_TYPE = "application/problem+json"
_STATUSES: dict[type[ReqlensError], int] = {
    UnauthenticatedError: 401,
    ForbiddenError: 403,
    NotFoundError: 404,
    ConflictError: 409,
    TooLargeError: 413,
    UnsupportedError: 415,
    InvalidError: 422,
    TooManyError: 429,
}
_FRAMEWORK_ERRORS = {
    400: ("bad_request", "The body could not be read. Send JSON in UTF-8, or a file as multipart/form-data."),
    404: ("not_found", "There is no such route. /openapi.json lists them."),
    405: ("method_not_allowed", "This route does not take that method. The Allow header has those it does."),
}


class Problem(BaseModel):
    type: str = "about:blank"
    title: str
    status: int
    code: str = Field(description="Stable, for programs.")
    detail: str = Field(description="What went wrong and what to do, for people.")


#: For the routes' OpenAPI description.
PROBLEMS: dict[int | str, dict[str, Any]] = {
    status: {
        "description": "Problem details.",
        "content": {MEDIA_TYPE: {"schema": Problem.model_json_schema()}},
    }
    for status in ("4XX", "5XX")
}


def problem(status: int, code: str, detail: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    body = Problem(title=HTTPStatus(status).phrase, status=status, code=code, detail=clean(detail))
    return JSONResponse(body.model_dump(), status, headers, MEDIA_TYPE)


def refusal(error: ReqlensError) -> JSONResponse:
    status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 500)
    headers = {"WWW-Authenticate": "Bearer"} if isinstance(error, UnauthenticatedError) else {}
    if isinstance(error, TooManyError):
        headers["Retry-After"] = str(error.retry_after)
    return problem(status, error.code, error.detail, headers)


def unavailable() -> JSONResponse:
    detail = "The database cannot be reached. Try again shortly."
    return problem(503, "database_unavailable", detail, {"Retry-After": "5"})


def report_problems(app: FastAPI) -> None:
    @app.exception_handler(ReqlensError)
    async def refused(_: Request, error: ReqlensError) -> JSONResponse:
        return refusal(error)

    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> JSONResponse:
        return problem(422, InvalidError.code, explain(error.errors()))

    @app.exception_handler(HTTPException)
    async def unrouted(_: Request, error: HTTPException) -> JSONResponse:
        # Only this type of error gets through the framework's reading of a body, so it may carry one of ours.
        if isinstance(cause := error.__cause__, ReqlensError):
            return refusal(cause)
        code, detail = _FRAMEWORK_ERRORS.get(error.status_code, ("http_error", str(error.detail)))
        return problem(error.status_code, code, detail, error.headers)

    @app.exception_handler(Exception)
    async def unexpected(_: Request, __: Exception) -> JSONResponse:
        return problem(
            500, "internal_error", "Something went wrong in Reqlens. The server's log has the details."
        )

    async def cut_off(_: Request, __: Exception) -> JSONResponse:
        return unavailable()

    for outage in OUTAGES:
        app.add_exception_handler(outage, cut_off)
