"""The Streamlit script, without a browser."""

import pytest

from tests.support.app import drawn, opened
from tests.support.harness import every_lab
from ui.shell.catalog import LAB_PAGES


def test_home_lists_every_lab():
    listed = [(chapter["id"], lab["id"]) for chapter in drawn(opened())["home"]["chapters"] for lab in chapter["labs"]]
    assert listed == [(page, lab.id) for page, lab in every_lab()]


@pytest.mark.parametrize("page", LAB_PAGES)
def test_every_page_opens_the_lab_in_its_link(page):
    lab = LAB_PAGES[page].labs[-1].id
    content = drawn(opened(page, lab=lab, lang="en"))
    assert (content["lab"]["id"], content["language"], content["lab"]["problem"]) == (lab, "en", "")


def test_one_visitor_never_sees_anothers_upload():
    first = opened("svm")
    first.sidebar.file_uploader[0].upload("private.csv", b"secret,b,y\n1.5,2,p\n2.5,1,q\n").run()
    assert "secret" in str(drawn(first))
    assert "secret" not in str(drawn(opened("svm", data="mine")))


def test_a_fault_in_a_lab_keeps_the_tabs_and_controls_and_is_logged(monkeypatch, caplog):
    monkeypatch.setattr("ui.chapters.svm.margin.lab.Result", lambda *_: 1 / 0)
    content = drawn(opened("svm", lab="margin"), crashed=True)
    assert "出错了" in content["lab"]["problem"] and len(content["tabs"]) > 1
    assert {"C", "afresh"} <= {control["key"] for control in content["lab"]["controls"]}
    assert "ZeroDivisionError" in caplog.text and "ZeroDivision" not in str(content)
