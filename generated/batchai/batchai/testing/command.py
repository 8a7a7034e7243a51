"""The command line of the served fake."""

from __future__ import annotations

import argparse
import contextlib
import time

from .service import BaseFakeService


def main(service_class: type[BaseFakeService], package: str) -> None:
    parser = argparse.ArgumentParser(
        f"python -m {package}", description="Serves a fake of the service on 127.0.0.1."
    )
    add = parser.add_argument
    add("--port", type=int, default=0, help="0, the default, picks a free one")
    add("--page-size", type=int, default=20, help="items on a page (20)")
    add("--polls", type=int, default=2, help="requests that an operation lasts (2)")
    add("--assume-exists", action="store_true", help="make up missing resources")
    options = vars(parser.parse_args())
    port = options.pop("port")
    with contextlib.ExitStack() as stack:
        try:
            url = stack.enter_context(service_class(**options).serve(port))
        except ValueError as error:
            parser.error(str(error))
        except (OSError, OverflowError) as error:
            parser.error(f"cannot listen on port {port}: {error}")
        print(url, flush=True)
        with contextlib.suppress(KeyboardInterrupt):
            while True:
                time.sleep(3600)
