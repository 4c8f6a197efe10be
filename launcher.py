"""The `watermelon-lab` command."""

import argparse
import http.client
import webbrowser
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

THIS_COMPUTER = "127.0.0.1"
USUAL_PORTS = range(8501, 8505)


def running_at(ports: Iterable[int]) -> str | None:
    """The address of a Watermelon Lab on this computer. The browser keeps notes and tables by address."""
    for port in ports:
        try:
            with closing(http.client.HTTPConnection(THIS_COMPUTER, port, timeout=0.3)) as connection:
                connection.request("GET", "/app/static/watermelon-lab.txt")
                if connection.getresponse().read(14) == b"Watermelon Lab":
                    return f"http://{THIS_COMPUTER}:{port}"
        except (OSError, http.client.HTTPException):
            continue
    return None


def main() -> None:
    parser = argparse.ArgumentParser(prog="watermelon-lab", description="西瓜书实验室 · Watermelon Lab")
    parser.add_argument("--port", type=int, help="端口 · port (default: the first free one from 8501)")
    parser.add_argument(
        "--host",
        default=THIS_COMPUTER,
        help="监听地址 · address to listen on (default: 127.0.0.1, this computer only)",
    )
    options = parser.parse_args()

    if options.host == THIS_COMPUTER and (address := running_at([options.port] if options.port else USUAL_PORTS)):
        print(f"Watermelon Lab is already running: {address}")
        webbrowser.open(address)
        return

    from streamlit.web.cli import main as streamlit

    port = [] if options.port is None else [f"--server.port={options.port}"]
    streamlit(["run", str(Path(__file__).with_name("app.py")), f"--server.address={options.host}", *port])


if __name__ == "__main__":
    main()
