from ui.chapters.intro.inductive_bias.lab import inductive_bias
from ui.chapters.intro.version_space.lab import version_space

LABS = [version_space, inductive_bias]

if __name__ == "__main__":
    from ui.shell.site import serve

    serve()
