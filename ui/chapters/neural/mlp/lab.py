"""The lab `mlp`: a multi-layer network, trained and then played back epoch by epoch."""

from ui.kit import Preset, Result, T, Term, lab, prose, view

from .views import all_features_view, errors_view, live_view, seeds_view

NOISY = {"noise": 0.9, "size": 60, "draw": 1, "width": 12, "epochs": 300}


@lab(
    "mlp",
    T("多层网络", "Multi-layer network"),
    T("网络是怎样一轮一轮学出边界的？", "How does a network learn its boundary, epoch by epoch?"),
    equations="5.16–5.17",
    equations_at={"5.17": {"view": "errors", "ridge": True, "panel": "idea"}},
    terms=[
        T("多层前馈神经网络", "multi-layer feedforward network"),
        T("隐层", "hidden layer"),
        Term("早停", "early stopping", {"view": "errors", "early": True}),
        Term("局部极小", "local minimum", {"view": "seeds", "panel": "idea"}),
        Term("随机梯度下降", "stochastic gradient descent", {"optimizer": "sgd", "batch": 1}),
        T("学习率", "learning rate"),
        Term("权重初始化", "weight initialisation", {"start": "zeros", "panel": "idea"}),
        Term("动量", "momentum", {"optimizer": "momentum"}),
        T("Adam", "Adam"),
    ],
    presets=[
        Preset(
            T("学习率太大，损失振荡", "Too large a rate: the loss swings"),
            {"optimizer": "sgd", "rate": 10},
            ("习题5.4",),
        ),
        Preset(
            T("两个神经元围不出一个圈", "Two neurons cannot close a ring"),
            {"example": "circles", "depth": 1, "width": 2, "epochs": 300},
        ),
        Preset(T("大网络记住了噪声", "A large network learns the noise"), NOISY),
        Preset(
            T("两个种子，两个不同的极小", "Two seeds, two different minima"),
            {"view": "seeds", "example": "xor", "depth": 1, "width": 2, "rate": 0.1, "seed": 5},
            ("图5.10",),
        ),
        Preset(
            T("权重全为 0，隐层神经元永远相同", "From all zeros, hidden neurons never differ"),
            {"start": "zeros"},
            tried=False,
        ),
        Preset(T("早停缓解过拟合", "Early stopping against overfitting"), NOISY | {"early": True}, tried=False),
        Preset(
            T("正则化缓解过拟合", "A penalty against overfitting"), NOISY | {"ridge": True}, ("式5.17",), tried=False
        ),
        Preset(
            T("多层前馈神经网络的结构", "A feedforward network with two hidden layers"), {}, ("图5.6",), tried=False
        ),
        Preset(
            T("西瓜数据上，权重与边界随训练的变化", "Weights and boundary as BP trains on watermelons"),
            {"example": "watermelon_3_alpha", "depth": 1, "width": 2, "activation": "sigmoid", "rate": 0.3},
            ("图5.9",),
            tried=False,
        ),
    ],
    idea=prose(
        "第一隐层的每个神经元在平面上画一条柔和的直线，后面各层把它们组合成弯曲的边界。小方块是各神经元的输出；"
        "连线越粗，权重的绝对值越大；蓝为正，橙为负。\n"
        "BP 沿负梯度减小累积误差 $E$（式 5.16）。$E$ 不是凸函数，权重初始化不同，可能停在不同的局部极小。"
        r"网络越大越容易过拟合：可以在验证损失回升时早停，或加上 $\frac\lambda2\sum_i w_i^2$（式 5.17 "
        "的另一种写法）。",
        "In a multi-layer feedforward network, each neuron of the first hidden layer draws one soft line, and "
        "later layers combine the lines into a curved boundary. A small square shows a neuron’s output. A thicker "
        "edge is a larger weight; blue is positive and orange negative.\n"
        "BP lowers the accumulated error $E$ (eq. 5.16) against its gradient. $E$ is not convex, so different "
        "weight initialisations may end in different local minima. A larger network overfits more easily: stop "
        r"early, when the validation loss turns up, or add $\frac\lambda2\sum_i w_i^2$, which is eq. 5.17 rescaled.",
    ),
)
def mlp() -> Result:
    shown = view(
        {
            "boundary": T("分类边界", "Boundary"),
            "errors": T("损失与混淆矩阵", "Loss and confusion"),
            "seeds": T("两个种子", "Seeds"),
            "curve": T("回归", "Regression"),
            "all": T("全部属性", "All features"),
        }
    )
    if shown in ("boundary", "curve"):
        return live_view(regression=shown == "curve")
    return {"errors": errors_view, "seeds": seeds_view, "all": all_features_view}[shown]()
