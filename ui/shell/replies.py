"""What the browser asks for only on a click: a note's text, or the table as a file."""

from typing import Any

from datasets.writing import to_excel_csv
from ui.kit import Sheet
from ui.kit.core.lab import Custom, Lab, Outcome
from ui.kit.core.text import T, plain
from ui.kit.solution import html, markdown

from .payload import captions
from .visit import Visit


def reply(visit: Visit, lab: Lab, outcome: Outcome) -> dict[str, Any] | None:
    if (key := visit.asked.removeprefix("file ")) in outcome.run.downloads:
        name, make = outcome.run.downloads[key]
        if isinstance(made := make(), str):
            return {"name": plain(name), "text": made}
        return {"name": plain(name).removesuffix(".csv") + ".csv", "text": to_excel_csv(made)}
    return note(lab, outcome) if visit.asked == "note" else None


def note(lab: Lab, outcome: Outcome) -> dict[str, Any]:
    """Every part as a [Markdown, HTML] pair, so that the notebook needs no server to export itself."""
    run, result = outcome.run, outcome.result
    steps = result.working() if result.working else []
    sheets = [item for item in result.shown if isinstance(item, Sheet)]
    tables = ["\n\n".join(map(markdown.table, sheets)), "".join(map(html.table, sheets))]
    remarks = str(T("；", "; ")).join(map(str, [*captions(run), *run.notes]))
    sentence = " ".join(map(str, [outcome.problem or "", *run.warnings, result.sentence])).strip()
    return {
        "title": plain(lab.question),
        "settings": [markdown.inline(remarks), html.inline(remarks)],
        "sentence": [markdown.inline(sentence), html.inline(sentence)],
        "tables": result.figures.content.get("note", tables) if isinstance(result.figures, Custom) else tables,
        "working": [markdown.steps(steps), html.steps(steps)] if steps else ["", ""],
    }
