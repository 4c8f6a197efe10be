"""Multiple-choice questions."""

from ui.kit import Result, T, lab
from ui.kit.core.chapter import chapters
from ui.kit.core.lab import Custom
from ui.kit.core.run import placed
from ui.kit.inputs.controls import button, hidden
from ui.kit.quiz.problem import Link
from ui.kit.solution import html

from .common import attempt, chosen_chapter, opening


@lab("concepts", T("概念题", "Concepts"), T("这些说法，哪个是对的？", "Which of these is true?"))
def concepts() -> Result:
    page = chosen_chapter()
    items, attempts, right = [], [], 0
    only = hidden("only", per=page)  # A mistake comes back alone.
    questions = dict(enumerate(chapters()[page].concepts, 1))
    if alone := {number: each for number, each in questions.items() if str(number) == only}:
        with placed("tools"):
            button(T("本章全部题目", "The whole chapter"), "only", "")
    for number, concept in (alone or questions).items():
        options, answer = concept.shuffled()
        picked = hidden(f"q{number}", per=page)
        right += picked == str(answer)
        verdict = "blank" if not picked else "right" if picked == str(answer) else "wrong"
        again = Link("practice", "concepts", {"chapter": page, "only": number})
        attempts.append(attempt(f"{page} {number}", page, concept.question, again, verdict))
        items.append(
            {
                "key": f"q{number}",
                "html": html.inline(concept.question),
                "options": [html.inline(option) for option in options],
                "picked": picked,
                "answer": str(answer),
                "why": html.inline(concept.why),
                "link": opening(concept.link),
            }
        )
    return Result(
        Custom("quiz", {"items": items, "attempts": attempts}),
        T(f"共 {len(items)} 题，答对 {right} 题。", f"{right} of {len(items)} right."),
    )
