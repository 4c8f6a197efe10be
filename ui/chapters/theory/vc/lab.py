"""The lab `vc`: measuring an infinite hypothesis space by what it can label."""

from ui.kit import Preset, Result, T, Term, lab, prose, view

from .growth_view import growth_view
from .model import family_choice
from .point_views import rademacher_view, shatter_view


@lab(
    "vc",
    T("VC 维", "VC dimension"),
    T("假设有无穷多个，怎样衡量它们的本事？", "With infinitely many hypotheses, how is their power measured?"),
    equations="12.21–12.24, 12.28–12.29, 12.36–12.40",
    equations_at={
        "12.23": {"panel": "idea"},
        "12.22, 12.24, 12.28–12.29": {"view": "growth"},
        "12.36–12.40": {"view": "rademacher"},
    },
    terms=[
        Term("对分", "dichotomy", {"panel": "idea"}),
        Term("打散", "shattering", {"m": 3}),
        Term("增长函数", "growth function", {"view": "growth"}),
        Term("Sauer 引理", "Sauer’s lemma", {"view": "growth"}),
        Term("Rademacher 复杂度", "Rademacher complexity", {"view": "rademacher"}),
    ],
    presets=[
        Preset(T("直线能打散三个点", "Lines shatter three points"), {"m": 3}),
        Preset(T("三点共线不行，VC 维仍是 3", "Not three in a row, yet VC is 3"), {"m": 3, "layout": "row"}),
        Preset(T("矩形能打散四个点", "Rectangles shatter four points"), {"family": "rectangles"}),
        Preset(T("直线不能打散四个点", "Lines cannot shatter four points"), {}, ("图12.1",), tried=False),
    ],
    idea=prose(
        r"假设再多，在 $m$ 个点上也只有有限种表现，每种叫一个对分。$2^m$ 种都能实现，就说这些点被打散。"
        r"VC 维是能被打散的最多点数（式 12.23）：存在一组 $d$ 个点能打散，而任何 $d+1$ 个点都不能。"
        "\n"
        r"过了 VC 维，对分数只按多项式增长（式 12.24），于是得到与分布无关的误差界（式 12.29）。"
        "Rademacher 复杂度则看手头这组点：假设空间平均能把随机的标记拟合到什么程度（式 12.40）。",
        r"However many hypotheses there are, they label $m$ points in finitely many ways, each a dichotomy. If all $2^m$ "
        "occur, the points are shattered. The VC dimension is the most points that can be shattered (eq. 12.23): some "
        r"set of $d$ is, and no set of $d+1$."
        "\n"
        "Past it, the dichotomies grow only polynomially (eq. 12.24), which bounds the error under any distribution "
        "(eq. 12.29). Rademacher complexity looks at the points in hand instead: how well, on average, can the hypotheses "
        "fit random labels (eq. 12.40)?",
    ),
)
def vc() -> Result:
    shown = view({"shatter": T("打散", "Shattering"), "growth": T("增长函数", "Growth"), "rademacher": "Rademacher"})
    return {"shatter": shatter_view, "growth": growth_view, "rademacher": rademacher_view}[shown](family_choice())
