"""Learning from experience alone (section 16.4.2). The world is only sampled, never read."""

from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np

from ..core.base import Array
from .grids import World

MOST_STEPS = 500  # In an episode.


class Update(NamedTuple):
    """One step (16.31): its reward, and the values that it read."""

    old: float
    r: float
    ahead: tuple[float, ...]  # Q(x′, ·)
    taken: int  # a′
    alpha: float
    gamma: float
    on_policy: bool

    @property
    def used(self) -> float:
        """Sarsa backs up the action that it will take, and Q-learning the best."""
        return self.ahead[self.taken] if self.on_policy else max(self.ahead)

    @property
    def target(self) -> float:
        return self.r + self.gamma * self.used

    @property
    def new(self) -> float:
        return self.old + self.alpha * (self.target - self.old)


class Learning(NamedTuple):
    Q: Array  # (episodes, states, actions): after each episode.
    rewards: Array  # Each episode's total.
    largest: list[tuple[int, int, int, Update]]  # Each episode's largest update, after its x, a and x′.
    cut_short: int  # Episodes that did not end in MOST_STEPS.


def sarsa(
    world: World, episodes: int = 500, alpha: float = 0.2, gamma: float = 1, epsilon: float = 0.1, seed: int = 0
) -> Learning:
    """Figure 16.12: it learns the values of the ε-greedy policy that it runs."""
    return learn(world, episodes, alpha, gamma, epsilon, seed, on_policy=True)


def q_learning(
    world: World, episodes: int = 500, alpha: float = 0.2, gamma: float = 1, epsilon: float = 0.1, seed: int = 0
) -> Learning:
    """Figure 16.13: it runs the ε-greedy policy, and learns the values of the greedy one."""
    return learn(world, episodes, alpha, gamma, epsilon, seed, on_policy=False)


def learn(
    world: World, episodes: int, alpha: float, gamma: float, epsilon: float, seed: int, on_policy: bool
) -> Learning:
    P, R, start, ends = world
    dice, actions = Random(seed), range(len(P))
    Q = [[0.0] * len(P) for _ in P[0]]

    @cache
    def outcomes(x: int, a: int) -> tuple[list[tuple[int, float]], list[float]]:
        reached = np.flatnonzero(P[a, x])
        return list(zip(reached.tolist(), R[a, x, reached].tolist())), P[a, x, reached].tolist()

    def act(x: int) -> int:
        if dice.random() < epsilon:  # (16.20)
            return dice.choice(actions)
        values = Q[x]
        top = max(values)
        return values.index(top) if values.count(top) == 1 else dice.choice([a for a in actions if values[a] == top])

    tables, rewards, largest, cut_short = np.empty((episodes, len(Q), len(P))), np.zeros(episodes), [], 0
    for episode in range(episodes):
        x, a, total, most = start, act(start), 0.0, -1.0
        for _ in range(MOST_STEPS):
            possible, chances = outcomes(x, a)
            x2, r = possible[0] if len(possible) == 1 else dice.choices(possible, chances)[0]
            a2 = act(x2)
            change = alpha * (r + gamma * (Q[x2][a2] if on_policy else max(Q[x2])) - Q[x][a])  # (16.31)
            if abs(change) > most:
                most, record = abs(change), (x, a, x2, Update(Q[x][a], r, tuple(Q[x2]), a2, alpha, gamma, on_policy))
            Q[x][a] += change
            x, a, total = x2, a2, total + r
            if x in ends:
                break
        else:
            cut_short += 1
        tables[episode], rewards[episode] = Q, total
        largest.append(record)
    return Learning(tables, rewards, largest, cut_short)


def greedy_path(world: World, Q: Array) -> list[int]:
    """The states passed by the best actions' likeliest outcomes, up to an end or a state seen before."""
    path = [world.start]
    while path[-1] not in world.ends and path[-1] not in path[:-1]:
        path.append(int(world.P[Q[path[-1]].argmax(), path[-1]].argmax()))
    return path
