"""The lab `subsets`: which attributes to keep."""

from ui.kit import Preset, Result, T, Term, lab, prose, view

from .compare_view import compare_view
from .relief_view import relief_view
from .search_view import search_view


@lab(
    "subsets",
    T("特征选择", "Selecting features"),
    T("哪些属性值得留下？", "Which attributes are worth keeping?"),
    equations="11.1–11.4",
    equations_at={"11.3–11.4": {"view": "relief"}},
    terms=[
        T("特征选择", "feature selection"),
        T("子集搜索", "subset search"),
        Term("过滤式选择", "filter method", {"view": "relief", "panel": "idea"}),
        Term("Relief", "Relief", {"view": "relief"}),
        Term("包裹式选择", "wrapper method", {"view": "compare", "panel": "idea"}),
        Term("LVW", "Las Vegas Wrapper", {"view": "compare", "panel": "idea"}),
    ],
    presets=[
        Preset(T("样本少时，增益会选中噪声", "On few samples, the gain picks noise"), {"added": 10, "step": "last"}),
        Preset(
            T("异或：单看无用，Relief 却找得到", "XOR: useless alone, yet Relief finds them"),
            {"view": "relief", "example": "xor", "added": 6},
        ),
        Preset(
            T("去掉噪声列，k 近邻才好用", "kNN recovers once the noise is gone"),
            {"view": "compare", "added": 20},
            ("图11.1",),
        ),
        Preset(
            T("西瓜数据集 3.0 上的 Relief", "Relief on watermelon 3.0"), {"view": "relief"}, ("习题11.1",), tried=False
        ),
    ],
    idea=prose(
        r"$d$ 个属性有 $2^d$ 个子集，试不过来。前向、后向搜索每轮只加或减一个，用信息增益（式 11.1）评价；这是贪心的，未必最优。"
        "\n"
        r"过滤式不管后面用什么学习器：Relief 奖励那些与异类近邻差得远、与同类近邻差得近的属性（式 11.3）。"
        r"包裹式直接拿学习器的误差当标准：LVW 随机试子集，更对路，也更费时。选择也是学习，所以只能用训练集来做。",
        "With $d$ attributes there are $2^d$ subsets, too many to try. Forward and backward search add or drop one "
        "a round, judged by the gain (eq. 11.1). They are greedy, and may miss the best.\n"
        "A filter ignores the learner that follows: Relief rewards attributes on which a sample differs from its "
        "near-miss and agrees with its near-hit (eq. 11.3). A wrapper judges by the learner’s own error: the Las "
        "Vegas Wrapper (LVW) tries random subsets, which suits the learner and costs more. Selecting is learning, "
        "so it may see only the training rows.",
    ),
)
def subsets() -> Result:
    views = {
        "search": T("子集搜索", "Search"),
        "relief": T("Relief", "Relief"),
        "compare": T("LVW 与对比", "LVW and all compared"),
    }
    return {"search": search_view, "relief": relief_view, "compare": compare_view}[view(views)]()
