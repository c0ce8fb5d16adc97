"""Arms for a `ContextualBandit` whose contexts x1 to x5 are uniform on (0, 1). The chapter and the benchmark share them."""

import numpy as np
from scipy import stats

LINEAR = {
    "a": lambda x: stats.norm(1, 0.3),
    "b": lambda x: stats.norm(1.3 + 0.5 * x.x2, 0.1 + 1.2 * x.x1),
    "c": lambda x: stats.norm(0.8 + 0.8 * x.x1, 0.2 + 0.8 * x.x2),
}
NOT_LINEAR = {
    "a": lambda x: stats.norm(1, 0.3),
    "b": lambda x: stats.norm(1.1 + 0.6 * np.cos(7 * x.x2), 0.2 + 0.6 * (x.x1 > 0.6)),
    "c": lambda x: stats.norm(0.6 + 2 * abs(x.x1 - 0.5), 0.2 + 0.5 * x.x3**2),
}
SKEWED = {
    "a": lambda x: stats.norm(1, 0.3),
    "b": lambda x: stats.gumbel_l(1.4 + 0.4 * x.x2, 0.05 + 0.7 * x.x1),
    "c": lambda x: stats.lognorm(0.8, -0.1 + 0.9 * x.x1, 0.2 + 0.8 * x.x2),
}
