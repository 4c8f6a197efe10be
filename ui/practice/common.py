"""What the page's tabs share."""

import contextvars
from collections.abc import Sequence
from typing import Any

from ui.kit import Step, T, choice
from ui.kit.core.chapter import chapters
from ui.kit.core.lab import perform
from ui.kit.core.run import Run, placed
from ui.kit.core.settings import Settings, spell
from ui.kit.core.text import plain
from ui.kit.quiz.problem import Ask, Link, Problem
from ui.kit.solution import html

TOPICS = {topic.id: topic for chapter in chapters().values() for topic in chapter.topics}
CHAPTER_OF = {topic.id: id for id, chapter in chapters().items() for topic in chapter.topics}


def solution(link: Link) -> Sequence[Step]:
    """The lab's own worked solution, so that a question and its lab cannot disagree."""
    settings, solver = Settings(), chapters()[link.page].lab(link.lab)
    settings.start(link.lab, link.settings)
    working = contextvars.copy_context().run(perform, solver, Run(link.lab, settings)).result.working
    return working() if working else []


def opening(link: Link) -> dict[str, Any]:
    return {"page": link.page, "lab": link.lab, "settings": {key: spell(v) for key, v in link.settings.items()}}


def posed(problem: Problem) -> str:
    return f"<p>{html.inline(problem.text)}</p>{html.table(problem.table) if problem.table else ''}"


def blanks(problem: Problem) -> str:
    """What is asked for, with room to answer on paper."""

    def blank(ask: Ask) -> str:
        options = f" ({' / '.join(map(str, ask.options))})" if ask.options else ""
        return html.inline(f"{ask.label}{options}{T('：', ': ')}{'_' * 12}")

    return f"<ul>{''.join(f'<li>{blank(ask)}</li>' for ask in problem.asks)}</ul>"


def attempt(id: str, chapter: str, title: T, again: Link, verdict: str) -> dict[str, Any]:
    """For the record that the browser keeps. `verdict` is "blank", "begun", "right" or "wrong"."""
    return {
        "id": id,
        "chapter": chapter,
        "title": [plain(title.zh), plain(title.en)],
        "target": opening(again),
        "verdict": verdict,
    }


def answer_key(problem: Problem) -> str:
    return str(T("；", "; ")).join(
        html.inline(T(f"{ask.label}：{ask.written}", f"{ask.label}: {ask.written}")) for ask in problem.asks
    )


def chosen_chapter() -> str:
    with placed("tools"):
        return choice("chapter", T("章", "Chapter"), {id: chapter.label for id, chapter in chapters().items()})
