"""Opening a lab as a reader would, and reading what it shows."""

import re

import numpy as np

from tests.support.harness import check, run, sentence
from ui.kit.core.text import plain


def english(lab, own=None, **settings):
    return run(lab, settings, own, "en")


def said(lab, settings=(), own=None, **more):
    """The English sentence, once the outcome has passed `check`."""
    outcome = english(lab, own, **dict(settings), **more)
    check(lab, outcome)
    return sentence(outcome)


def preset(lab, words):
    """The settings of the one preset that has these words in its English label, or cites them."""
    (found,) = (each for each in lab.presets if words in each.label.en or words in each.refs)
    return found.settings


def tried(lab, words, **changes):
    return english(lab, **{**preset(lab, words), **changes})


def nth_tried(lab, number):
    """A preset by its place, in Chinese."""
    return run(lab, lab.presets[number].settings)


def result(outcome):
    """What the snippet computes."""
    return np.array(outcome.result.code().result)


def numbers(text):
    return [float(found) for found in re.findall(r"-?\d+(?:\.\d+)?", text.replace("−", "-"))]


def decimals(text):
    """The numbers that are written with a point."""
    return numbers(" ".join(re.findall(r"−?\d+\.\d+", text)))


def warnings(outcome):
    return " ".join(map(plain, outcome.run.warnings))


def traces(outcome, figure=0):
    return {plain(each.get("name", "")): each for each in outcome.result.shown[figure].traces}


def trace(outcome, name, figure=0):
    (found,) = (each for each in outcome.result.shown[figure].traces if plain(each.get("name", "")) == name)
    return found
