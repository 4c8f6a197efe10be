"""An exam's typed losses and probabilities, and the decision for that one sample."""

from functools import partial

from algorithms.bayes.risk import conditional_risk
from algorithms.core.base import Array
from algorithms.core.log_space import log, normalise
from ui.kit import Notice, Result, T, bold, number_list, quoted
from ui.kit.core.numbers import num

from ..common.scores import MOST_TYPED_CLASSES, Classes, check_distribution, class_label
from .decisions import decisions, loss_matrix
from .figures import bar_figures
from .working import point_working


def _shares(key: str, label: T, default: str, length: tuple[int, int]) -> Array:
    values = number_list(key, label, default, length=length)
    if values.min() < 0:
        raise Notice(
            T(f"{quoted(label)}里有负数，请改成 ≥ 0 的数。", f"{quoted(label)} cannot hold a negative number.")
        )
    return values


def at_point(given: str) -> Result:
    sizes, joint = (2, MOST_TYPED_CLASSES), None
    if given == "posteriors":
        posterior = _shares("posteriors", T("后验 P(c | x)", "Posteriors P(c | x)"), "0.5, 0.3, 0.2", sizes)
        check_distribution(posterior, T("后验概率", "posteriors"))
    else:
        priors = _shares("priors", T("先验 P(c)", "Priors P(c)"), "0.9, 0.1", sizes)
        likelihoods = _shares("likelihoods", T("似然 P(x | c)", "Likelihoods P(x | c)"), "0.2, 0.4", (len(priors),) * 2)
        check_distribution(priors, T("先验概率", "priors"))
        if not (priors * likelihoods).any():
            raise Notice(
                T(
                    "每个类的 P(c)P(x | c) 都是 0，这个样本不可能出现，后验概率没有定义。请让至少一个类的两项都大于 0。",
                    "P(c)P(x | c) is 0 for every class, so this sample cannot occur and has no posterior. "
                    "Make both positive for at least one class.",
                )
            )
        joint, posterior = (priors, likelihoods), normalise(log(priors) + log(likelihoods))
    count = len(posterior)
    names = [class_label(c) for c in range(count)]
    loss = loss_matrix(names, per=str(count))
    classes, risks = Classes.numbered(count), conditional_risk(loss, posterior)
    likeliest, safest = int(posterior.argmax()), int(risks.argmin())
    share, least, decision = (
        num(posterior[likeliest], 4),
        bold(num(risks[safest], 4)),
        decisions(classes, loss).decision(-risks),
    )
    words = T(
        f"后验概率最大的是 {names[likeliest]}（{share}）；条件风险最小为 {least}，{decision}。",
        f"The likeliest class is {names[likeliest]} ({share}). The least conditional risk is {least}: {decision}.",
    )
    return Result(
        bar_figures(classes, decisions(classes, loss), posterior, risks),
        words,
        partial(point_working, classes, loss, posterior, joint),
    )
