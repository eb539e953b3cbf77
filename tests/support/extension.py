"""A stand-in for the cph-submit browser extension."""

import http.client
import json
from contextlib import closing


def ask_for_code(port, **headers):
    """What the extension would get: the reply's JSON, its status if it is refused, or None if nobody listens."""
    try:
        with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
            connection.request("GET", "/getSubmit", headers={"cph-submit": "true", **headers})
            reply = connection.getresponse()
            return json.loads(reply.read()) if reply.status == 200 else reply.status
    except (ConnectionError, http.client.HTTPException):
        return None


def code_offered(port):
    """The submission that is on offer, if any."""
    reply = ask_for_code(port, Origin="chrome-extension://stand-in")
    return reply if reply and not reply["empty"] else None
