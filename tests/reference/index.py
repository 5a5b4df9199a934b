"""Serve a folder of wheels on the loopback address, for the tests of fetch.py.

It prints its URL, and logs the number of bytes in each answer to standard error. A wheel's link
leads to a redirect, as on indexes that keep their files elsewhere.
"""

import re
import sys
from http import HTTPStatus
from http.server import HTTPServer, SimpleHTTPRequestHandler
from pathlib import Path

TAKES_RANGES = "--no-ranges" not in sys.argv


class Index(SimpleHTTPRequestHandler):
    def answer(self) -> bytes:
        """Sends the headers, and returns the body."""
        body = b""
        if self.path.startswith("/stored/"):
            body = Path(Path(self.path).name).read_bytes()
            part = TAKES_RANGES and re.fullmatch(r"bytes=(\d+)-(\d+)", self.headers["Range"] or "")
            self.send_response(HTTPStatus.PARTIAL_CONTENT if part else HTTPStatus.OK)
            self.send_header("Accept-Ranges", "bytes" if TAKES_RANGES else "none")
            if part:
                body = body[int(part[1]) : int(part[2]) + 1]
        elif self.path.endswith(".whl"):
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", f"/stored{self.path}")
        else:
            body = "".join(f'<a href="/{wheel}"></a>' for wheel in Path().glob("*.whl")).encode()
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return body

    def do_HEAD(self) -> None:
        self.answer()

    def do_GET(self) -> None:
        body = self.answer()
        print("sent", len(body), file=sys.stderr, flush=True)
        self.wfile.write(body)


server = HTTPServer(("127.0.0.1", 0), Index)
print(f"http://127.0.0.1:{server.server_port}/", flush=True)
server.serve_forever()
