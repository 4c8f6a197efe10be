"""The lab `covering`: learning a table one rule at a time."""

from ui.kit import Preset, Result, T, Term, lab, prose, view

from .foil_view import foil_view
from .prune_view import prune_view
from .search_view import search_view


@lab(
    "covering",
    T("序贯覆盖", "Sequential covering"),
    T("怎样把一张表写成几条“如果…就…”？", "How does a table become a few if-then rules?"),
    equations="15.1–15.3",
    equations_at={"15.3": {"view": "foil"}},
    terms=[
        Term("命题规则", "propositional rule", {"panel": "idea"}),
        Term("默认规则", "default rule", {"panel": "idea"}),
        Term("集束搜索", "beam search", {"panel": "idea"}),
        Term("似然率统计量", "likelihood ratio statistic (LRS)", {"panel": "working"}),
        Term("减错剪枝", "reduced error pruning (REP)", {"view": "prune", "panel": "idea"}),
        Term("一阶规则", "first-order rule", {"view": "foil"}),
        Term("FOIL 增益", "FOIL gain", {"view": "foil"}),
    ],
    presets=[
        Preset(T("集束找到覆盖更多的规则", "A beam finds a wider rule"), {"beam": 2}),
        Preset(T("剪枝：训练变差，验证变好", "Pruning: worse in training, better in validation"), {"view": "prune"}),
        Preset(T("FOIL 偏爱留下正例多的文字", "FOIL favours keeping positives"), {"view": "foil", "step": 1}),
        Preset(T("自顶向下生成一条规则", "Growing a rule top-down"), {}, ("图15.1",), tried=False),
        Preset(T("西瓜数据集 5.0", "Watermelon 5.0"), {"view": "foil"}, ("表15.1",), tried=False),
        Preset(
            T("有缺失值的序贯覆盖", "Covering with missing cells"),
            {"example": "watermelon_2_alpha"},
            ("习题15.4",),
            tried=False,
        ),
    ],
    idea=prose(
        "学一条只覆盖正例的规则，去掉它覆盖的样例，再学下一条，直到没有正例；没被覆盖的按默认规则判为反例。\n"
        r"每条命题规则 $\oplus\leftarrow f_1\wedge\cdots\wedge f_L$ 从空开始，逐个加入文字。"
        "每层只留最好的一个容易陷入局部最优，集束搜索留 $b$ 个（图 15.1）。规则长到全对就会过拟合，"
        "所以再用验证集剪掉多余的文字和规则（减错剪枝）。\n"
        "一阶规则的文字带变量，能表达“X 比 Y 更好”这样的关系。FOIL 同样逐条覆盖，按 FOIL 增益（式 15.3）挑选文字。",
        "Learn a rule that covers only positives, remove the rows it covers, and repeat until no positive is left. "
        "Whatever no rule covers is negative by default.\n"
        r"A propositional rule $\oplus\leftarrow f_1\wedge\cdots\wedge f_L$ starts empty and gains a literal at a "
        "time. Keeping only the best at each level can miss a better rule, so beam search keeps $b$ (figure 15.1). "
        "Rules grown until they are never wrong overfit, so validation rows then prune away literals and rules "
        "(reduced error pruning).\n"
        "A first-order rule has variables, and can say that X is better than Y. FOIL covers in the same way, and "
        "picks each literal by its gain (eq. 15.3).",
    ),
)
def covering() -> Result:
    shown = view(
        {
            "search": T("逐条学习", "Rule by rule"),
            "prune": T("剪枝", "Pruning"),
            "foil": T("一阶规则", "First-order rules"),
        }
    )
    return {"search": search_view, "prune": prune_view, "foil": foil_view}[shown]()
