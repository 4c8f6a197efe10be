"""The lab `inference`: a Markov field, and two exact ways to its marginals."""

from ui.kit import Preset, Result, T, Term, lab, prose, view

from .elimination_view import elimination_view
from .field_view import field_view
from .messages_view import messages_view


@lab(
    "inference",
    T("随机场与精确推断", "Fields and exact inference"),
    T(
        "不列出整张联合分布表，怎样求一个变量的概率？",
        "How is one variable’s probability found without the whole joint table?",
    ),
    equations="14.2–14.7, 14.12–14.20",
    equations_at={
        "14.2": {"panel": "idea"},
        "14.12–14.18": {"view": "elimination"},
        "14.19–14.20": {"view": "messages"},
    },
    terms=[
        T("马尔可夫随机场", "Markov random field"),
        T("极大团", "maximal clique"),
        T("势函数", "potential"),
        Term("分离集", "separating set", {"query": "x1, x6 | x2=0, x5=1", "panel": "idea"}),
        Term("全局马尔可夫性", "global Markov property", {"query": "x1, x6 | x2=0, x5=1", "panel": "idea"}),
        Term("变量消去", "variable elimination", {"view": "elimination"}),
        Term("信念传播", "belief propagation", {"view": "messages"}),
    ],
    presets=[
        Preset(
            T("切断每条路径，就条件独立", "Cut every path for independence"),
            {"query": "x1, x6 | x2=0, x5=1"},
            ("图14.3",),
        ),
        Preset(
            T("次序不好，中间的表就变大", "A bad order makes larger tables"), {"view": "elimination", "order": "x3"}
        ),
        Preset(T("一来一回，得到全部边际", "In and out gives every marginal"), {"view": "messages"}, ("图14.8",)),
        Preset(T("极大团", "Maximal cliques"), {}, ("图14.2",), tried=False),
        Preset(
            T("C 分离 A 与 B", "C separates A and B"),
            {"edges": "A-C, B-C", "potentials": "A C: 1.5 0.1 0.1 1.5; B C: 0.2 1.3 1.3 0.2", "query": "A, B | C=0"},
            ("图14.4",),
            tried=False,
        ),
        Preset(
            T("变量消去", "Variable elimination"),
            {"view": "elimination", "order": "x1, x2, x4, x3"},
            ("图14.7",),
            tried=False,
        ),
    ],
    idea=prose(
        "马尔可夫随机场的联合分布是各个团上势函数的乘积，再除以 $Z$（式 14.2）。"
        "若已知的结点切断了两组结点之间的每条路径，它们就条件独立：这是全局马尔可夫性，已知的结点叫分离集。\n"
        "求边际分布要对其余变量求和，项数是指数级的。变量消去把求和号尽量往里推，每次只乘含那个变量的因子；"
        "代价取决于次序。在无环的图上，每次求和的结果可以看作传给邻居的消息（式 14.19）。信念传播把消息存起来重用，"
        "每条边来回各一次，就得到所有结点的边际分布。",
        "A Markov field’s joint is the product of potentials on its cliques, over $Z$ (eq. 14.2). If the known "
        "nodes cut every path between two sets, those are conditionally independent: the global Markov property, "
        "with the known nodes as the separating set.\n"
        "A marginal sums over all the other variables: exponentially many terms. Elimination pushes each sum "
        "inwards, and multiplies only the factors that hold its variable; the cost depends on the order. Without "
        "loops, each sum is a message to a neighbour (eq. 14.19). Belief propagation keeps the messages for reuse, "
        "so one each way along every edge gives all the marginals.",
    ),
)
def inference() -> Result:
    shown = view(
        {
            "field": T("团与分离", "Cliques and separation"),
            "elimination": T("变量消去", "Elimination"),
            "messages": T("信念传播", "Belief propagation"),
        }
    )
    return {"field": field_view, "elimination": elimination_view, "messages": messages_view}[shown]()
