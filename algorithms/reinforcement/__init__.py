"""Chapter 16: reinforcement learning."""

from .bandits import epsilon_greedy, play_bandit, softmax
from .grids import grid_world
from .planning import policy_iteration, value_iteration
from .temporal_difference import q_learning, sarsa

__all__ = [
    "epsilon_greedy", "grid_world", "play_bandit", "policy_iteration", "q_learning", "sarsa", "softmax",
    "value_iteration",
]  # fmt: skip
