"""Chapter 5: neural networks."""

from ui.kit import T
from ui.kit.core.chapter import Chapter

CHAPTER = Chapter(
    __name__,
    T("神经网络", "Neural networks"),
    ("neuron", "perceptron", "backprop", "mlp", "som", "convolution"),
    number=5,
    short=T("神经网络", "Neural nets"),
    cover="lab=mlp",
)
