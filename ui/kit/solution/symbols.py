"""The book's notation in TeX, for f-strings: rf"{W}{TR}{X} + b"."""


def vector(name: str) -> str:
    return rf"\boldsymbol {name}"


def matrix(name: str) -> str:
    return rf"\mathbf {name}"


W, X, Y, Z = map(vector, "wxyz")
ALPHA, BETA, MU = map(vector, (r"\alpha", r"\beta", r"\mu"))
SIGMA = vector(r"\Sigma")
TR = r"^\mathrm{T}"
LINEAR = f"{W}{TR}{X}"
EXPECTATION, INDICATOR = r"\mathbb E", r"\mathbb I"
SGN, SIGN = r"\mathrm{sgn}", r"\mathrm{sign}"
ARGMAX, ARGMIN = r"\mathrm{arg\,max}", r"\mathrm{arg\,min}"
