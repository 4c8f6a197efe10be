"""The worked solutions of the lab `version-space`."""

from decimal import Decimal

from algorithms.intro.hypotheses import ANY, Hypothesis, covers, hypothesis_count
from ui.kit import Sheet, Step, T, step
from ui.kit.core.numbers import tex_sum

from .model import Examples, Survivors, big, remaining, survivors

MOST_STEPS = 20


def kind(positive: bool) -> T:
    return T("正例", "positive") if positive else T("反例", "negative")


def size_working(counts: list[int]) -> list[Step]:
    size = hypothesis_count(counts)
    written = f"= {size}" if size < 10**15 else rf"\approx {Decimal(size):.2e}".replace("e+", r"\times 10^{") + "}"
    factors, sums = (
        tex_sum(terms, 8, r"\times") for terms in ([f"({n}+1)" for n in counts], [str(n + 1) for n in counts])
    )
    return [
        step(
            T(
                "每个属性可取它的任一个值，或通配符 *；再加上“根本没有正例”的假设 ∅。",
                "Each attribute takes one of its values or the wildcard *. Add ∅, the hypothesis that nothing is positive.",
            ),
            rf"|\mathcal H| = \prod_j (n_j + 1) + 1 = {factors} + 1",
            rf"= {sums} + 1 {written}",
        )
    ]


def listing(data: Examples, found: Survivors, melon: Hypothesis | None = None) -> Sheet:
    """The survivors as a table. A wide one keeps only the attributes that some survivor fixes."""
    narrow = len(data.names) <= 6
    used = [j for j in range(len(data.names)) if narrow or any(h[j] != ANY for h in found.listed)] or [0]
    rows = [
        [i, *(h[j] if isinstance(h[j], str) else data.values[j][h[j]] for j in used)]
        + ([kind(covers(h, melon))] if melon else [])
        for i, h in enumerate(found.listed, 1)
    ]
    whole = found.count == len(rows)
    title = T(
        f"版本空间：{big(found.count)} 个假设" + ("" if whole else f"，列出其中 {len(rows)} 个"),
        f"Version space: {big(found.count)} hypotheses" + ("" if whole else f", {len(rows)} of them listed"),
    )
    rest = T("（其余属性都是 *）", " (other attributes are *)") if len(used) < len(data.names) else ""
    vote = [T("投票", "Vote")] if melon else []
    return Sheet(["#", *(data.names[j] for j in used), *vote], rows, f"{title}{rest}")


def strike_working(data: Examples, seen: int) -> list[Step]:
    rows = []
    for i in range(min(seen, MOST_STEPS)):
        specific, left = data.space(i + 1).specific, big(remaining(data, i + 1))
        tightest = "∅" if specific is None else data.spell(specific)
        rows.append([data.ids[i], data.spell(tuple(data.X[i])), kind(data.positive[i]), tightest, left])
    cut = (
        T(f"（只列出前 {MOST_STEPS} 个样例）", f" (The first {MOST_STEPS} examples are shown.)")
        if seen > MOST_STEPS
        else ""
    )
    columns = [
        T("编号", "ID"),
        T("样例", "Example"),
        T("类别", "Class"),
        T("覆盖正例的最特殊假设", "Tightest cover"),
        T("剩余", "Left"),
    ]
    found = survivors(data, seen)
    return [
        *size_working(data.value_counts),
        step(
            T(
                f"逐个看样例：删去不覆盖正例的假设，和覆盖了反例的假设。{cut}",
                f"Take the examples in turn. Strike out whatever misses a positive or covers a negative.{cut}",
            ),
            table=Sheet(columns, rows) if rows else None,
        ),
        step(T("剩下的就是版本空间。", "What is left is the version space."), table=listing(data, found))
        if found.listed
        else step(T("没有假设剩下：版本空间是空集。", "Nothing is left: the version space is empty.")),
    ]


def vote_working(data: Examples, melon: Hypothesis) -> list[Step]:
    text = T(
        f"把新样本 {data.spell(melon)} 交给每个假设：限定的属性全都相符，就判为正例。",
        f"Give the new sample {data.spell(melon)} to each hypothesis. It is positive if every fixed attribute matches.",
    )
    return [*strike_working(data, len(data))[:-1], step(text, table=listing(data, survivors(data, len(data)), melon))]
