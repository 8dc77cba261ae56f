"""Who may use the server: a browser on this machine that was given the printed address."""

import secrets
from dataclasses import dataclass, field

from flask import Response, abort, request

LOOPBACK = "127.0.0.1"
_NAMES = (LOOPBACK, "localhost")


@dataclass(frozen=True)
class Access:
    # In each address and not in a cookie, which every other port of this host would be sent.
    token: str = field(default_factory=lambda: secrets.token_urlsafe(24))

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
