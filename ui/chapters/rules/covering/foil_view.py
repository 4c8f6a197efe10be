"""FOIL on watermelon 5.0, literal by literal."""

from functools import partial

from algorithms.rules import foil
from algorithms.rules.first_order import Atom, Choice, foil_gain
from datasets import load
from ui.kit import Figure, Result, Sheet, Snippet, Step, T, bold, cached, choice, note, sentences, step, stepper, switch
from ui.kit.core.numbers import num, tex_num
from ui.kit.core.run import current
from ui.kit.draw.theme import BLUE, GREEN, tint

HEAD, DRAWN = "更好", 12
FACTS = load("watermelon_5").to_numpy()
RELATIONS = [relation for relation in dict.fromkeys(FACTS[:, 0]) if not relation.endswith(HEAD)]


@cached
def _learn(negation: bool, first: str | None) -> list[Choice]:
    return foil(FACTS, HEAD, negation, first)


def foil_view() -> Result:
    options: dict[str, T | str] = {"best": T("增益最大的", "The one of most gain")} | {
        str(i): name for i, name in enumerate(RELATIONS, 1)
    }
    picked = choice("first", T("第一个文字", "First literal"), options, titled=False)
    negation, first = (
        switch("negation", T("允许否定文字", "Allow negated literals")),
        None if picked == "best" else RELATIONS[int(picked) - 1],
    )
    current.get().captions.append(T("西瓜数据集 5.0", "Watermelon 5.0"))
    note(T("只考虑关于 X、Y 的文字，不引入新变量", "only literals about X and Y are tried, with no new variable"))
    choices = _learn(negation, first)
    t = stepper(len(choices), first=True, fps=0.7)
    now, (positive, negative) = choices[t], choices[t].counts[choices[t].body[-1]]
    atom, gain = bold(now.body[-1]), bold(num(foil_gain((positive, negative), now.before)))
    words = T(
        f"规则原来覆盖 {now.before[0]} 正 {now.before[1]} 反；加入 {atom} 后是 {positive} 正 {negative} 反，FOIL 增益 {gain}。",
        f"Adding {atom} takes the positives covered from {now.before[0]} to {positive}, and the negatives from "
        f"{now.before[1]} to {negative}: a FOIL gain of {gain}.",
    )
    left = next(each.before[0] for each in choices if each.rule == now.rule) - positive
    stuck = T(
        f"还剩 {left} 个正例，没有文字能把它们与反例分开。",
        f"No literal parts the last {left} positives from the negatives.",
    )
    rules = {each.rule: each for each in choices[: t + 1]}
    rows = [[" ∧ ".join(map(str, each.body)), *each.counts[each.body[-1]]] for each in rules.values()]
    sheet = Sheet([T("规则体", "body"), "+", "−"], rows, f"{Atom(HEAD)} ←", [now.rule], width=0.55)
    lines = f"""
        choices = foil(facts, {HEAD!r}, negation={negation}, first={first!r})
        result = [str(choice.body[-1]) for choice in choices]  # choice.rule says whose it is
    """
    code = partial(Snippet, [foil], lines, {"facts": FACTS}, [str(each.body[-1]) for each in choices], foil)
    return Result(
        [_figure(now), sheet],
        sentences(words, stuck if left and now is choices[-1] else ""),
        partial(_working, now),
        code,
    )


def _ranked(now: Choice) -> dict[Atom, float]:
    """The chosen literal first, and then those that keep a positive, by gain."""
    gains = {atom: foil_gain(count, now.before) for atom, count in now.counts.items() if count[0]}
    return dict(sorted(gains.items(), key=lambda pair: (pair[0] != now.body[-1], -pair[1])))


def _figure(now: Choice) -> Figure:
    gains = _ranked(now)
    if len(gains) > DRAWN:
        note(T(f"图中只画前 {DRAWN} 个文字", f"the best {DRAWN} literals are drawn"))
    atoms, values = list(gains)[:DRAWN], list(gains.values())[:DRAWN]
    names = ["{}   {}+ {}−".format(atom, *now.counts[atom]) for atom in atoms]
    colors = [GREEN, *[tint(BLUE, 0.5)] * (len(atoms) - 1)]
    figure = Figure(T("下一个文字选哪个", "Which literal comes next"), T("FOIL 增益", "FOIL gain"), "")
    figure.bars(
        names, values, color=colors, horizontal=True, text=[num(value, 2) for value in values], hoverinfo="skip"
    )
    room = 0.32 * (max(values) - min(*values, 0))
    return figure.axes(dict(range=[min(*values, 0) - room * (min(values) < 0), max(values) + room]))


def _working(now: Choice) -> list[Step]:
    gains, (m, n) = _ranked(now), now.before
    chosen = now.body[-1]
    p, q = now.counts[chosen]
    rows = [[str(atom), *now.counts[atom], num(gain, 4)] for atom, gain in gains.items()]
    return [
        step(
            T(
                "数出加入每个文字后覆盖的正例和反例。不覆盖正例的不列出。",
                "Count the positives and negatives covered with each literal added. Those that cover no positive are left out.",
            ),
            table=Sheet([T("文字", "literal"), "+", "−", T("增益", "gain")], rows, marked=[0]),
        ),
        step(
            T(
                f"以 {chosen} 为例：正例比例的对数提高了多少，再乘以留下的正例数。",
                f"For {chosen}: the rise in the log of the positives’ share, times the positives kept.",
            ),
            r"\mathrm{F\_Gain} = \hat m_+\left(\log_2\frac{\hat m_+}{\hat m_+ + \hat m_-} - \log_2\frac{m_+}{m_+ + m_-}\right)",
            rf"= {p}\left(\log_2\frac{{{p}}}{{{p + q}}} - \log_2\frac{{{m}}}{{{m + n}}}\right) = {tex_num(gains[chosen], 4)}",
            eq="15.3",
        ),
    ]
