from ui.chapters.svm.dual.lab import dual
from ui.chapters.svm.kernels.lab import kernels
from ui.chapters.svm.losses.lab import losses
from ui.chapters.svm.margin.lab import margin
from ui.chapters.svm.svr.lab import svr

LABS = [margin, dual, kernels, losses, svr]

if __name__ == "__main__":
    from ui.shell.site import serve

    serve()
