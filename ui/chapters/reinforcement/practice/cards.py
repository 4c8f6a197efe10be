"""Short-answer questions of chapter 16, each with a model answer and the experiment that shows it."""

from ui.kit import T
from ui.kit.quiz.concept import Card
from ui.kit.quiz.problem import Link

CARDS = [
    Card(
        T("强化学习与监督学习有什么不同？", "How does reinforcement learning differ from supervised learning?"),
        T(
            "没有人告诉机器每个状态该做什么，只有延迟到来的奖赏；数据由机器自己的动作产生，前后相关。状态相当于示例，动作相当于标记，策略相当于分类器。",
            "Nobody says what to do in each state; there are only rewards, which come late. The learner’s own actions make the data, so it is not independent. States play the part of samples, actions of labels, and the policy of the classifier.",
        ),
        Link("reinforcement", "q-learning", {"step": 20}),
    ),
    Card(
        T("马尔可夫决策过程由什么组成？", "What makes up a Markov decision process?"),
        T(
            "四元组 ⟨X, A, P, R⟩：状态、动作、转移概率和奖赏。下一状态只取决于当前的状态和动作。目标是找到使长期累积奖赏（T 步平均，或按 γ 折扣）最大的策略。",
            "⟨X, A, P, R⟩: states, actions, transition chances and rewards. The next state depends only on the present state and action. The aim is the policy with the most reward in the long run, averaged over T steps or discounted by γ.",
        ),
        Link("reinforcement", "planning", {}),
    ),
    Card(
        T("什么是探索-利用窘境？怎样折中？", "What is the exploration-exploitation dilemma, and how is it met?"),
        T(
            "尝试次数有限，估计各动作的好坏与选用当前最好的动作相互争夺机会。ε-贪心以概率 ε 随机选，Softmax 按 exp(Q/τ) 分配概率。估计变准以后，可以逐渐减小 ε 或 τ。",
            "With limited tries, learning how good each action is competes with using the best so far. ε-greedy acts at random with chance ε, and Softmax shares out chances by exp(Q/τ). As the estimates improve, ε or τ can shrink.",
        ),
        Link("reinforcement", "bandit", {}),
    ),
    Card(
        T("写出贝尔曼等式，并说明 V 与 Q 的关系。", "State the Bellman equation, and how V and Q are related."),
        T(
            "Q(x, a) = Σ P(x′ | x, a)(R + γV(x′))，V(x) = Σ π(x, a)Q(x, a)。对最优策略，后一个求和换成取最大：V*(x) = max Q*(x, a)。",
            "Q(x, a) = Σ P(x′ | x, a)(R + γV(x′)), and V(x) = Σ π(x, a)Q(x, a). For the best policy the second sum becomes a maximum: V*(x) = max Q*(x, a).",
        ),
        Link("reinforcement", "planning", {"view": "grid"}),
    ),
    Card(
        T("比较策略迭代与值迭代。", "Compare policy iteration and value iteration."),
        T(
            "两者都需要模型，都得到最优策略。策略迭代每轮先完整地评估当前策略再改进，轮数少而每轮贵；值迭代每轮只做一次取最大的更新，每轮便宜而轮数多。",
            "Both need the model, and both reach the best policy. Policy iteration evaluates the policy fully before improving it: few rounds, each costly. Value iteration makes one maximising update a sweep: cheap sweeps, but many.",
        ),
        Link("reinforcement", "planning", {"view": "grid", "method": "policy"}),
    ),
    Card(
        T("免模型学习为什么估计 Q 而不是 V？", "Why does model-free learning estimate Q and not V?"),
        T(
            "由 V 选动作，要知道每个动作会到哪里、得多少奖赏，也就是模型。有了 Q，直接选 Q 最大的动作即可。",
            "Choosing an action from V needs to know where each leads and what it pays, which is the model. With Q, just take the action of the largest Q.",
        ),
        Link("reinforcement", "q-learning", {"view": "update"}),
    ),
    Card(
        T("比较蒙特卡罗方法与时序差分学习。", "Compare Monte Carlo and temporal-difference learning."),
        T(
            "蒙特卡罗等一条轨迹走完，用实际的累积奖赏更新，无偏但方差大。时序差分每走一步就用 r + γQ(x′, a′) 更新，借助了自己的估计，有偏但方差小，通常学得更快。",
            "Monte Carlo waits for the episode to end and uses the real total: unbiased, but noisy. Temporal difference updates after every step towards r + γQ(x′, a′), leaning on its own estimate: biased, but steadier and usually quicker.",
        ),
        Link("reinforcement", "q-learning", {"view": "update"}),
    ),
    Card(
        T("比较 Sarsa 与 Q-学习。", "Compare Sarsa and Q-learning."),
        T(
            "两者都按 ε-贪心行动。Sarsa 的目标是 r + γQ(x′, a′)，评估正在执行的策略，是同策略算法，学到的路线更保守。Q-学习的目标是 r + γ max Q(x′, ·)，评估贪心策略，是异策略算法，直接逼近最优的 Q。",
            "Both act ε-greedily. Sarsa’s target is r + γQ(x′, a′): it values the policy it runs, is on-policy, and learns a more careful route. Q-learning’s is r + γ max Q(x′, ·): it values the greedy policy, is off-policy, and approaches the optimal Q directly.",
        ),
        Link("reinforcement", "q-learning", {}),
    ),
]
