"""The Streamlit script, without a browser."""

import json
from pathlib import Path

import pytest
from streamlit.testing.v1 import AppTest

from tests.support.harness import every_lab

APP = str(Path(__file__).parents[2] / "app.py")


def opened(page=None, **query):
    app = AppTest.from_file(APP, default_timeout=60)
    app.query_params.update(query)
    if page:
        app.switch_page(f"pages/{page}.py")
    return app.run()


def drawn(app):
    assert not app.exception
    content = json.loads(app.main.get("bidi_component")[0].proto.json)
    return json.loads(content) if isinstance(content, str) else content


def test_home_lists_every_lab():
    listed = [(chapter["id"], lab["id"]) for chapter in drawn(opened())["home"]["chapters"] for lab in chapter["labs"]]
    assert listed == [(page, lab.id) for page, lab in every_lab()]


@pytest.mark.parametrize("lang", ["zh", "en"])
@pytest.mark.parametrize(("page", "lab"), [(page, lab.id) for page, lab in every_lab()])
def test_every_lab_opens(page, lab, lang):
    content = drawn(opened(page, lab=lab, lang=lang))
    assert (content["lab"]["id"], content["language"], content["lab"]["problem"]) == (lab, lang, "")


def test_one_visitor_never_sees_anothers_upload():
    first = opened("svm")
    first.sidebar.file_uploader[0].upload("private.csv", b"secret,b,y\n1.5,2,p\n2.5,1,q\n").run()
    assert "secret" in str(drawn(first))
    assert "secret" not in str(drawn(opened("svm", data="mine")))
