"""The sections of chapter 2, and where each is shown."""

from ui.kit.core.chapter import Section

SECTIONS = [
    Section("2.1", "经验误差与过拟合", "Empirical error and overfitting", "overfitting"),
    Section("2.2", "评估方法", "Evaluation methods", "splits"),
    Section("2.2.1", "留出法", "Hold-out", "splits", {"method": "hold-out"}),
    Section("2.2.2", "交叉验证法", "Cross-validation", "splits"),
    Section("2.2.3", "自助法", "Bootstrapping", "splits", {"method": "bootstrap"}),
    Section("2.2.4", "调参与最终模型", "Parameter tuning and the final model", "overfitting"),
    Section("2.3", "性能度量", "Performance measures", "confusion"),
    Section("2.3.1", "错误率与精度", "Error rate and accuracy", "confusion"),
    Section("2.3.2", "查准率、查全率与 F1", "Precision, recall and F1", "confusion"),
    Section("2.3.3", "ROC 与 AUC", "ROC and AUC", "roc"),
    Section("2.3.4", "代价敏感错误率与代价曲线", "Cost-sensitive error rate and cost curve", "roc", {"view": "cost"}),
    Section("2.4", "比较检验", "Comparison tests", "compare"),
    Section("2.4.1", "假设检验", "Hypothesis tests", "compare"),
    Section("2.4.2", "交叉验证 t 检验", "Cross-validated t-test", "compare"),
    Section("2.4.3", "McNemar 检验", "McNemar test", "compare", {"view": "mcnemar"}),
    Section("2.4.4", "Friedman 检验与 Nemenyi 后续检验", "Friedman and Nemenyi tests", "compare", {"view": "friedman"}),
    Section("2.5", "偏差与方差", "Bias and variance", "bias-variance"),
]
