"""The lab `pca`: the directions that keep the most."""

from ui.kit import Preset, Result, T, Term, lab, prose, view

from .components_view import components_view
from .images_view import images_view
from .line_view import line_view
from .working import DERIVATION


@lab(
    "pca",
    T("主成分分析", "PCA"),
    T("往哪个方向投影，丢掉的最少？", "Which direction loses the least?"),
    equations="10.13–10.18",
    equations_at={"10.15": {"panel": "derivation"}, "10.18": {"view": "components"}},
    terms=[
        T("主成分分析", "principal component analysis"),
        Term("最近重构性", "minimum reconstruction error", {"panel": "idea"}),
        Term("最大可分性", "maximum variance", {"panel": "idea"}),
        Term("协方差矩阵", "covariance matrix", {"view": "components", "from": "typed", "panel": "working"}),
        Term("特征值分解", "eigendecomposition", {"view": "components", "from": "typed", "panel": "idea"}),
        Term("重构阈值", "reconstruction threshold", {"view": "components"}),
    ],
    presets=[
        Preset(
            T("方差最大的方向，误差恰好最小", "Most variance is least error"),
            {"example": "five-points", "angle": 45},
            ("图10.4",),
        ),
        Preset(
            T("输入一个矩阵，看手算过程", "Type a matrix and see it worked"),
            {"view": "components", "from": "typed", "d": 1},
            ("图10.5",),
        ),
        Preset(
            T("方差最大的方向未必分得开两类", "Most variance need not part the classes"),
            {"example": "two-bands", "lda": True, "angle": 30},
        ),
        Preset(
            T("前 20 个主成分长什么样", "What the first 20 components look like"),
            {"view": "images", "kept": 20, "show": "components"},
            ("习题10.6",),
        ),
    ],
    idea=prose(
        "把中心化的样本投影到一条直线上。由勾股定理，投影的平方和加上重构误差是定值，"
        "所以“方差最大”（最大可分性）和“误差最小”（最近重构性）是同一件事。\n"
        r"做特征值分解，最好的方向是 $\mathbf X\mathbf X^\mathrm T$ 最大特征值的特征向量（式 10.17），"
        "特征值就是该方向上投影的平方和。保留前 $d'$ 个，误差等于舍去的特征值之和。PCA 不看类别，而且受量纲影响。",
        "Project the centred samples on a line. By Pythagoras, the squared projections and the reconstruction "
        "error have a fixed sum, so maximum variance and minimum reconstruction error are the same aim.\n"
        "An eigendecomposition finds the best direction. It is the leading eigenvector of "
        r"$\mathbf X\mathbf X^\mathrm T$ (eq. 10.17), and its eigenvalue is the sum of squares along it. Keep $d'$ "
        "of them, and the error is the sum of the eigenvalues left out. PCA never looks at the classes, and it "
        "depends on the columns’ units.",
    ),
    derivation=DERIVATION,
)
def pca() -> Result:
    views = {
        "line": T("转动直线", "Turn a line"),
        "components": T("矩阵与主成分", "Matrix and components"),
        "images": T("图像重构", "Images"),
    }
    return {"line": line_view, "components": components_view, "images": images_view}[view(views)]()
