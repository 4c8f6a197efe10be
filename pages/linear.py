from ui.chapters.linear.imbalance.lab import imbalance
from ui.chapters.linear.lda.lab import lda
from ui.chapters.linear.least_squares.lab import least_squares
from ui.chapters.linear.log_linear import log_linear
from ui.chapters.linear.logistic.lab import logistic
from ui.chapters.linear.multiclass.lab import multiclass
from ui.chapters.linear.multivariate.lab import multivariate

LABS = [least_squares, multivariate, log_linear, logistic, lda, multiclass, imbalance]

if __name__ == "__main__":
    from ui.shell.site import serve

    serve()
