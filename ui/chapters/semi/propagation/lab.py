"""The lab `propagation`: labels flowing along a graph's edges."""

from ui.kit import Preset, Result, T, Term, lab, prose, view

from .views import spread_view, typed_view
from .working import DERIVATION


@lab(
    "propagation",
    T("标记传播", "Label propagation"),
    T("几个标记，怎样传遍整张图？", "How do a few labels spread over a graph?"),
    equations="13.11–13.21",
    equations_at={
        "13.11": {"panel": "idea"},
        "13.13, 13.16": {"view": "typed", "panel": "derivation"},
        "13.12, 13.14–13.15, 13.17": {"view": "typed"},
    },
    terms=[
        Term("图半监督学习", "graph-based semi-supervised learning", {"panel": "idea"}),
        T("标记传播", "label propagation"),
        Term("流形假设", "manifold assumption", {"panel": "idea"}),
        Term("亲和矩阵", "affinity matrix", {"view": "typed", "panel": "idea"}),
    ],
    presets=[
        Preset(T("每类一个标记就够了", "One label for each class is enough"), {"hide": 0.99}, ("图13.5",)),
        Preset(T("σ 太大，标记越过空隙", "With σ too large, labels jump the gap"), {"hide": 0.99, "sigma": 0.6}),
        Preset(T("手算五个结点", "Five nodes by hand"), {"view": "typed"}),
    ],
    idea=prose(
        "在图半监督学习里，每个样本是一个结点，越近的样本之间边越重（式 13.11）。标记像颜色一样沿着边扩散，"
        "所以它顺着数据的形状走，而不是走直线（流形假设）。\n"
        r"固定已知标记，每个未标记结点最终等于邻居的加权平均（式 13.17）。式 13.19 则每步保留 $1-\alpha$ "
        r"的初始标记，收敛到式 13.20。代价是 $m\times m$ 的矩阵，而且来了新样本就得重新建图。",
        "In graph-based semi-supervised learning, each sample is a node, and nearer samples have heavier edges "
        "(eq. 13.11). Labels seep along the edges like dye, so they follow the data’s shape and not straight lines "
        "(the manifold assumption).\n"
        "With the known labels fixed, each other node ends as its neighbours’ weighted mean (eq. 13.17). Eq. 13.19 "
        r"instead keeps a share $1-\alpha$ of the first labels in each step, and converges to eq. 13.20. The price "
        r"is an $m\times m$ matrix, and a new graph for every new sample.",
    ),
    derivation=DERIVATION,
)
def propagation() -> Result:
    shown = view({"spread": T("在数据上传播", "Over a table"), "typed": T("手算一张小图", "A small graph by hand")})
    return spread_view() if shown == "spread" else typed_view()
