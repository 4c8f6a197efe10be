"""The lab `knn`: who the neighbours are, and what the distance does to them."""

from ui.kit import Preset, Result, T, Term, lab, prose, step, view

from .dimensions_view import dimensions_view
from .views import metric_view, vote_view

DERIVATION = [
    step(
        T(
            "1 近邻出错，就是 x 与它的最近邻 z 类别不同。",
            "1-NN errs when x and its nearest neighbour z differ in class.",
        ),
        r"P(err) = 1 - \sum_{c\in\mathcal Y} P(c\mid\boldsymbol x)P(c\mid\boldsymbol z)",
        eq="10.1",
    ),
    step(
        T("样本足够密时，z 几乎就是 x。", "If the samples are dense enough, z is almost x."),
        r"P(err) \simeq 1 - \sum_{c\in\mathcal Y} P^2(c\mid\boldsymbol x)",
    ),
    step(
        T("求和中只留下贝叶斯最优的类别 c*。", "Keep only the term of the Bayes-optimal class c*."),
        r"\le 1 - P^2(c^*\mid\boldsymbol x) = \left(1 + P(c^*\mid\boldsymbol x)\right)\left(1 - P(c^*\mid\boldsymbol x)\right)",
    ),
    step(
        T(
            "概率不超过 1，所以错误率至多是贝叶斯错误率的两倍。",
            "A probability is at most 1, so the error is at most twice Bayes’s.",
        ),
        r"\le 2\left(1 - P(c^*\mid\boldsymbol x)\right)",
        eq="10.2",
    ),
]


@lab(
    "knn",
    T("k 近邻", "Nearest neighbours"),
    T("谁是近邻，该听几个？", "Who are the neighbours, and how many get a vote?"),
    equations="10.1–10.2, 10.32–10.38",
    equations_at={"10.32–10.34": {"view": "metric"}, "10.35–10.38": {"view": "metric", "metric": "learned"}},
    terms=[
        T("k 近邻", "k-nearest neighbours"),
        Term("懒惰学习", "lazy learning", {"panel": "idea"}),
        Term("维数灾难", "curse of dimensionality", {"view": "dimensions", "panel": "idea"}),
        Term("度量学习", "metric learning", {"view": "metric", "metric": "learned"}),
        Term("马氏距离", "Mahalanobis distance", {"view": "metric"}),
        Term("近邻成分分析", "neighbourhood component analysis", {"view": "metric", "metric": "learned"}),
    ],
    presets=[
        Preset(
            T("k = 1：训练误差为 0，边界破碎", "k = 1: no training error, a ragged boundary"),
            {"example": "overlapping", "k": 1},
            ("图10.1",),
        ),
        Preset(
            T("学来的距离不理会无关的方向", "A learned distance ignores the useless direction"),
            {"view": "metric", "metric": "learned"},
        ),
        Preset(
            T("维数一高，远近就差不多了", "In many dimensions, near is much like far"),
            {"view": "dimensions", "added": 500},
        ),
        Preset(
            T("西瓜数据集 3.0α 上的边界", "The boundary on watermelon 3.0α"),
            {"example": "watermelon_3_alpha", "k": 3, "qx": 0.5, "qy": 0.3},
            ("习题10.1",),
        ),
    ],
    idea=prose(
        "k 近邻是懒惰学习，没有训练过程：来了新样本，才找出最近的 $k$ 个训练样本投票。$k$ 小，边界追着噪声跑；$k$ "
        "大，边界平滑，最后只剩多数类。\n"
        "“最近”取决于距离。马氏距离 "
        r"$(\boldsymbol x_i-\boldsymbol x_j)^\mathrm T\mathbf M(\boldsymbol x_i-\boldsymbol x_j)$（式 "
        r"10.34）相当于先拉伸空间再量欧氏距离，$\mathbf M$ 可以学出来。维数很高时所有距离都差不多，"
        "这正是要降维的原因。",
        "kNN is lazy learning, with no training: given a new sample, it finds the $k$ nearest training samples and "
        "lets them vote. A small $k$ chases noise. A large one smooths the boundary until only the majority is "
        "left.\n"
        "“Nearest” depends on the distance. The Mahalanobis one, "
        r"$(\boldsymbol x_i-\boldsymbol x_j)^\mathrm T\mathbf M(\boldsymbol x_i-\boldsymbol x_j)$ (eq. 10.34), "
        r"stretches the space before measuring, and $\mathbf M$ can be learned. In many dimensions all distances "
        "are much alike (the curse of dimensionality), which is why we reduce them.",
    ),
    derivation=DERIVATION,
)
def knn() -> Result:
    views = {
        "vote": T("近邻与 k", "Neighbours and k"),
        "metric": T("马氏距离", "Mahalanobis"),
        "dimensions": T("维数灾难", "Many dimensions"),
    }
    return {"vote": vote_view, "metric": metric_view, "dimensions": dimensions_view}[view(views)]()
