"""The lab `distances`: how far apart, or how alike, two samples are."""

from ui.kit import Preset, Result, T, Term, lab, prose, view

from .pair_view import pair_view
from .scale_view import scale_view
from .vdm_view import vdm_view


@lab(
    "distances",
    T("距离", "Distances"),
    T("两个样本有多远？", "How far apart are two samples?"),
    equations="9.14–9.23",
    equations_at={"9.14–9.17": {"panel": "idea"}, "9.21–9.22": {"view": "vdm"}, "9.23": {"view": "scale"}},
    terms=[
        T("闵可夫斯基距离", "Minkowski distance"),
        T("欧氏距离", "Euclidean distance"),
        T("曼哈顿距离", "Manhattan distance"),
        T("切比雪夫距离", "Chebyshev distance"),
        T("余弦相似度", "cosine similarity"),
        T("皮尔逊相关系数", "Pearson correlation"),
        Term("VDM", "value difference metric", {"view": "vdm", "panel": "idea"}),
        Term("加权距离", "weighted distance", {"view": "scale", "panel": "idea"}),
    ],
    presets=[
        Preset(T("p 越大，越只看最大的差", "A large p sees only the largest gap"), {"p": 10}, ("习题9.1",)),
        Preset(T("方向相同：很远，余弦却是 1", "Far apart, yet the cosine is 1"), {"u": "1, 2, 3", "v": "10, 20, 30"}),
        Preset(
            T("0/1 向量的 Jaccard 系数", "Jaccard for vectors of 0s and 1s"),
            {"u": "1, 0, 1, 1, 0, 0", "v": "1, 1, 0, 1, 0, 0"},
        ),
        Preset(T("换个单位，最近邻就变了", "A new unit, a new nearest neighbour"), {"view": "scale", "factor": 100}),
    ],
    idea=prose(
        r"距离度量要非负、同一、对称，并满足直递性（式 9.14–9.17）。闵可夫斯基距离在 $p\ge1$ 时都满足：$p=1$ 是曼哈顿距离，"
        r"$p=2$ 是欧氏距离，$p\to\infty$ 只剩最大的差。余弦只比较方向，皮尔逊先减去均值。"
        "\n"
        r"无序属性不能相减，VDM 改为比较两个取值在各簇中的分布（式 9.21）。缩放一列等于给它加权（式 9.23），所以通常先标准化。",
        "A metric is non-negative, zero only between equals, symmetric, and obeys the triangle inequality (eqs. "
        r"9.14–9.17). Minkowski distance is one for $p\ge1$: Manhattan at $p=1$, Euclidean at $p=2$, and the "
        r"largest gap as $p\to\infty$. The cosine compares only directions, and Pearson first subtracts the means."
        "\n"
        "Unordered values cannot be subtracted, so the value difference metric (VDM) compares how each is spread "
        "over the clusters (eq. 9.21). Rescaling a column is weighting it (eq. 9.23), which is why columns are "
        "usually standardised.",
    ),
)
def distances() -> Result:
    shown = view(
        {
            "pair": T("两个向量", "Two vectors"),
            "vdm": T("无序属性：VDM", "Categories: VDM"),
            "scale": T("缩放一列", "Rescaling"),
        }
    )
    return {"pair": pair_view, "vdm": vdm_view, "scale": scale_view}[shown]()
