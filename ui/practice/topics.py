"""Every kind of calculation, in the book's order. A chapter's are in the file named after it."""

from importlib import import_module
from importlib.util import find_spec

from ui.kit.quiz.problem import Topic
from ui.shell.catalog import CHAPTERS

_MODULES = [import_module(f".{id}", __package__) for id in CHAPTERS if find_spec(f".{id}", __package__)]
TOPICS = {topic.id: topic for module in _MODULES for topic in vars(module).values() if isinstance(topic, Topic)}
