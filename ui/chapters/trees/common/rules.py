"""The tree as if-then rules."""

from functools import partial

from ui.kit import Result, Sheet, T, Text, bold
from ui.kit.core.run import placed
from ui.kit.inputs.download import download

from .grown import Grown
from .growth import growth_working
from .sheets import LazyRows


def premise(grown: Grown, node: int) -> str:
    """The conditions on the way to a node. Cuts on one attribute merge into an interval."""
    tree = grown.model.unpruned_
    parts: dict[tuple[str, int], str] = {}
    limits: dict[int, list[str]] = {}
    for child in tree.lineage(node)[1:]:
        j = int(tree.attribute[tree.parent[child]])
        if not tree.continuous[j]:
            parts["node", child] = grown.condition(child, 1000)
            continue
        limits.setdefault(j, ["", ""])[tree.branch(child)] = grown.cut_text(j, tree.cut[tree.parent[child]])
        (high, low), name = limits[j], grown.name(j)
        parts["attribute", j] = f"{low} < {name} ≤ {high}" if low and high else grown.condition(child, 1000)
    return " ∧ ".join(parts.values()) or str(T("任何样本", "any sample"))


def rules_result(grown: Grown) -> Result:
    tree = grown.tree
    leaves = [node for node in tree.depth_first() if tree.attribute[node] < 0]

    def write(i: int) -> list[object]:
        leaf = leaves[i]
        support = (
            grown.classes.tally(tree.counts[leaf]) if tree.weight[leaf] else T("无，随父结点", "none: as its parent")
        )
        return [i + 1, premise(grown, leaf), grown.classes.legend(tree.label[leaf]), support]

    columns: list[Text] = ["#", T("若", "If"), T("则", "Then"), T("训练样本", "Training samples")]
    count = bold(len(leaves))
    words = T(
        f"从根到叶的每条路径是一条规则，共 {count} 条。它们互不重叠：一个没有缺失值的样本至多符合一条。",
        f"Each path from root to leaf is a rule: {count} in all. They do not overlap, so a complete sample meets one at most.",
    )
    sheet = Sheet(columns, LazyRows(len(leaves), write), T("决策树的规则", "The tree’s rules"))
    with placed("tools"):
        download("rules", T("下载全部规则", "Download all rules"), T("规则", "rules"), sheet.as_frame)
    return Result(sheet, words, partial(growth_working, grown), grown.snippet)
