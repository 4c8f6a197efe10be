"""Concept questions of chapter 16."""

from ui.kit import T
from ui.kit.quiz.concept import Concept
from ui.kit.quiz.problem import Link

CONCEPTS = [
    Concept(
        T(
            "两个摇臂，ε = 0.1。ε-贪心选中当前最好摇臂的概率是多少？",
            "Two arms, ε = 0.1. How likely is ε-greedy to take the best so far?",
        ),
        ["0.95", "0.9", "0.1"],
        T("探索时在全部摇臂中选，所以是 1 − ε + ε/2。", "Exploring draws from all the arms, so it is 1 − ε + ε/2."),
        Link("reinforcement", "bandit", {"epsilon": 0.1}),
    ),
    Concept(
        T("温度 τ 很大时，Softmax 接近哪种做法？", "What does Softmax become at a high temperature τ?"),
        [T("仅探索", "Only exploring"), T("仅利用", "Only exploiting"), T("总选最差的", "Always the worst arm")],
        T("Q/τ 都接近 0，各摇臂的概率几乎相等。", "Every Q/τ is near 0, so the arms are about equally likely."),
        Link("reinforcement", "bandit", {"tau": 10}),
    ),
    Concept(
        T("γ = 0 时，状态的最优值是什么？", "With γ = 0, what is a state’s optimal value?"),
        [
            T("下一步期望奖赏的最大值", "The largest expected next reward"),
            "0",
            T("全部奖赏之和", "The sum of all rewards"),
        ],
        T(
            "第一步的奖赏不打折扣，以后的都乘了 0。",
            "The first reward is not discounted, and all later ones are times 0.",
        ),
        Link("reinforcement", "planning", {"gamma": 0}),
    ),
    Concept(
        T(
            "值迭代的值还没收敛时，贪心策略可能已是最优的吗？",
            "Can the greedy policy be optimal before value iteration converges?",
        ),
        [
            T("可能，而且很常见", "Yes, and it often is"),
            T("不可能", "No"),
            T("只在转移确定时可能", "Only if nothing is random"),
        ],
        T(
            "策略只取决于各动作的 Q 谁大，不取决于精确的数值。",
            "A policy needs only the order of the actions’ Q, not their exact values.",
        ),
        Link("reinforcement", "planning", {"step": 2}),
    ),
    Concept(
        T(
            "悬崖行走中保持 ε = 0.1，谁在学习途中得到的奖赏更多？",
            "Along the cliff with ε kept at 0.1, which earns more while learning?",
        ),
        ["Sarsa", T("Q-学习", "Q-learning"), T("一样多", "Neither")],
        T(
            "Q-学习的路更短，但贴着悬崖，一探索就可能掉下去。",
            "Q-learning’s road is shorter, but one exploring step from a fall.",
        ),
        Link("reinforcement", "q-learning", {"epsilon": 0.1}),
    ),
    Concept(
        T("Q-学习执行哪个策略，评估哪个策略？", "Which policy does Q-learning run, and which does it value?"),
        [
            T("执行 ε-贪心，评估贪心", "It runs ε-greedy and values greedy"),
            T("执行贪心，评估 ε-贪心", "It runs greedy and values ε-greedy"),
            T("都是 ε-贪心", "ε-greedy for both"),
        ],
        T("更新用的是 max Q(x′, ·)，与实际选的 a′ 无关。", "Its update uses max Q(x′, ·), whichever a′ is taken."),
        Link("reinforcement", "q-learning", {"view": "update"}),
    ),
]
