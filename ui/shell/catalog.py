"""The site's pages. A chapter's code is imported only when it is needed."""

from functools import cache
from importlib import import_module
from pathlib import Path

from ui.kit.core.chapter import Chapter
from ui.kit.core.text import T

NAME = T("西瓜书实验室", "Watermelon Lab")
PAGES = Path(__file__).parents[2] / "pages"
CHAPTERS = {
    "intro": T("第 1 章 绪论", "1 Introduction"),
    "evaluation": T("第 2 章 模型评估与选择", "2 Model evaluation"),
    "linear": T("第 3 章 线性模型", "3 Linear models"),
    "trees": T("第 4 章 决策树", "4 Decision trees"),
    "neural": T("第 5 章 神经网络", "5 Neural networks"),
    "svm": T("第 6 章 支持向量机", "6 Support vector machines"),
    "bayes": T("第 7 章 贝叶斯分类器", "7 Bayes classifiers"),
}
LAB_PAGES = CHAPTERS | {"practice": T("练习", "Practice"), "data": T("数据", "Data")}
TITLES = LAB_PAGES | {"notes": T("笔记", "Notes")}


@cache
def chapter(id: str) -> Chapter:
    return Chapter(id, tuple(import_module(f"pages.{id}").LABS))
