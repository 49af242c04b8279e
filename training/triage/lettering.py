"""Fit the linear model over words and runs of letters."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from homesense.care.triage.network import Floats
from homesense.care.triage.spelling import BUCKETS, buckets_in

_LOOSENESS = 20.0


def features_of(texts: Sequence[str]) -> csr_matrix:
    """A row of unit length for each text."""
    rows = [buckets_in(text) for text in texts]
    values = np.concatenate([np.full(len(row), len(row) ** -0.5, np.float32) for row in rows])
    return csr_matrix((values, np.concatenate(rows), np.cumsum([0, *map(len, rows)])), (len(rows), BUCKETS))


def fit(features: csr_matrix, labels: Sequence[int]) -> tuple[Floats, Floats]:
    """The weights, with a row for each bucket, and the bias."""
    model = LogisticRegression(C=_LOOSENESS, solver="newton-cg", tol=1e-5).fit(features, labels)
    return model.coef_.T.astype(np.float32), model.intercept_.astype(np.float32)
