"""The application: the API, the page, and the guard in front of both."""

import mimetypes
import socket
import time
from collections.abc import Callable, Iterable
from importlib import import_module
from pathlib import Path

from fastapi import Depends, FastAPI
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from wordrack.core.rules import Rules
from wordrack.lexicon.lexicon import Lexicon
from wordrack.version import __version__
from wordrack.web.catalogue import Catalogue
from wordrack.web.concurrency import make_lanes
from wordrack.web.failures import RESPONSES, explain_failures, word_for_page
from wordrack.web.jobs import Queues
from wordrack.web.safety import Guard, is_loopback

STATIC = Path(__file__).with_name("static")
# The modules in `routes/`. The site loads them in this order, until one has the route in hand.
ROUTES = (
    "setup",
    "words",
    "solver",
    "pictures",
    "analysis",
    "lobby",
    "games",
    "play_on",
    "review",
    "study",
    "quiz",
    "sheets",
    "duplicate",
    "stats",
    "data",
    "default_lists",
    "backups",
)

# Windows may call these plain text, which a browser refuses to use.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def create_app(
    *,
    host: str = "127.0.0.1",
    lexicon: Lexicon | None = None,
    rules: Rules | None = None,
    now: Callable[[], float] = time.time,
) -> FastAPI:
    """Return the app for a server that listens on `host`, with its default word list and rules.

    `now` tells the time for the games' clocks.
    """
    app = create_api(host=host, lexicon=lexicon, rules=rules, now=now)

    @app.api_route("/", methods=["GET", "HEAD"], include_in_schema=False)
    def page() -> FileResponse:
        return FileResponse(STATIC / "index.html")

    for extension, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, extension)
    app.mount("/static", StaticFiles(directory=STATIC))
    return app


def create_api(
    *,
    host: str = "127.0.0.1",
    lexicon: Lexicon | None = None,
    rules: Rules | None = None,
    jobs: Queues | None = None,
    routes: Iterable[str] = ROUTES,
    now: Callable[[], float] = time.time,
) -> FastAPI:
    """Return the app without the page. The site has its own `jobs`, and adds `routes` later."""
    app = FastAPI(
        title="Wordrack",
        version=__version__,
        docs_url=None,  # FastAPI's own pages load scripts from the network.
        redoc_url=None,
        dependencies=[Depends(word_for_page)],
        redirect_slashes=False,
        separate_input_output_schemas=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.catalogue = Catalogue(rules, lexicon)
    app.state.jobs = jobs or Queues()
    app.state.now = now
    app.state.lanes = make_lanes()
    for name in routes:
        add_routes(app, name)
    explain_failures(app)

    shared = not is_loopback(host)
    machine = socket.gethostname()
    names = [host, machine, f"{machine}.local"] if shared else []
    app.add_middleware(Guard, names=names, any_address=shared)
    return app


def add_routes(app: FastAPI, name: str) -> None:
    """Give an app the routes of one of the modules in `ROUTES`."""
    router = import_module(f"wordrack.web.routes.{name}").router
    app.include_router(router, prefix="/api/v1", responses=RESPONSES)
