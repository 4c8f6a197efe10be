"""Concept questions of chapter 14."""

from ui.kit import T
from ui.kit.quiz.concept import Concept
from ui.kit.quiz.problem import Link

CONCEPTS = [
    Concept(
        T(
            "N 个状态、T 个观测，前向算法的计算量是多少？",
            "With N states and T observations, what does the forward algorithm cost?",
        ),
        ["O(N²T)", "O(NT)", "O(Nᵀ)"],
        T("共 NT 个格子，每格对 N 条来路求和。", "There are NT cells, and each adds up N ways in."),
        Link("graphical", "hmm", {"step": 4}),
    ),
    Concept(
        T(
            "每个时刻各取后验概率最大的状态，就是最可能的路径吗？",
            "Do the likeliest states, time by time, make the likeliest path?",
        ),
        [T("不一定", "Not always"), T("一定是", "Always"), T("一定不是", "Never")],
        T(
            "一个状态的后验是许多条路径之和；这样连成的路径甚至可能走不通。",
            "A state’s posterior sums many paths. Those states may not even form a possible path.",
        ),
        Link("graphical", "hmm", {"method": "viterbi"}),
    ),
    Concept(
        T("势函数必须满足什么？", "What must a potential be?"),
        [T("非负", "Not negative"), T("和为 1", "Of sum 1"), T("不超过 1", "At most 1")],
        T("势函数不是概率，规范化由 Z 统一完成。", "It is no probability. Z normalises them all together."),
        Link("graphical", "inference", {"potentials": "x1 x2: 30 5 1 10"}),
    ),
    Concept(
        T("变量消去的次序影响什么？", "What does the order of elimination change?"),
        [T("只影响计算量", "Only the cost"), T("只影响结果", "Only the answer"), T("两者都影响", "Both")],
        T(
            "求和可以任意交换；但先消去邻居多的结点，会产生更大的表。",
            "Sums can be swapped freely, but a node with many neighbours leaves a larger table.",
        ),
        Link("graphical", "inference", {"view": "elimination", "order": "x3"}),
    ),
    Concept(
        T(
            "在 n 个结点的树上求全部边际分布，信念传播要传多少条消息？",
            "How many messages give every marginal on a tree of n nodes?",
        ),
        ["2(n − 1)", "n − 1", "n(n − 1)"],
        T("n − 1 条边，每条边两个方向各一次。", "One each way along each of the n − 1 edges."),
        Link("graphical", "inference", {"view": "messages"}),
    ),
    Concept(
        T(
            "Metropolis-Hastings 的提议被拒绝时，这一步的样本是什么？",
            "When Metropolis-Hastings rejects a proposal, what is that step’s sample?",
        ),
        [T("原来的点", "The old point again"), T("没有样本", "There is none"), T("提议的点", "The proposal")],
        T("正是这些重复，使密度高的地方得到应有的份量。", "Those repeats give dense places their due weight."),
        Link("graphical", "mcmc", {"width": 15}),
    ),
]
