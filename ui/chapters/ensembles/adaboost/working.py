"""AdaBoost's rounds by hand, and where its formulas come from."""

import numpy as np

from algorithms.ensembles.adaboost import Round
from ui.kit import Sheet, Step, T, Text, step, sub
from ui.kit.core.numbers import num, tex_factor, tex_num, tex_sum, tidy

from .model import Boost

FULL_ROUNDS = 3  # Beyond these, only the latest is written out.


def round_working(run: Boost, t: int) -> list[Step]:
    m = len(run.rows)
    steps = [step(T("权重从均匀分布开始。", "The weights start equal."), rf"D_1(i) = \frac{{1}}{{{m}}}")]
    if t > FULL_ROUNDS:
        steps.append(step(T("前面各轮的结果如下。", "The earlier rounds gave these."), table=_rounds_sheet(run, t - 1)))
    for number in range(1, t + 1) if t <= FULL_ROUNDS else [t]:
        steps += _one_round(run, number)
    return steps + _combination(run, min(t, len(run.kept)))


def _rule(run: Boost, each: Round) -> Text:
    member, rows = each.member, run.rows
    tree, j = member.tree_, member.tree_.attribute[0]
    answers = [run.mark(member.classes_[k]) for k in tree.label[tree.leaves]]
    if len(set(answers)) == 1:
        return T(f"全部判为 {answers[0]}", f"always {answers[0]}")
    if tree.depth > 1 or not tree.continuous[j]:
        return T(
            f"根结点为 {rows.names[j]}，{len(answers)} 个叶结点", f"{rows.names[j]} at the root, {len(answers)} leaves"
        )
    test = f"{rows.names[j]} ≤ {member.table_.cut_text(j, tree.cut[0]).replace('-', '−')}"
    return T(f"{test} 时为 {answers[0]}，否则为 {answers[1]}", f"{answers[0]} if {test}, else {answers[1]}")


def _one_round(run: Boost, t: int) -> list[Step]:
    now, rows, K = run.tried[t - 1], run.rows, run.class_count
    how = T("取加权错误率最小的树桩", "the stump of least weighted error")
    if now.member.criterion != "error":
        how = T("按加权的基尼指数生成树", "a tree grown by the weighted Gini index")
    e, alpha, z = (tex_num(value, 4) for value in (now.error, now.alpha, now.z))
    terms = [tex_num(weight, 4) for weight in now.before[now.wrong]]
    found = step(
        T(
            f"第 {t} 轮，{how}：{_rule(run, now)}。把它分错的样本的权重加起来。",
            f"Round {t} takes {how}: {_rule(run, now)}. Add up the weights of its mistakes.",
        ),
        rf"\epsilon_{{{t}}} = " + (f"{tex_sum(terms)} = {e}" if len(terms) > 1 else e),
    )
    if t > len(run.kept):
        return [
            found,
            step(
                T(
                    "它不比瞎猜强，α 不是正数：丢弃它，停止。",
                    "It is no better than a guess, and α is not positive: drop it and stop.",
                )
            ),
        ]
    if not now.error:
        text = T(
            "式 8.11 给出 α = ∞。取一个比之前所有 α 之和大 1 的数，预测结果相同。没有错误可以加权，停止。",
            "Eq. 8.11 gives α = ∞. One more than all the earlier α together predicts the same. With no mistakes to "
            "weigh, stop.",
        )
        return [found, step(text, rf"\alpha_{{{t}}} = {alpha}")]
    extra = rf" + \frac12\ln({K} - 1)" * (K > 2)
    table = [
        [id, run.mark(y), "✗" if wrong else "✓", num(before, 4), num(after, 4)]
        for id, y, wrong, before, after in zip(rows.ids.tolist(), rows.y, now.wrong, now.before, now.after)
    ]
    return [
        found,
        step(
            T("由错误率算出它的权重。", "Its error sets its say in the vote."),
            rf"\alpha_{{{t}}} = \frac12\ln\frac{{1 - {e}}}{{{e}}}{extra} = {alpha}",
            eq="8.11",
        ),
        step(
            T(
                "分对的样本权重变小，分错的变大，再除以总和 Z。",
                "Shrink the weights of the hits, raise those of the misses, and divide by their sum Z.",
            ),
            rf"Z_{{{t}}} = (1 - {e})\,e^{{-{alpha}}} + {tex_factor(now.error, 4)}\,e^{{{alpha}}} = {z}",
            rf"D_{{{t + 1}}}(i) = D_{{{t}}}(i)\times\frac{{e^{{\mp{alpha}}}}}{{{z}}}",
            table=Sheet(
                ["#", "y", sub("h", t), sub("D", t), sub("D", t + 1)], table, marked=np.flatnonzero(now.wrong).tolist()
            ),
            eq="8.19",
        ),
    ]


def _combination(run: Boost, t: int) -> list[Step]:
    if not t:
        return []
    rows, answers = run.rows, run.answers(run.rows, t)
    votes, wrong = run.votes(rows, t), np.flatnonzero(answers != rows.y).tolist()
    scores = tidy(votes @ [-1, 1]) if run.two else votes.max(axis=1)
    shape = r"h_{%d}(\boldsymbol x)" if run.two else r"\mathbb I(h_{%d}(\boldsymbol x) = y)"
    terms = tex_sum([rf"{tex_num(alpha, 4)}\,{shape % i}" for i, alpha in enumerate(run.alphas[:t], 1)], 5)
    table = [[id, run.mark(y), num(s), run.mark(k)] for id, y, s, k in zip(rows.ids.tolist(), rows.y, scores, answers)]
    return [
        step(
            T(f"加权投票，分错 {len(wrong)} 个样本。", f"Take the weighted vote. It gets {len(wrong)} wrong."),
            r"H(\boldsymbol x) = " + (r"\mathrm{sign}" if run.two else r"\arg\max_y") + rf"\big({terms}\big)",
            table=Sheet(["#", "y", "Σ αh" if run.two else "max Σ α", "H"], table, marked=wrong),
            eq="8.4",
        )
    ]


def _rounds_sheet(run: Boost, t: int) -> Sheet:
    rows = [
        [i, _rule(run, each), num(each.error, 4), num(each.alpha, 4), num(each.z, 4), num(run.training[i])]
        for i, each in enumerate(run.kept[:t], 1)
    ]
    return Sheet(["t", "h", "ε", "α", "Z", T("集成的训练误差", "Ensemble’s training error")], rows)


def bound_working(run: Boost) -> list[Step]:
    if not (t := len(run.kept)):
        return round_working(run, 1)
    steps = [step(T("各轮的结果如下。", "The rounds gave these."), table=_rounds_sheet(run, t))]
    if run.two:
        factors = tex_sum([tex_factor(each.z) for each in run.kept], sign=r"\times")
        product, exponential = (tex_num(bound[-1]) for bound in run.bounds)
        steps.append(
            step(
                T(
                    "训练误差不超过指数损失，而指数损失就是各轮 Z 的乘积。",
                    "The training error is at most the exponential loss, which is the product of the Z.",
                ),
                rf"{tex_num(run.training[-1])} \le \prod_t Z_t = {factors} = {product}",
                rf"\prod_t Z_t \le \exp\Big(-2\sum_t(0.5-\epsilon_t)^2\Big) = {exponential}",
                eq="8.5",
            )
        )
    return steps


X = r"(\boldsymbol x)"
DERIVATION = [
    step(
        T(
            "目标：用加性模型最小化指数损失。标记 f 和各个 h 都取 ±1。",
            "The aim: an additive model of least exponential loss. The label f and each h are ±1.",
        ),
        rf"H{X} = \sum_{{t=1}}^T\alpha_th_t{X},\qquad \ell_{{\exp}}(H\mid\mathcal D) = \mathbb E_{{\boldsymbol x\sim\mathcal D}}\big[e^{{-f{X}H{X}}}\big]",
        eq="8.4, 8.5",
    ),
    step(
        T(
            "令损失对 H(x) 的偏导为零。解的符号就是后验概率较大的类，所以指数损失可以替代 0/1 损失。",
            "Set its derivative in H(x) to zero. The sign of the solution is the likelier class, so this loss can stand "
            "in for the 0/1 loss.",
        ),
        rf"-e^{{-H}}P(f=1\mid\boldsymbol x) + e^{{H}}P(f=-1\mid\boldsymbol x) = 0\ \Rightarrow\ H{X} = "
        r"\frac12\ln\frac{P(f=1\mid\boldsymbol x)}{P(f=-1\mid\boldsymbol x)}",
        eq="8.6–8.8",
    ),
    step(
        T(
            "第 t 轮固定前面各项。它们留下的因子与新的 α、h 无关，规范化后就是样本的权重。",
            "Round t holds the earlier terms fixed. Their factor does not depend on the new α or h; normalised, it is "
            "the samples’ weights.",
        ),
        rf"e^{{-f(H_{{t-1}}+\alpha h)}} = e^{{-fH_{{t-1}}}}\,e^{{-\alpha fh}},\qquad \mathcal D_t{X}\propto\mathcal D{X}\,e^{{-f{X}H_{{t-1}}{X}}}",
        eq="8.12, 8.15",
    ),
    step(
        T(
            "分对时 fh = 1，分错时 fh = −1。对任何 α > 0，损失都随 ε 增大，所以 h 应最小化加权错误率。",
            "A hit has fh = 1 and a miss fh = −1. For any α > 0 the loss grows with ε, so h should minimise the weighted error.",
        ),
        r"\ell_{\exp}(\alpha_th_t\mid\mathcal D_t) = e^{-\alpha_t}(1-\epsilon_t) + e^{\alpha_t}\epsilon_t",
        eq="8.9, 8.18",
    ),
    step(
        T(
            "令它对 α 的导数为零。ε < 0.5 时 α 才是正数。",
            "Set its derivative in α to zero. α is positive only if ε < 0.5.",
        ),
        r"-e^{-\alpha_t}(1-\epsilon_t) + e^{\alpha_t}\epsilon_t = 0\ \Rightarrow\ \alpha_t = \frac12\ln\frac{1-\epsilon_t}{\epsilon_t}",
        eq="8.10, 8.11",
    ),
    step(
        T(
            "H 多了一项，权重就多乘一个因子。代入 α：分错的除以 2ε，分对的除以 2(1 − ε)，两边各占一半。",
            "One more term in H is one more factor in the weights. With α put in, misses are divided by 2ε and hits by "
            "2(1 − ε), so each side holds half.",
        ),
        rf"\mathcal D_{{t+1}}{X} = \frac{{\mathcal D_t{X}\,e^{{-\alpha_tf{X}h_t{X}}}}}{{Z_t}},\qquad Z_t = 2\sqrt{{\epsilon_t(1-\epsilon_t)}}",
        eq="8.19",
    ),
    step(
        T(
            "分错的样本指数损失至少是 1；把权重的递推展开，平均损失就是各 Z 之积；最后用 1 − u ≤ exp(−u)。",
            "A mistake has a loss of at least 1. Unrolling the update makes the mean loss the product of the Z. Last, "
            "1 − u ≤ exp(−u).",
        ),
        r"E_{\text{train}} \le \frac1m\sum_ie^{-y_iH(\boldsymbol x_i)} = \prod_t\sqrt{1-4(0.5-\epsilon_t)^2} \le "
        r"\exp\Big(-2\sum_t(0.5-\epsilon_t)^2\Big)",
    ),
]
