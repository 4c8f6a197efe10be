"""Multiple-choice questions."""

from ui.kit import Result, T, lab
from ui.kit.core.chapter import chapters
from ui.kit.core.lab import Custom
from ui.kit.inputs.controls import hidden
from ui.kit.solution import html

from .common import chosen_chapter, opening


@lab("concepts", T("概念题", "Concepts"), T("这些说法，哪个是对的？", "Which of these is true?"))
def concepts() -> Result:
    page = chosen_chapter()
    items, right = [], 0
    for number, concept in enumerate(chapters()[page].concepts, 1):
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
                "link": opening(concept.link),
            }
        )
    return Result(
        Custom("quiz", {"items": items}),
        T(f"本章 {len(items)} 题，答对 {right} 题。", f"{right} of this chapter’s {len(items)} right."),
    )
