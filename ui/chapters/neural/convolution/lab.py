"""The lab `convolution`: one small kernel, used all over an image."""

import numpy as np

from algorithms.neural.convolution import WindowSizeError
from ui.kit import Preset, Result, T, Term, Text, explain, lab, note, prose, spell_grid, view
from ui.kit.core.run import current

from .image_view import convolution_view, pooling_view
from .sizes_view import sizes_view

EDGE = {"image": spell_grid(np.tile([1, 1, 1, 0, 0, 0], (6, 1))), "kernel": "1,0,-1;1,0,-1;1,0,-1", "step": 1}


@explain.register
def _(error: WindowSizeError) -> Text:
    window, image = ("×".join(map(str, shape)) for shape in (error.window, error.image))
    return T(
        f"{window} 的窗口放不进 {image} 的输入。请缩小窗口或步长，或增加填充。",
        f"A {window} window does not fit in a {image} input. Shrink the window or the stride, or add padding.",
    )


@lab(
    "convolution",
    T("卷积", "Convolution"),
    T("一个小小的卷积核，怎样看完整张图？", "How does one small kernel read a whole image?"),
    terms=[
        Term("卷积神经网络", "convolutional neural network", {"panel": "idea"}),
        Term("CNN", "CNN", {"panel": "idea"}),
        T("卷积核", "convolution kernel"),
        T("特征映射", "feature map"),
        Term("步长", "stride", {"stride": 2}),
        Term("填充", "padding", {"padding": 1}),
        Term("汇合（池化）", "pooling", {"view": "pool"}),
        Term("权共享", "weight sharing", {"view": "sizes", "panel": "idea"}),
        Term("感受野", "receptive field", {"view": "sizes"}),
        Term("LeNet", "LeNet", {"view": "sizes", "panel": "idea"}),
    ],
    presets=[
        Preset(T("这个核只对竖直的边有反应", "This kernel finds vertical edges"), EDGE),
        Preset(T("3×3 的核填充一圈，尺寸不变", "Padding of 1 keeps the size"), {"padding": 1}),
        Preset(T("权共享省下了多少参数", "What sharing weights saves"), {"view": "sizes"}, ("图5.15",)),
    ],
    idea=prose(
        "在 LeNet 这样的卷积神经网络（CNN）里，卷积层的每个神经元只看输入的一小块，"
        "同一张特征映射上的神经元共用一组权重，即卷积核。这种“权共享”使参数个数与图像大小无关，"
        "同一种模式出现在哪里都能被发现。\n"
        r"边长为 $n$ 的输入，经边长 $k$、步长 $s$、填充 $p$ 的窗口，输出边长是 $\lfloor(n+2p-k)/s\rfloor+1$。"
        "汇合（池化、采样）层取每个窗口的最大值或平均值，缩小特征映射，本身没有参数。",
        "In a CNN such as LeNet, a neuron of a convolutional layer sees one small patch, and all the neurons of a "
        "feature map share one set of weights, the kernel. With this weight sharing, the number of parameters does "
        "not depend on the image’s size, and a pattern is found wherever it lies.\n"
        "A window of side $k$, with stride $s$ and padding $p$, turns a side of $n$ into "
        r"$\lfloor(n+2p-k)/s\rfloor+1$. A pooling layer keeps each window’s maximum or mean. It shrinks the map, "
        "and has no parameters.",
    ),
)
def convolution() -> Result:
    shown = view(
        {
            "convolve": T("卷积", "Convolution"),
            "pool": T("汇合（池化）", "Pooling"),
            "sizes": T("尺寸与参数", "Sizes and parameters"),
        }
    )
    if current.get().own:
        note(T("这个实验不用上传的表", "this lab does not use your table"))
    return {"convolve": convolution_view, "pool": pooling_view, "sizes": sizes_view}[shown]()
