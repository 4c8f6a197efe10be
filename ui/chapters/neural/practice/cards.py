"""Short-answer questions of chapter 5, each with a model answer."""

from ui.kit import T

CARDS = [
    (
        T("比较标准 BP 与累积 BP。", "Compare standard and accumulated BP."),
        T(
            "标准 BP 每个样例更新一次，更新频繁，不同样例的效果可能互相抵消。累积 BP 读完整个训练集才更新一次，直接最小化累积误差。累积误差下降变慢之后，标准 BP 往往更快，大数据集上尤其如此。",
            "Standard BP updates after every sample, so updates are frequent and may cancel. Accumulated BP updates once per pass, on the total error. Once that error falls slowly, standard BP is often quicker, above all on large data.",
        ),
    ),
    (
        T("如何缓解 BP 网络的过拟合？", "How can a BP network be kept from overfitting?"),
        T(
            "早停：验证误差开始上升就停止，返回验证误差最小时的参数。正则化：在误差中加入权重的平方和，使网络偏好较小的权重、输出更平滑。",
            "Early stopping: stop when the validation error rises, and keep the parameters at its lowest. Regularisation: add the sum of squared weights to the error, so that weights stay small and the output smooth.",
        ),
    ),
    (
        T("有哪些跳出局部极小的办法？", "How can training escape a local minimum?"),
        T(
            "从多组初始值分别训练，取最好的；模拟退火，以一定概率接受更差的解；随机梯度下降，使梯度带有随机性。它们都是启发式的，不保证找到全局最小。",
            "Train from several starts and keep the best; use simulated annealing, which sometimes accepts a worse solution; or use stochastic gradients. All are heuristics, and none guarantees the global minimum.",
        ),
    ),
]
