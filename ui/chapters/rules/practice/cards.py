"""Short-answer questions of chapter 15, each with a model answer and the experiment that shows it."""

from ui.kit import T
from ui.kit.quiz.concept import Card
from ui.kit.quiz.problem import Link

CARDS = [
    Card(
        T("简述序贯覆盖。", "Outline sequential covering."),
        T(
            "在剩余的样例上学一条覆盖正例、尽量不覆盖反例的规则，加入规则集，去掉它覆盖的样例；重复到没有正例。每次只处理一部分数据，所以也叫分治。",
            "On the rows that remain, learn a rule that covers positives and as few negatives as it can. Add it to the set, remove the rows it covers, and repeat until no positive is left. It is also called separate-and-conquer.",
        ),
        Link("rules", "covering", {"step": 1}),
    ),
    Card(
        T("比较自顶向下与自底向上生成规则。", "Compare growing rules top-down and bottom-up."),
        T(
            "自顶向下从空规则出发逐个加文字，是特化，得到的规则较一般，较能抗噪声，命题规则多用它。自底向上从一个样例出发逐个删文字，是泛化，适合样例少或假设空间复杂的情形，如一阶规则。",
            "Top-down starts from the empty rule and specialises it by adding literals. Its rules are general and bear noise better, so it is usual for propositional rules. Bottom-up starts from one example and generalises by dropping literals, which suits few examples or rich spaces such as first-order rules.",
        ),
        Link("rules", "covering", {}),
    ),
    Card(
        T("为什么用集束搜索？", "Why use a beam search?"),
        T(
            "每层只留最好的文字过于贪心。保留 b 个候选，以约 b 倍的计算换取更好的规则：西瓜数据上 b = 1 的第一条规则覆盖 2 个正例，b = 2 的覆盖 3 个。",
            "Keeping only the best literal is too greedy. Keeping b candidates costs about b times the work, and can find better rules: on the melons, the first rule covers 2 positives with b = 1, and 3 with b = 2.",
        ),
        Link("rules", "covering", {"beam": 2}),
    ),
    Card(
        T("什么是冲突消解和默认规则？", "What are conflict resolution and a default rule?"),
        T(
            "一个样例被结论不同的几条规则覆盖就是冲突，可以投票、按规则的次序或按元规则解决。没有规则覆盖的样例由默认规则处理。只为正类学规则、其余默认为反类，就不会有冲突。",
            "Rules conflict when they cover one row and disagree. A vote, an order on the rules or a meta-rule settles it. The default rule takes the rows that none covers. With rules for the positive class only, and the negative as default, there is no conflict.",
        ),
        Link("rules", "covering", {"view": "prune", "step": 0}),
    ),
    Card(
        T("比较 REP、IREP 和 RIPPER。", "Compare REP, IREP and RIPPER."),
        T(
            "REP 先学完整个规则集，再反复用验证集挑最好的一剪，代价高。IREP 每学一条就立即剪它，快得多。RIPPER 在此之后再逐条生成替换规则和修订规则，放回整个规则集中比较，缓解贪心的局部性。",
            "REP learns the whole set, then again and again makes the best cut on validation rows, which is costly. IREP prunes each rule as soon as it is learnt, and is much faster. RIPPER then tries a replacement and a revision of each rule within the whole set, to undo some of the greed.",
        ),
        Link("rules", "covering", {"view": "prune"}),
    ),
    Card(
        T("规则学习与决策树有什么异同？", "How do rule sets and decision trees compare?"),
        T(
            "两者都易于解释，树的每条路径就是一条规则。树同时考虑一个属性的所有分支，各路径互斥且覆盖全部样本；规则学习每次只追求一条好规则，规则可以重叠，也不必共用开头的属性。",
            "Both are easy to read, and each path of a tree is a rule. A tree weighs all of an attribute’s branches together, and its paths part the whole space. Covering seeks one good rule at a time, so rules may overlap and need not share a first attribute.",
        ),
        Link("rules", "covering", {"step": 2}),
    ),
    Card(
        T("一阶规则比命题规则强在哪里？", "What can first-order rules do that propositional ones cannot?"),
        T(
            "它有变量和谓词，能表达对象之间的关系，如 更好(X, Y) ← 色泽更深(X, Y) ∧ 纹理更清(X, Y)，还能递归，也便于引入背景知识。代价是搜索空间大得多。",
            "With variables and predicates they state relations between things, as in better(X, Y) ← darker(X, Y) ∧ clearer(X, Y). They can be recursive, and take in background knowledge. The price is a far larger search.",
        ),
        Link("rules", "covering", {"view": "foil", "step": 1}),
    ),
    Card(
        T("FOIL 增益与信息增益有什么不同？", "How does FOIL gain differ from information gain?"),
        T(
            "信息增益对所有分支、所有类别求平均。FOIL 增益只看规则覆盖的那一支中正例的信息量，并以留下的正例数加权，因为关系数据中正例通常远少于反例。",
            "Information gain averages over all branches and classes. FOIL gain looks only at the positives in the branch that the rule covers, weighted by how many are kept, since relational data usually has far fewer positives than negatives.",
        ),
        Link("rules", "covering", {"view": "foil"}),
    ),
]
