"""The Streamlit script, run without a browser."""

import json
from pathlib import Path

from streamlit.testing.v1 import AppTest

APP = str(Path(__file__).parents[2] / "app.py")


def opened(page=None, **query):
    app = AppTest.from_file(APP, default_timeout=60)
    app.query_params.update(query)
    if page:
        app.switch_page(f"pages/{page}.py")
    return app.run()


def drawn(app, crashed=False):
    assert not app.exception
    content = json.loads(app.main.get("bidi_component")[0].proto.json)
    content = json.loads(content) if isinstance(content, str) else content
    assert content.get("crashed", False) == crashed
    return content
