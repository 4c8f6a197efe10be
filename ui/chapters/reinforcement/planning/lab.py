"""The lab `planning`: the best policy, when the model is known."""

from ui.kit import Preset, Result, T, Term, lab, prose, step, view

from .grid_views import grid_view, moves_view
from .watering_view import watering_view

DERIVATION = [
    step(
        T("状态的值是折扣累积奖赏的期望。", "A state’s value is the expected sum of discounted rewards."),
        r"V^\pi_\gamma(x) = \mathbb E_\pi\Big[\sum_{t=0}^\infty\gamma^tr_{t+1}\mid x_0 = x\Big]",
        eq="16.5",
    ),
    step(
        T("分出第一步，余下的提出一个 γ。", "Split off the first step, and take one γ out of the rest."),
        r"V^\pi_\gamma(x) = \mathbb E_\pi\Big[r_1 + \gamma\sum_{t=0}^\infty\gamma^tr_{t+2}\mid x_0 = x\Big]",
    ),
    step(
        T(
            "对第一步的动作和去向做全概率展开。由马尔可夫性，余下的期望就是 x′ 的值。",
            "Sum over the first action and where it leads. By the Markov property, what is left is the value of x′.",
        ),
        r"V^\pi_\gamma(x) = \sum_a\pi(x,a)\sum_{x'}P^a_{x\to x'}\big(R^a_{x\to x'} + \gamma V^\pi_\gamma(x')\big)",
        eq="16.8",
    ),
    step(
        T("最优策略把全部概率放在最好的动作上。", "The best policy puts all its weight on the best action."),
        r"V^*_\gamma(x) = \max_a\sum_{x'}P^a_{x\to x'}\big(R^a_{x\to x'} + \gamma V^*_\gamma(x')\big)",
    ),
]


@lab(
    "planning",
    T("值迭代与策略迭代", "Planning"),
    T("知道环境的模型，怎样算出最好的策略？", "Given a model of the world, how is the best policy found?"),
    equations="16.5–16.6, 16.8, 16.10–16.19",
    equations_at={"16.8, 16.17": {"method": "policy"}},
    terms=[
        Term("马尔可夫决策过程", "Markov decision process (MDP)", {"panel": "idea"}),
        Term("有模型学习", "model-based learning", {"panel": "idea"}),
        T("值函数", "value function"),
        Term("贝尔曼等式", "Bellman equation", {"panel": "idea"}),
        Term("折扣累积奖赏", "discounted reward", {"panel": "idea"}),
        Term("策略评估", "policy evaluation", {"method": "policy", "panel": "idea"}),
        Term("策略迭代", "policy iteration", {"method": "policy"}),
        T("值迭代", "value iteration"),
    ],
    presets=[
        Preset(T("策略比值先收敛", "The policy settles before the values"), {"step": 2}, ("图16.9",)),
        Preset(T("奖赏每轮只传一格", "Reward spreads a square a sweep"), {"view": "grid", "step": 2}),
        Preset(T("每步代价太大，宁可跳陷阱", "If steps cost too much, it takes the pit"), {"view": "grid", "cost": -2}),
        Preset(T("给西瓜浇水", "Watering a melon"), {}, ("图16.2",), tried=False),
        Preset(T("策略迭代", "Policy iteration"), {"method": "policy"}, ("图16.8",), tried=False),
        Preset(
            T("评估随机策略", "Evaluating the random policy"), {"method": "policy", "step": 0}, ("图16.7",), tried=False
        ),
    ],
    idea=prose(
        "马尔可夫决策过程已知时，就是有模型学习。状态的值 $V(x)$ 是从它出发所能得到的折扣累积奖赏。"
        r"它等于下一步的奖赏，加上 $\gamma$ 乘以下一个状态的值，再取期望：这就是贝尔曼等式（式 16.8）。"
        "\n"
        "策略迭代交替做两件事：算出当前策略的值，再在每个状态改选值最大的动作（式 16.17），直到策略不变。"
        r"值迭代不等评估做完，每轮直接取最大（式 16.19）。每轮误差至少缩小到 $\gamma$ 倍，所以 $\gamma$ 越接近 1，"
        "看得越远，收敛也越慢。",
        "Model-based learning knows the Markov decision process (MDP). A state’s value $V(x)$ is the discounted "
        r"reward to be had from there on. It is the expected next reward, plus $\gamma$ times the next state’s "
        "value: the Bellman equation (eq. 16.8).\n"
        "Policy iteration takes turns: find the current policy’s values, then switch each state to its best action "
        "(eq. 16.17), until nothing changes. Value iteration does not wait for the evaluation, and takes the "
        r"maximum in every sweep (eq. 16.19). A sweep leaves at most $\gamma$ times the error, so a $\gamma$ near 1 "
        "looks further ahead and converges more slowly.",
    ),
    derivation=DERIVATION,
)
def planning() -> Result:
    views = {
        "watering": T("给西瓜浇水", "Watering"),
        "grid": T("网格世界", "Grid world"),
        "moves": T("动作序列", "A sequence of moves"),
    }
    return {"watering": watering_view, "grid": grid_view, "moves": moves_view}[view(views)]()
