"""The sections of chapter 16, and where each is shown."""

from ui.kit.core.chapter import Section

SECTIONS = [
    Section("16.1", "任务与奖赏", "Tasks and rewards", "planning"),
    Section("16.2", "K-摇臂赌博机", "K-armed bandit", "bandit"),
    Section("16.2.1", "探索与利用", "Exploration and exploitation", "bandit"),
    Section("16.2.2", "ε-贪心", "ε-greedy", "bandit"),
    Section("16.2.3", "Softmax", "Softmax", "bandit"),
    Section("16.3", "有模型学习", "Model-based learning", "planning"),
    Section("16.3.1", "策略评估", "Policy evaluation", "planning", {"method": "policy"}),
    Section("16.3.2", "策略改进", "Policy improvement", "planning", {"method": "policy"}),
    Section("16.3.3", "策略迭代与值迭代", "Policy iteration and value iteration", "planning"),
    Section("16.4", "免模型学习", "Model-free learning", "q-learning"),
    Section("16.4.1", "蒙特卡罗强化学习", "Monte Carlo reinforcement learning"),
    Section("16.4.2", "时序差分学习", "Temporal-difference learning", "q-learning"),
    Section("16.5", "值函数近似", "Value function approximation"),
    Section("16.6", "模仿学习", "Imitation learning"),
    Section("16.6.1", "直接模仿学习", "Direct imitation learning"),
    Section("16.6.2", "逆强化学习", "Inverse reinforcement learning"),
]
