from ui.chapters.bayes.em.lab import em
from ui.chapters.bayes.generative.lab import generative
from ui.chapters.bayes.mle.lab import mle
from ui.chapters.bayes.naive.lab import naive
from ui.chapters.bayes.risk.lab import risk
from ui.chapters.bayes.semi_naive.lab import semi_naive

LABS = [risk, mle, naive, generative, semi_naive, em]

if __name__ == "__main__":
    from ui.shell.site import serve

    serve()
