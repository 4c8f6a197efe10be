from ui.chapters.neural.backprop.lab import backprop
from ui.chapters.neural.mlp.lab import mlp
from ui.chapters.neural.neuron.lab import neuron
from ui.chapters.neural.perceptron.lab import perceptron

LABS = [neuron, perceptron, backprop, mlp]

if __name__ == "__main__":
    from ui.shell.site import serve

    serve()
