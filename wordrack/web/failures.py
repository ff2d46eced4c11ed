"""Every refusal is a 4xx with a JSON body, `{"error": "..."}`, that names the cause."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from wordrack.errors import WordrackError, printable
from wordrack.saves.folder import NoSuchGameError
from wordrack.saves.saved_game import ChangedElsewhereError

_STATUSES = {
    WordrackError: 400,
    NoSuchGameError: 404,
    ChangedElsewhereError: 409,
    ClientDisconnect: 400,  # Nobody reads this answer, but without one a traceback is logged.
}
_MOST_FAULTS = 3
_LONGEST_FAULT = 200


class Failure(BaseModel):
    """Why a request was refused, in words fit to show to a user."""

    error: str


# For the OpenAPI schema.
RESPONSES: dict[int | str, dict[str, Any]] = {"4XX": {"model": Failure, "description": "Refused"}}


def refusal(status: int, message: str, headers: Mapping[str, str] | None = None) -> JSONResponse:
    """The response that refuses a request."""
    return JSONResponse({"error": printable(message)}, status, headers)


def explain_failures(app: FastAPI) -> None:
    """Make an app answer bad input with a refusal."""
    for kind, status in _STATUSES.items():

        async def refuse(request: Request, error: Exception, status: int = status) -> JSONResponse:
            return refusal(status, str(error))

        app.add_exception_handler(kind, refuse)
    app.exception_handler(RequestValidationError)(_wrong_shape)
    app.exception_handler(HTTPException)(_http_error)


async def _wrong_shape(request: Request, error: RequestValidationError) -> JSONResponse:
    faults = [
        f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}"[:_LONGEST_FAULT]
        for fault in error.errors()[:_MOST_FAULTS]
    ]
    return refusal(422, "; ".join(faults))


async def _http_error(request: Request, error: HTTPException) -> JSONResponse:
    return refusal(error.status_code, error.detail, error.headers)
