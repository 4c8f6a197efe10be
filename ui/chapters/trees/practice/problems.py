"""Calculations of chapter 4."""

import math
from random import Random

import numpy as np

from algorithms.trees.criteria import Split, entropy, gini
from algorithms.trees.tree import DecisionTree
from ui.kit import Sheet, T, listed, spell_grid
from ui.kit.quiz.problem import Ask, Link, Problem, commas, csv, topic

NATURAL_LOG = T("用了自然对数 ln；信息熵要用 log₂。", "That uses ln; entropy takes log₂.")
COMMON_LOG = T("用了常用对数 lg；信息熵要用 log₂。", "That uses log₁₀; entropy takes log₂.")
UNWEIGHTED = T("各分支没有按样本数加权。", "The branches were not weighted by their sizes.")
LEEWAY = 0.002


def _split(dice: Random) -> Split | None:
    split = Split(np.array([[dice.randint(0, 6), dice.randint(0, 6)] for _ in range(dice.randint(2, 3))]))
    uneven = split.sizes.min() >= 2 and np.ptp(split.sizes) >= 2
    return split if uneven and split.gain > 0.08 and entropy(split.counts).any() else None


def _other_bases(bits: float) -> list[tuple[float, T]]:
    return [(bits * math.log(2), NATURAL_LOG), (bits * math.log10(2), COMMON_LOG)]


def _on_counts(split: Split, wanted: T, asks: list[Ask], criterion: str) -> Problem:
    return Problem(
        T(
            f"属性 a 把样本集 D 分成如下几支。求{wanted}。",
            f"Attribute a splits the set D into these branches. Find {wanted}.",
        ),
        asks,
        Link(
            "trees",
            "split",
            {"view": "branches", "given": "counts", "criterion": criterion, "counts": spell_grid(split.counts)},
        ),
        Sheet(
            [T("分支", "Branch"), T("正例", "Positive"), T("反例", "Negative")],
            [[v, *counts] for v, counts in enumerate(split.counts, 1)],
        ),
    )


@topic("gain", T("信息熵与信息增益", "Entropy and gain"))
def gain(dice: Random) -> Problem | None:
    if (split := _split(dice)) is None:
        return None
    whole = float(entropy(split.class_shares))
    entropy_slips = [
        *_other_bases(whole),
        (-whole, T("漏了前面的负号；熵不会是负数。", "The leading minus is missing; entropy is never negative.")),
        (-np.log2(split.class_shares).sum(), T("每个 log₂p 前面还要乘 p。", "Each log₂p must be multiplied by p.")),
    ]
    gain_slips = [
        *_other_bases(split.gain),
        (whole - entropy(split.counts).mean(), UNWEIGHTED),
        (whole - entropy(split.counts).sum(), UNWEIGHTED),
        (
            whole - split.gain,
            T(
                "这是划分后的加权熵，还要用 Ent(D) 减去它。",
                "That is the weighted entropy after the split. Subtract it from Ent(D).",
            ),
        ),
    ]
    asks = [Ask("Ent(D)", whole, entropy_slips, LEEWAY), Ask("Gain(D, a)", split.gain, gain_slips, LEEWAY)]
    return _on_counts(split, T("信息熵和信息增益", "the entropy and the information gain"), asks, "gain")


@topic("gain-ratio", T("增益率", "Gain ratio"))
def gain_ratio(dice: Random) -> Problem | None:
    if (split := _split(dice)) is None:
        return None
    whole = float(entropy(split.class_shares))
    by_class = T("IV 看的是各分支的大小，与类别无关。", "IV depends on the branches’ sizes, not on the classes.")
    slips = [
        (split.gain, T("这是信息增益，还要除以 IV(a)。", "That is the gain. Divide it by IV(a).")),
        (split.gain / whole, by_class),
        ((whole - entropy(split.counts).mean()) / split.iv, UNWEIGHTED),
    ]
    asks = [
        Ask("IV(a)", split.iv, [*_other_bases(split.iv), (whole, by_class)], LEEWAY),
        Ask("Gain_ratio(D, a)", split.gain_ratio, slips, LEEWAY / min(split.iv, 1) + 0.0005),
    ]
    return _on_counts(split, T("固有值和增益率", "the intrinsic value and the gain ratio"), asks, "gain_ratio")


@topic("gini", T("基尼指数", "Gini index"))
def gini_index(dice: Random) -> Problem | None:
    if (split := _split(dice)) is None:
        return None
    whole = float(gini(split.class_shares))
    purity = T("这是 Σp²；基尼值是 1 减去它。", "That is Σp². The Gini value is 1 minus it.")
    slips = [
        (gini(split.counts).mean(), UNWEIGHTED),
        (gini(split.counts).sum(), UNWEIGHTED),
        (1 - split.gini_index, purity),
        (
            split.gini_fall,
            T(
                "基尼指数就是加权平均本身，不用再拿 Gini(D) 去减。",
                "The index is the weighted mean itself: do not subtract it from Gini(D).",
            ),
        ),
    ]
    asks = [
        Ask("Gini(D)", whole, [(1 - whole, purity)], LEEWAY),
        Ask("Gini_index(D, a)", split.gini_index, slips, LEEWAY),
    ]
    return _on_counts(split, T("基尼值和基尼指数", "the Gini value and the Gini index"), asks, "gini")


@topic("pruning", T("剪枝的判断", "A pruning decision"))
def pruning(dice: Random) -> Problem | None:
    table = np.array([[dice.choice(["清晰", "模糊"]), dice.choice(["是", "否"])] for _ in range(12)])
    train, held = table[:7], table[7:]
    branches = [train[train[:, 0] == value, 1] == "是" for value in ("清晰", "模糊")]
    if any(len(branch) < 2 for branch in branches) or not branches[0].mean() > 0.5 > branches[1].mean():
        return None
    tree = DecisionTree(pruning="pre").fit(train[:, :1], train[:, 1], validation=(held[:, :1], held[:, 1]))
    decision = tree.decisions_[0]
    on_training = T(
        "这是训练集上的精度；剪枝要看验证集。", "That is the training accuracy. Pruning looks at the validation set."
    )
    own_majority = T(
        "叶结点的类别由训练集的多数决定，不是验证集的。",
        "A leaf’s class is the training majority, not the validation one.",
    )
    share, held_share = (np.mean(part[:, 1] == "是") for part in (train, held))
    before_slips = [(max(share, 1 - share), on_training), (max(held_share, 1 - held_share), own_majority)]
    after_slips = [(np.mean((train[:, 0] == "清晰") == (train[:, 1] == "是")), on_training)]
    no_gain = [(0, T("精度没有提高就不划分，持平也一样。", "Without a strict gain there is no split, even on a tie."))]
    ids = range(8, 13)
    return Problem(
        T(
            f"样本 {listed(ids)} 是验证集，其余是训练集。预剪枝时，根结点要不要按纹理划分？",
            f"Samples {listed(ids)} are for validation and the rest for training. Under pre-pruning, does the root split on texture?",
        ),
        [
            Ask(T("划分前的验证精度", "Accuracy before"), decision.before / len(held), before_slips),
            Ask(T("划分后的验证精度", "Accuracy after"), decision.after / len(held), after_slips),
            Ask(
                T("决定", "Decision"),
                int(not decision.accepted),
                no_gain,
                options=[T("划分", "split"), T("不划分", "do not split")],
            ),
        ],
        Link("trees", "prune", {"view": "pre", "table": csv(["纹理", "好瓜"], table), "validation": commas(ids)}),
        Sheet(
            ["编号", "纹理", "好瓜"] * 2,
            [[i + 1, *train[i], *([i + 8, *held[i]] if i < 5 else [""] * 3)] for i in range(7)],
        ),
    )
