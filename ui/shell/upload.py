"""The sidebar's uploader."""

import streamlit as st

from datasets import TableError
from ui.kit.core.text import T, quoted, sentences, shortened, to_html
from ui.kit.data.own_table import OwnTable
from ui.kit.data.table_errors import explain_table_error

from .visit import Visit


def uploader(visit: Visit) -> None:
    """A file is read once and the box emptied, so the same name can be uploaded again after a correction."""
    if file := st.session_state.get(f"upload-{visit.uploads}"):
        try:
            visit.adopt(OwnTable.from_file(shortened(file.name, 24), file.getvalue()))
        except TableError as error:
            name, reason = quoted(shortened(file.name, 24)), explain_table_error(error)
            visit.refusal = T(f"没能读取{name.zh}：{reason.zh}", f"Could not read {name.en}. {reason.en}")
        visit.uploads += 1
    st.sidebar.file_uploader(str(T("上传表格", "Upload a table")), key=f"upload-{visit.uploads}")


def messages(visit: Visit) -> list[tuple[str, str]]:
    """For the sidebar, as (style, HTML)."""
    if not visit.refusal:
        return []
    kept = T("仍在使用之前的表。", "The previous table is still in use.") if visit.own else ""
    return [("problem", to_html(sentences(visit.refusal, kept)))]
