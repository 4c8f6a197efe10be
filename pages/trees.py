from ui.chapters.trees.continuous.lab import continuous
from ui.chapters.trees.grow import grow
from ui.chapters.trees.missing.lab import missing
from ui.chapters.trees.prune.lab import prune
from ui.chapters.trees.split import split

LABS = [split, grow, prune, continuous, missing]

if __name__ == "__main__":
    from ui.shell.site import serve

    serve()
