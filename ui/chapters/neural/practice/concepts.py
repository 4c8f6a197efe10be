"""Concept questions of chapter 5."""

from ui.kit import T
from ui.kit.quiz.concept import Concept
from ui.kit.quiz.problem import Link

CONCEPTS = [
    Concept(
        T("单层感知机能学会异或吗？", "Can one perceptron learn XOR?"),
        [
            T("不能", "No"),
            T("能，只要学习率够小", "Yes, with a small enough rate"),
            T("能，只要训练够久", "Yes, given long enough"),
        ],
        T(
            "异或不是线性可分的，权重会一直振荡；加一个隐层就可以。",
            "XOR is not linearly separable, so the weights swing for ever. One hidden layer solves it.",
        ),
        Link("neural", "perceptron", {"view": "xor"}),
    ),
    Concept(
        T("感知机遇到预测正确的样例时会怎样？", "What does the perceptron do on a sample that it gets right?"),
        [T("权重不变", "Nothing"), T("权重增大", "It raises the weights"), T("权重减小", "It lowers the weights")],
        T("更新量与 y − ŷ 成正比，预测正确时为 0。", "The update is proportional to y − ŷ, which is then 0."),
        Link("neural", "perceptron", {"visits": True, "step": 22}),
    ),
    Concept(
        T(
            "BP 计算隐层的梯度项时，用的是哪一组输出层权重？",
            "Which output weights does BP use for the hidden layer’s gradient terms?",
        ),
        [T("更新之前的", "Those from before the update"), T("更新之后的", "Those from after it")],
        T(
            "所有梯度都在同一组参数处计算，然后才一起更新。",
            "All gradients are taken at the same parameters, and only then is anything updated.",
        ),
        Link("neural", "backprop", {"step": 7}),
    ),
    Concept(
        T("学习率越大，训练一定越快吗？", "Does a larger learning rate always train faster?"),
        [T("不一定，太大会振荡或发散", "No, too large a rate swings or diverges"), T("一定", "Yes")],
        T("步子太大会越过谷底，误差反而上升。", "Too long a step overshoots the valley, and the error rises."),
        Link("neural", "mlp", {"optimizer": "sgd", "rate": 10}),
    ),
    Concept(
        T("只改变初始权重，训练结果会变吗？", "Can changing only the initial weights change the result?"),
        [
            T("会，可能落入不同的局部极小", "Yes, it may end in another local minimum"),
            T("不会，最优解是唯一的", "No, the optimum is unique"),
        ],
        T(
            "误差曲面不是凸的，所以常用多组初始值各训练一次。",
            "The error surface is not convex, which is why several starts are tried.",
        ),
        Link("neural", "mlp", {"view": "seeds", "example": "xor", "depth": 1, "width": 2, "rate": 0.1, "seed": 1}),
    ),
]
