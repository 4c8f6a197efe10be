"""The lab `sparse-coding`: what a few non-zeros are good for."""

from ui.kit import Preset, Result, T, Term, lab, prose, view

from .dictionary_view import dictionary_view
from .recovery_view import recovery_view


@lab(
    "sparse-coding",
    T("稀疏表示", "Sparse coding"),
    T("方程比未知数少，还解得出来吗？", "Can fewer equations than unknowns be enough?"),
    equations="11.15–11.23",
    equations_at={"11.15–11.18": {"view": "dictionary"}},
    terms=[
        Term("稀疏表示", "sparse representation", {"panel": "idea"}),
        Term("字典学习", "dictionary learning", {"view": "dictionary"}),
        Term("KSVD", "KSVD", {"view": "dictionary", "panel": "working"}),
        T("压缩感知", "compressed sensing"),
        Term("基寻踪", "basis pursuit", {"panel": "idea"}),
    ],
    presets=[
        Preset(T("测量太少，恢复失败", "Too few measurements: it fails"), {"n": 8}),
        Preset(T("不够稀疏，也会失败", "Not sparse enough: it fails too"), {"sparsity": 16}),
        Preset(
            T("不要求稀疏，就学不出笔画", "Without sparsity, no bars are learned"),
            {"view": "dictionary", "lambda": 0.02},
        ),
    ],
    idea=prose(
        r"很多信号换一组基之后只有少数系数不为 0。这时 $\boldsymbol y=\mathbf A\boldsymbol s$ 虽然欠定，"
        "只要测量足够“随机”、次数是非零元个数的几倍，L1 范数最小的解（式 11.23）就是原信号，这种解法叫基寻踪。"
        "测量再少一点，恢复会突然失败。\n"
        "不知道该用哪组基，就把它学出来：字典学习（式 11.15）轮流做两件事，固定字典求稀疏编码，固定编码改字典。",
        "In the right basis, many signals have few coefficients that are not 0: a sparse representation. Then "
        r"$\boldsymbol y=\mathbf A\boldsymbol s$, though underdetermined, can be solved: given random measurements, "
        "a few times as many as the non-zeros, the solution of least L1 norm (eq. 11.23, basis pursuit) is the "
        "signal. With slightly fewer, recovery fails abruptly.\n"
        "If the basis is unknown, learn it. Dictionary learning (eq. 11.15) takes turns: find sparse codes for the "
        "dictionary, then improve the dictionary for the codes.",
    ),
)
def sparse_coding() -> Result:
    shown = view({"recovery": T("压缩感知", "Compressed sensing"), "dictionary": T("字典学习", "A dictionary")})
    return recovery_view() if shown == "recovery" else dictionary_view()
