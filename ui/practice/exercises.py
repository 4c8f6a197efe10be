"""The page's tabs: calculations, concept questions, cards, and a sheet for teachers."""

import contextvars
from collections.abc import Sequence
from typing import Any

from ui.kit import Result, Step, T, Text, choice, choices, int_slider, text_box
from ui.kit.core import lab
from ui.kit.core.lab import Custom, perform
from ui.kit.core.run import Run, placed
from ui.kit.core.settings import Settings, spell
from ui.kit.inputs.controls import button, hidden
from ui.kit.quiz.problem import Ask, Link, Problem
from ui.kit.solution import html, markdown
from ui.shell.catalog import CHAPTERS, chapter

from .cards import CARDS
from .concepts import CONCEPTS
from .topics import TOPICS

SEEDS = 1_000_000


def solution(link: Link) -> Sequence[Step]:
    """The lab's own worked solution, so that a question and its lab cannot disagree."""
    settings, solver = Settings(), chapter(link.page).lab(link.lab)
    settings.start(link.lab, link.settings)
    working = contextvars.copy_context().run(perform, solver, Run(link.lab, settings)).result.working
    return working() if working else []


def _target(link: Link) -> dict[str, Any]:
    return {"page": link.page, "lab": link.lab, "settings": {key: spell(v) for key, v in link.settings.items()}}


def _posed(problem: Problem) -> str:
    return f"<p>{html.inline(problem.text)}</p>{html.table(problem.table) if problem.table else ''}"


def _number(key: str, default: int) -> int:
    text = hidden(key, str(default))
    return int(text) if text.isascii() and text.isdigit() and len(text) < 7 else default


def _answer(key: str, ask: Ask, per: str) -> str:
    if not ask.options:
        return text_box(key, ask.label, per=per).strip()
    return choice(
        key, ask.label, {"": "?"} | {str(i): option for i, option in enumerate(ask.options)}, per=per, titled=False
    )


@lab("calculate", T("计算题", "Calculations"), T("拿出纸笔，算一道？", "Pencil ready? Work one out."))
def calculate() -> Result:
    seed = _number("seed", 1)
    with placed("tools"):
        topic = TOPICS[choice("topic", T("题型", "Topic"), {id: topic.title for id, topic in TOPICS.items()})]
        button(T("换一题", "Next question"), "seed", (seed + 1) % SEEDS)
    problem, per = topic.problem(seed), f"{topic.id} {seed}"
    with placed("answer"):
        typed = {f"a{i}": _answer(f"a{i}", ask, per) for i, ask in enumerate(problem.asks, 1)}
    marks = {key: ask.mark(text) for (key, text), ask in zip(typed.items(), problem.asks) if text}
    revealed = hidden("solved", per=per) == "1" or (
        len(marks) == len(typed) and all(right for right, _ in marks.values())
    )
    steps = solution(problem.link) if revealed else []
    if not revealed:
        with placed("tools"):
            button(T("看解题过程", "Show the solution"), "solved", 1)
    table = "\n\n" + markdown.table(problem.table) if problem.table else ""
    content = {
        "heading": html.inline(T(f"{topic.title} · 第 {seed} 题", f"{topic.title} · no. {seed}")),
        "note": [markdown.inline(problem.text) + table, _posed(problem)],
        "blanks": list(typed),
        "marks": {key: [right, html.inline(why)] for key, (right, why) in marks.items()},
        "answer": f"<p><b>{_key(problem)}</b></p>{html.steps(steps)}" if revealed else "",
        "link": _target(problem.link) if revealed else None,
    }
    hint = T(
        "答案可以写小数、分数或百分数，按回车提交；正常的舍入不算错。",
        "Answer as a decimal, a fraction or a percentage, and press Enter. Honest rounding is accepted.",
    )
    return Result(Custom("exercise", content), hint, (lambda: steps) if revealed else None)


def _key(problem: Problem) -> str:
    return str(T("；", "; ")).join(
        html.inline(T(f"{ask.label}：{ask.written}", f"{ask.label}: {ask.written}")) for ask in problem.asks
    )


def _chapter() -> str:
    with placed("view"):
        return choice("chapter", T("章", "Chapter"), {id: T(t.zh.split()[-1], t.en[2:]) for id, t in CHAPTERS.items()})


@lab("concepts", T("概念题", "Concepts"), T("这些说法，哪个是对的？", "Which of these is true?"))
def concepts() -> Result:
    page = _chapter()
    items, right = [], 0
    for number, concept in enumerate(CONCEPTS[page], 1):
        options, answer = concept.shuffled()
        picked = hidden(f"q{number}", per=page)
        right += picked == str(answer)
        items.append(
            {
                "key": f"q{number}",
                "html": html.inline(concept.question),
                "options": [html.inline(option) for option in options],
                "picked": picked,
                "answer": str(answer),
                "why": html.inline(concept.why),
                "link": _target(concept.link),
            }
        )
    return Result(
        Custom("quiz", {"items": items}),
        T(f"本章 {len(items)} 题，答对 {right} 题。", f"{right} of this chapter’s {len(items)} right."),
    )


@lab("cards", T("简答卡片", "Cards"), T("先自己说一遍，再翻面对照。", "Say your answer first, then turn the card."))
def cards() -> Result:
    faces = [[html.inline(front), html.inline(back)] for front, back in CARDS[_chapter()]]
    return Result(Custom("cards", {"cards": faces}), T("单击卡片看参考答案。", "Click a card for a model answer."))


@lab("sheet", T("出卷", "Question sheet"), T("给全班出一份练习？", "A sheet for the whole class?"))
def sheet() -> Result:
    each = int_slider("each", T("每种题型几道", "Questions per topic"), 1, 5, 1)
    seed = int_slider("seed", T("试卷编号", "Sheet number"), 1, 999, 1)
    titles: dict[str, Text] = {id: topic.title for id, topic in TOPICS.items()}
    picked = choices("topics", T("题型", "Topics"), titles, list(TOPICS))
    problems = [TOPICS[id].problem(1000 * seed + i) for id in picked for i in range(each)]
    wants_key = hidden("key") == "1"
    content = {
        "title": str(T(f"机器学习练习（第 {seed} 卷）", f"Machine learning practice, sheet {seed}")),
        "questions": "".join(
            f"<article><h3>{n}.</h3>{_posed(problem)}</article>" for n, problem in enumerate(problems, 1)
        ),
        "key": "".join(
            f"<article><h3>{n}. {_key(problem)}</h3>{html.steps(solution(problem.link))}</article>"
            for n, problem in enumerate(problems if wants_key else [], 1)
        ),
    }
    return Result(
        Custom("sheet-of-questions", content),
        T(
            f"共 {len(problems)} 题。题目和答案是两个文件，都可以离线打开、直接打印。",
            f"{len(problems)} questions. The sheet and its key are separate files that open offline and print well.",
        ),
    )
