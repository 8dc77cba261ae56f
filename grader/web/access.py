"""Who may use the server: a browser on this machine that was given the printed address."""

import json
import os
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import platformdirs
from flask import Response, abort, request

from grader.errors import UserError
from grader.files import sha256, short, write_atomically

LOOPBACK = "127.0.0.1"
_NAMES = (LOOPBACK, "localhost")


@dataclass(frozen=True)
class Access:
    # In each address and not in a cookie, which every other port of this host would be sent.
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24))

    @property
    def name_cookie(self) -> str:
        """Holds the TA's name, which is a label and no secret. A new server ignores an old one."""
        return f"ta-{short(sha256(self.token.encode()))}"

    def address(self, port: int) -> str:
        return f"http://{LOOPBACK}:{port}/?token={self.token}"

    def check(self) -> None:
        # Any port will do, since an SSH tunnel may have another at its near end.
        if request.host.partition(":")[0] not in _NAMES:
            abort(403, f"This server answers only as {' or '.join(_NAMES)}.")
        own = f"http://{request.host}"
        if request.headers.get("Origin", own) != own:
            abort(403, "This server answers only its own page.")
        if not secrets.compare_digest(request.args.get("token", "").encode(), self.token.encode()):
            abort(403, "Open the whole address that `grader review` printed. It is new each time.")


def keep_private(response: Response) -> Response:
    response.headers.update(
        {
            "Cache-Control": "no-store",
            "Referrer-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
            "X-Frame-Options": "DENY",
        }
    )
    return response


class Preferences:
    """The name and the port that this account last used for a results folder."""

    def __init__(self, results: Path) -> None:
        self.key = short(sha256(os.fsencode(results.resolve())))
        self._path = platformdirs.user_cache_path("project3-grader") / "review" / f"{self.key}.json"

    def read(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self._path.read_bytes()))
        except (OSError, ValueError):
            return {}

    def update(self, **changed: object) -> None:
        with suppress(UserError):  # The server can do without.
            write_atomically(self._path, json.dumps(self.read() | changed))
