"""The sections of chapter 5, and where each is shown."""

from ui.kit.core.chapter import Section

SECTIONS = [
    Section("5.1", "神经元模型", "Neuron model", "neuron"),
    Section("5.2", "感知机与多层网络", "Perceptron and multi-layer networks", "perceptron"),
    Section("5.3", "误差逆传播算法", "Error back-propagation", "backprop"),
    Section("5.4", "全局最小与局部极小", "Global and local minima", "mlp", {"view": "seeds"}),
    Section("5.5", "其他常见神经网络", "Other common neural networks", "som"),
    Section("5.5.1", "RBF 网络", "RBF network", "perceptron", {"view": "layers", "activation": "rbf"}),
    Section("5.5.2", "ART 网络", "ART network"),
    Section("5.5.3", "SOM 网络", "SOM network", "som"),
    Section("5.5.4", "级联相关网络", "Cascade-correlation network"),
    Section("5.5.5", "Elman 网络", "Elman network"),
    Section("5.5.6", "Boltzmann 机", "Boltzmann machine"),
    Section("5.6", "深度学习", "Deep learning", "convolution"),
]
