"""Short-answer questions of chapter 5, each with a model answer and the experiment that shows it."""

from ui.kit import T
from ui.kit.quiz.concept import Card
from ui.kit.quiz.problem import Link

CARDS = [
    Card(
        T("比较标准 BP 与累积 BP。", "Compare standard and accumulated BP."),
        T(
            "标准 BP 每个样例更新一次，更新频繁，不同样例的效果可能互相抵消。累积 BP 读完整个训练集才更新一次，直接最小化累积误差。累积误差下降变慢之后，标准 BP 往往更快，大数据集上尤其如此。",
            "Standard BP updates after every sample, so updates are frequent and may cancel. Accumulated BP updates once per pass, on the total error. Once that error falls slowly, standard BP is often quicker, above all on large data.",
        ),
        Link("neural", "backprop", {"view": "compare"}),
    ),
    Card(
        T("如何缓解 BP 网络的过拟合？", "How can a BP network be kept from overfitting?"),
        T(
            "早停：验证误差开始上升就停止，返回验证误差最小时的参数。正则化：在误差中加入权重的平方和，使网络偏好较小的权重、输出更平滑。",
            "Early stopping: stop when the validation error rises, and keep the parameters at its lowest. Regularisation: add the sum of squared weights to the error, so that weights stay small and the output smooth.",
        ),
        Link("neural", "mlp", {"noise": 0.9, "size": 60, "draw": 1, "width": 12, "epochs": 300, "early": True}),
    ),
    Card(
        T("有哪些跳出局部极小的办法？", "How can training escape a local minimum?"),
        T(
            "从多组初始值分别训练，取最好的；模拟退火，以一定概率接受更差的解；随机梯度下降，使梯度带有随机性。它们都是启发式的，不保证找到全局最小。",
            "Train from several starts and keep the best; use simulated annealing, which sometimes accepts a worse solution; or use stochastic gradients. All are heuristics, and none guarantees the global minimum.",
        ),
        Link("neural", "mlp", {"view": "seeds", "example": "xor", "depth": 1, "width": 2, "rate": 0.1, "seed": 5}),
    ),
    Card(
        T("感知机为什么解决不了异或？怎样才能解决？", "Why can a perceptron not learn XOR, and what can?"),
        T(
            "感知机只有一层功能神经元，边界是一个超平面；异或不是线性可分的，所以学习过程振荡而不收敛。加一个隐层，先把输入变换到线性可分的空间，两层感知机就能解决。",
            "With one layer of working neurons its boundary is a hyperplane. XOR is not linearly separable, so learning oscillates for ever. A hidden layer first maps the inputs to a space where they are separable, so two layers solve it.",
        ),
        Link("neural", "perceptron", {"view": "xor"}),
    ),
    Card(
        T(
            "为什么激活函数必须是非线性的？为什么不用阶跃函数？",
            "Why must the activation be non-linear, and why not a step?",
        ),
        T(
            "线性函数的复合仍是线性函数，再多的层也只相当于一层。阶跃函数虽是非线性的，却不连续，导数几乎处处为 0，不能做梯度下降。Sigmoid 光滑，且 f′ = f(1 − f)；ReLU 在正半轴不饱和，深层网络更常用。",
            "Linear functions compose to a linear one, so any number of layers would act as one. A step is non-linear, but its slope is zero almost everywhere, which gives descent nothing to follow. The sigmoid is smooth, with f′ = f(1 − f). ReLU does not saturate above zero, and suits deep networks.",
        ),
        Link("neural", "perceptron", {"view": "layers", "activation": "linear"}),
    ),
    Card(
        T("简述 BP 算法。", "Outline back-propagation."),
        T(
            "随机初始化连接权和阈值。对每个样例：前向算出各层的输出；由输出误差算出输出层的梯度项 g；按链式法则把它传回隐层，得到 e；沿负梯度更新，Δw = ηgb，Δv = ηex，阈值的改变量是 −ηg 和 −ηe。重复到满足停止条件。",
            "Start from random weights and thresholds. For each example: compute the outputs forwards; get the output layer’s term g from the error; pass it back by the chain rule for the hidden layer’s e; then step down the gradient, with Δw = ηgb, Δv = ηex, and −ηg and −ηe for the thresholds. Repeat until it is time to stop.",
        ),
        Link("neural", "backprop", {"step": 0}),
    ),
    Card(
        T("学习率太大或太小会怎样？", "What happens if the learning rate is too large, or too small?"),
        T(
            "太大，每步越过谷底，误差振荡甚至发散；太小，收敛很慢。可以先大后小，或用动量、Adam 等方法自动调整每步的大小。",
            "Too large, and each step overshoots the valley, so the error oscillates or diverges. Too small, and it converges slowly. Start large and shrink it, or let momentum or Adam adjust the steps.",
        ),
        Link("neural", "mlp", {"optimizer": "sgd", "rate": 10}),
    ),
    Card(
        T("为什么不能把连接权都初始化成同一个值？", "Why not start all weights at the same value?"),
        T(
            "同一层的神经元会有相同的输出、相同的梯度，更新之后仍然相同，整层只相当于一个神经元。要用较小的随机数打破对称；太大则 Sigmoid 饱和，梯度接近 0。",
            "The neurons of a layer would have the same outputs and gradients, and stay alike after every update, so the layer would act as one neuron. Small random values break the symmetry. Large ones saturate the sigmoid, and the gradient vanishes.",
        ),
        Link("neural", "backprop", {"v": "0.5,0.5;0.5,0.5;0.1,0.1", "w": "0.8,-0.6;0.8,-0.6;0.1,0.1"}),
    ),
    Card(
        T(
            "卷积神经网络为什么参数少？汇合层有什么用？",
            "Why has a convolutional network few parameters, and what is pooling for?",
        ),
        T(
            "每个神经元只连接一小块区域（局部连接），同一个特征映射的神经元共用一个卷积核（权共享），所以参数个数与图像大小无关。汇合层取小窗口的最大值或平均值，缩小特征映射，也使结果对小的平移不敏感。",
            "Each neuron sees a small patch, and those of one feature map share a kernel, so the count does not depend on the image’s size. Pooling takes each small window’s maximum or mean, which shrinks the map and makes it less sensitive to small shifts.",
        ),
        Link("neural", "convolution", {"view": "sizes"}),
    ),
]
