"""The lab `q-learning`: on-policy against off-policy."""

from ui.kit import Preset, Result, T, Term, lab, prose, slider, view

from .cliff_view import cliff_view
from .update_view import update_view


@lab(
    "q-learning",
    T("Sarsa 与 Q-学习", "Sarsa and Q-learning"),
    T("只差一项的两个算法，为什么走不同的路？", "Why do two methods, one term apart, take different roads?"),
    equations="16.20, 16.29–16.31",
    equations_at={"16.29–16.31": {"view": "update"}},
    terms=[
        Term("免模型学习", "model-free learning", {"panel": "idea"}),
        Term("时序差分学习", "temporal-difference learning", {"panel": "idea"}),
        Term("同策略", "on-policy", {"panel": "idea"}),
        Term("异策略", "off-policy", {"panel": "idea"}),
        T("悬崖行走", "cliff walking"),
    ],
    presets=[
        Preset(
            T("探索越多，Q-学习摔得越惨", "More exploring, more falls for Q-learning"),
            {"epsilon": 0.3},
            ("图16.12", "图16.13"),
        ),
        Preset(T("不探索，两者就一样", "Without exploring they are the same"), {"epsilon": 0}),
        Preset(T("a′ 是贪心动作时，更新相同", "A greedy a′ gives the same update"), {"view": "update", "taken": 1}),
    ],
    idea=prose(
        "免模型学习不知道转移概率，就用走过的每一步来学：把 $Q(x,a)$ 朝“这一步的奖赏加下一步的估计”挪动 "
        r"$\alpha$（式 16.31），这就是时序差分学习。"
        "\n"
        r"两个算法都按 $\epsilon$-贪心行动，差别只在“下一步”。Sarsa 用实际要执行的 $a'$，"
        r"评估的就是正在执行的策略（同策略），它知道自己会失足，于是远离悬崖。Q-学习用 $\max Q(x',\cdot)$，"
        "评估的是贪心策略（异策略），于是学到最短的路，却在学习途中常常摔下去。",
        "Model-free learning has no transition chances, and learns from each step taken: move $Q(x,a)$ a share "
        r"$\alpha$ of the way to this step’s reward plus the estimate for the next (eq. 16.31). This is "
        "temporal-difference learning.\n"
        r"Both methods act $\epsilon$-greedily, and differ only in that estimate. Sarsa uses the $a'$ that it will "
        "take, so it values the policy it runs (on-policy). It knows that it stumbles, and keeps away from the "
        r"cliff. Q-learning uses $\max Q(x',\cdot)$, so it values the greedy policy (off-policy). It learns the "
        "shortest road, and often falls while learning it.",
    ),
)
def q_learning() -> Result:
    shown = view({"cliff": T("悬崖行走", "Along a cliff"), "update": T("一次更新", "One update")})
    walking = shown == "cliff"
    alpha = slider(
        "alpha", T("步长 α", "Step size α"), 0.05, 1, 0.2 if walking else 0.5, step=0.05, limits=(0.01, 1), per=shown
    )
    least, usual = (0.7, 1) if walking else (0.5, 0.9)  # With less, Sarsa wanders until most episodes are cut off.
    gamma = slider("gamma", T("折扣 γ", "Discount γ"), least, 1, usual, step=0.01, limits=(0, 1), per=shown)
    return (cliff_view if walking else update_view)(alpha, gamma)
