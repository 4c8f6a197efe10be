from ui.chapters.evaluation.arena.lab import arena
from ui.chapters.evaluation.bias_variance.lab import bias_variance
from ui.chapters.evaluation.compare.lab import compare
from ui.chapters.evaluation.confusion.lab import confusion
from ui.chapters.evaluation.overfitting.lab import overfitting
from ui.chapters.evaluation.roc.lab import roc
from ui.chapters.evaluation.splits.lab import splits

LABS = [overfitting, splits, confusion, roc, compare, bias_variance, arena]

if __name__ == "__main__":
    from ui.shell.site import serve

    serve()
