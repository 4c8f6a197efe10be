"""One stage of gradient boosting by hand."""

from ui.kit import Sheet, Step, T, step, sub
from ui.kit.core.numbers import num, tex_num, tex_sum, tidy

from .model import Descent


def stage_working(run: Descent, t: int) -> list[Step]:
    rows, stages = run.rows, run.stages(run.rows)
    total = tex_sum([tex_num(y) for y in rows.y])
    steps = [
        step(
            T("平方误差最小的常数是均值。", "The constant of least squared error is the mean."),
            rf"F_0 = \frac{{{total}}}{{{len(rows)}}} = {tex_num(rows.y.mean())}",
        )
    ]
    if t:
        residuals, fitted = rows.y - stages[t - 1], run.growing.outputs(t, rows)[-1]
        numbers = tidy([rows.y, stages[t - 1], residuals, fitted, stages[t]], abs(rows.y).max()).T
        table = [[id, *map(num, line)] for id, line in zip(rows.ids.tolist(), numbers)]
        steps.append(
            step(
                T(
                    f"第 {t} 轮：算出残差 r，用回归树拟合它，每个叶结点输出其中残差的均值；乘上学习率，加进模型。",
                    f"Round {t}: fit a regression tree to the residuals r, so that each leaf gives their mean. Add it, "
                    "times the learning rate.",
                ),
                rf"r = y - F_{{{t - 1}}},\qquad F_{{{t}}} = F_{{{t - 1}}} + {tex_num(run.rate)}\,h_{{{t}}}",
                table=Sheet(["#", "y", sub("F", t - 1), "r", sub("h", t), sub("F", t)], table),
            )
        )
    error = rf"\frac{{1}}{{{len(rows)}}}\sum_i\big(y_i - F_{{{t}}}(\boldsymbol x_i)\big)^2 = {tex_num(run.training[t])}"
    return [*steps, step(T("训练集上的均方误差：", "The mean squared error on the training rows:"), error)]


DERIVATION = [
    step(
        T(
            "把每个训练样本上的预测值看作参数，对它求损失的梯度。",
            "Treat the prediction at each training sample as a parameter, and take the loss’s gradient.",
        ),
        r"L = \sum_i\frac12\big(y_i - F(\boldsymbol x_i)\big)^2,\qquad -\frac{\partial L}{\partial F(\boldsymbol x_i)} = y_i - F(\boldsymbol x_i) = r_i",
    ),
    step(
        T(
            "负梯度只在训练样本上有定义。用一棵树拟合它，才能用于新样本。",
            "It exists only at the training samples. A tree fitted to it carries it to new ones.",
        ),
        r"h_t = \arg\min_h\sum_i\big(r_i - h(\boldsymbol x_i)\big)^2,\qquad F_t = F_{t-1} + \nu h_t",
    ),
    step(
        T(
            "叶结点输出残差的均值，所以 Σrh = Σh²。于是只要 0 < ν < 2，训练误差就不会上升。",
            "A leaf gives its residuals’ mean, so Σrh = Σh². Then for 0 < ν < 2 the training error cannot rise.",
        ),
        r"\sum_i\big(r_i - \nu h_t(\boldsymbol x_i)\big)^2 = \sum_ir_i^2 - \nu(2-\nu)\sum_ih_t(\boldsymbol x_i)^2",
    ),
]
