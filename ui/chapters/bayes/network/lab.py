"""The lab `network`: what a graph says about a joint distribution."""

from ui.kit import Preset, Result, T, Term, lab, prose, step, view
from ui.kit.core.run import current

from .graph_view import structure
from .learn_view import learn
from .query_view import query

WET_GRASS = {
    "view": "query",
    "graph": "rain→wet←hose",
    "query": "rain=1 | wet=1, hose=1",
    "p1": "0.2",
    "p2": "0.01;0.9;0.8;0.98",
    "p3": "0.1",
}
DERIVATION = (
    step(
        prose(
            "V 型结构 $a\\to c\\leftarrow b$：$c$ 未知时把它求和消去，$a$ 与 $b$ 边际独立。",
            "In a V-structure $a\\to c\\leftarrow b$, an unobserved $c$ sums away: $a$ and $b$ are independent.",
        ),
        r"P(a,b) = \sum_c P(c\mid a,b)P(a)P(b) = P(a)P(b)",
        eq="7.27",
    ),
    step(
        prose(
            "同父结构 $a\\leftarrow c\\to b$：给定 $c$，则 $a$ 与 $b$ 独立。",
            "With a common parent, $a\\leftarrow c\\to b$, they are independent given $c$.",
        ),
        r"P(a,b\mid c) = \frac{P(c)P(a\mid c)P(b\mid c)}{P(c)} = P(a\mid c)P(b\mid c)",
    ),
    step(
        prose("顺序结构 $a\\to c\\to b$ 也是如此。", "So they are in a chain, $a\\to c\\to b$."),
        r"P(a,b\mid c) = \frac{P(a)P(c\mid a)}{P(c)}P(b\mid c) = P(a\mid c)P(b\mid c)",
    ),
)


@lab(
    "network",
    T("贝叶斯网", "Networks"),
    T("一张图怎样写出联合分布，又怎样回答查询？", "How does a graph hold a joint distribution, and answer queries?"),
    equations="7.26–7.33",
    equations_at={
        "7.28": {"view": "learn", "panel": "idea"},
        "7.29–7.32": {"view": "learn"},
        "7.33": {"view": "query"},
    },
    terms=[
        T("贝叶斯网", "Bayesian network"),
        Term("有向分离", "d-separation", {"panel": "idea"}),
        Term("道德图", "moral graph", {"view": "graph", "given": "x4"}),
        Term("V 型结构", "V-structure", {"view": "graph", "given": "x4", "panel": "derivation"}),
        Term("条件概率表", "conditional probability table", {"view": "query", "node": "x4", "panel": "idea"}),
        Term("吉布斯采样", "Gibbs sampling", {"view": "query"}),
        Term("AIC", "AIC", {"view": "learn", "score": "aic"}),
        Term("BIC", "BIC", {"view": "learn"}),
        Term("最小描述长度", "minimum description length", {"view": "learn", "panel": "idea"}),
    ],
    presets=[
        Preset(
            T("V 型结构：知道孩子，父母就不再独立", "A V-structure: a known child ties its parents"),
            {"view": "graph", "first": "x1", "second": "x2", "given": "x4"},
            ("图7.3", "图7.4"),
        ),
        Preset(T("知道浇过水，下雨的嫌疑就小了", "The hose explains the wet grass away"), WET_GRASS),
        Preset(T("用 BIC 为西瓜学一张网", "Learn a network of melons by BIC"), {"view": "learn"}, ("习题7.9",)),
        Preset(
            T("AIC 罚得轻，留下的边更多", "AIC charges less, and keeps more edges"), {"view": "learn", "score": "aic"}
        ),
        Preset(T("吉布斯采样", "Gibbs sampling"), {"view": "query"}, ("图7.5", "式7.33"), tried=False),
        Preset(T("西瓜问题的一种贝叶斯网", "A network for melons"), {"view": "graph"}, ("图7.2",), tried=False),
    ],
    idea=prose(
        "给定父结点，每个属性与它的非后裔独立，所以联合分布是各结点条件概率表的乘积（式 7.26），"
        "参数比完整的联合表少得多。\n"
        "独立性可以从图上读出（有向分离）：只留下所问结点及其祖先，连接同一孩子的父结点，去掉方向，"
        "再看已知结点是否切断了所有通路。结构未知时，用评分函数权衡似然与参数个数（式 7.28，最小描述长度准则），"
        "逐条边贪心地改。精确推断是 NP 难的，大网络改用吉布斯采样。",
        "In a Bayesian network, given its parents, a variable is independent of its non-descendants. So the joint "
        "distribution is a product of one conditional probability table per node (eq. 7.26), with far fewer "
        "parameters than a full table.\n"
        "To read off independence (d-separation), keep the nodes in question and their ancestors, join parents "
        "that share a child, drop the arrows, and see whether the given nodes cut every path. To learn a graph, "
        "trade likelihood against parameters (eq. 7.28, minimum description length), one edge at a time. Exact "
        "inference is NP-hard, so large networks use Gibbs sampling.",
    ),
    derivation=DERIVATION,
)
def network() -> Result:
    views = {
        "graph": T("结构与独立性", "Independence"),
        "query": T("推断", "Inference"),
        "learn": T("学习", "Learning"),
    }
    shown = view(views, "graph" if current.get().own is None else "learn")
    return {"graph": structure, "query": query, "learn": learn}[shown]()
