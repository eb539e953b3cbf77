"""What the Competitive Companion extension posts."""

import http.client
import json
import socket

PROBLEM = {
    "name": "A. Bob's Sum",
    "group": "Round 1",
    "url": "https://example.com/1/A",
    "memoryLimit": 256,
    "timeLimit": 1500,
    "tests": [{"input": "1 2\n", "output": "3\n"}, {"input": "2 2\n", "output": "4\n"}],
    "input": {"type": "stdin"},
    "output": {"type": "stdout"},
    "batch": {"id": "1", "size": 1},
}


def problem(letter, size=1, **fields):
    """One of a contest's problems."""
    own = {"name": f"{letter}. Sum", "url": f"https://example.com/contest/7/problem/{letter}"}
    return PROBLEM | own | {"group": "Judge - Round 7", "batch": {"id": "round", "size": size}} | fields


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def post(port, body=PROBLEM, headers=None, host="127.0.0.1"):
    connection = http.client.HTTPConnection(host, port, timeout=20)
    data = body if isinstance(body, bytes) else json.dumps(body).encode()
    connection.request("POST", "/", data, {"Content-Type": "application/json", **(headers or {})})
    with connection.getresponse() as response:
        return response.status
