"""The kit's HTML as a Word document, with real tables and equations that can be edited."""

import base64
import io
from collections.abc import Iterable
from typing import Any

from docx import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Cm, Pt, RGBColor
from lxml import html
from PIL import Image

from .omml import to_omml

TEXT_WIDTH, TALLEST = Cm(16), Cm(11)
BLOCKS = {
    *[
        "article",
        "section",
        "div",
        "p",
        "ol",
        "ul",
        "li",
        "table",
        "img",
        "pre",
        "blockquote",
        "h1",
        "h2",
        "h3",
        "h4",
        "h5",
        "h6",
    ]
}
LOOKS = {
    "b": "bold",
    "strong": "bold",
    "th": "bold",
    "i": "italic",
    "em": "italic",
    "sub": "subscript",
    "sup": "superscript",
}


def to_docx(title: str, markup: str) -> bytes:
    document = Document()
    section = document.sections[0]
    section.page_width, section.page_height = Cm(21), Cm(29.7)
    section.left_margin = section.right_margin = Cm(2.5)
    for name in ("Normal", "Title", "Heading 1", "Heading 2", "Heading 3"):
        fonts = document.styles[name].element.get_or_add_rPr().get_or_add_rFonts()
        fonts.attrib.pop(qn("w:eastAsiaTheme"), None)
        fonts.set(qn("w:eastAsia"), "宋体" if name == "Normal" else "黑体")
    document.styles["Normal"].paragraph_format.space_after = Pt(5)
    document.core_properties.author, document.core_properties.comments = "", ""
    document.add_heading(title, 0)
    _block(document, html.fragment_fromstring(markup, create_parent="div"))
    document.save(file := io.BytesIO())
    return file.getvalue()


def equation(pieces: Iterable[Any]) -> Any:
    """MathML elements as one of Word's equations."""
    return parse_xml(f"<m:oMath {nsdecls('m')}>{to_omml(pieces)}</m:oMath>")


def _block(document: Any, element: Any, lead: str = "") -> None:
    """`lead` goes before its first words: a list item's number."""
    if element.tag == "table":
        return _table(document, element)
    if element.tag == "img":
        return _picture(document, element.get("src", ""))
    if element.tag in ("ol", "ul"):
        for number, item in enumerate(element, 1):
            _block(document, item, f"{number}. " if element.tag == "ol" else "• ")
        return None
    paragraph = None

    def current() -> Any:
        nonlocal paragraph, lead
        if paragraph is None:
            level = int(element.tag[1]) if element.tag[0] == "h" else 0
            paragraph = document.add_heading("", min(level, 3)) if level else document.add_paragraph(lead)
            lead = ""
        return paragraph

    if "wl-formula" in element.classes:  # Cut into pieces for the screen.
        current()._p.append(equation(element))
        current().paragraph_format.left_indent = Cm(0.8)
        return None
    looks = {"small"} if "wl-small" in element.classes else set()
    if (element.text or "").strip():
        _text(current(), element.text, looks)
    for child in element:
        if child.tag in BLOCKS:
            _block(document, child, lead)
            paragraph, lead = None, ""
        else:
            _inline(current(), child, looks)
        if (child.tail or "").strip() or (child.tail and paragraph):
            _text(current(), child.tail, looks)
    return None


def _inline(paragraph: Any, element: Any, looks: set[str]) -> None:
    if element.tag == "math":
        paragraph._p.append(equation([element]))
        return
    looks = looks | {LOOKS.get(element.tag, "")}
    _text(paragraph, "\n" if element.tag == "br" else element.text, looks)
    for child in element:
        _inline(paragraph, child, looks)
        _text(paragraph, child.tail, looks)


def _text(paragraph: Any, text: str | None, looks: set[str]) -> None:
    if text:
        font = paragraph.add_run(text).font
        for look in looks - {"", "small"}:
            setattr(font, look, True)
        if "small" in looks:
            font.size, font.color.rgb = Pt(9), RGBColor(0x55, 0x60, 0x6B)


def _table(document: Any, element: Any) -> None:
    for caption in element.iter("caption"):
        _inline(paragraph := document.add_paragraph(), caption, {"bold"})
        paragraph.paragraph_format.keep_with_next = True
    if rows := [list(row) for row in element.iter("tr")]:
        table = document.add_table(0, max(map(len, rows)), "Table Grid")
        for cells in rows:
            for cell, source in zip(table.add_row().cells, cells):
                _inline(paragraph := cell.paragraphs[0], source, set())
                paragraph.alignment, paragraph.paragraph_format.space_after = WD_ALIGN_PARAGRAPH.CENTER, 0
        document.add_paragraph().paragraph_format.space_after = 0


def _picture(document: Any, source: str) -> None:
    if source.startswith("data:image/png;base64,"):
        file = io.BytesIO(base64.b64decode(source.partition(",")[2]))
        width, height = Image.open(file).size
        document.add_picture(file, width=min(TEXT_WIDTH, TALLEST * width // height))
