"""Every view of every lab on large tables, in seconds of processor time. Name pages or labs to time only those."""

import sys
import time

import numpy as np
import pandas as pd

from benchmarks.common import large_table
from tests.support.harness import every_lab, run, upload
from ui.shell.payload import lab_payload

WORTH_PRINTING = 1.5


def classes_table(rows: int, columns: int, classes: int) -> str:
    rng = np.random.default_rng(0)
    y = rng.integers(classes, size=rows)
    X = rng.normal(size=(rows, columns - 1)) + rng.normal(size=(classes, columns - 1))[y] * 2 / columns**0.5
    return pd.DataFrame(X.round(3)).add_prefix("x").assign(label=[f"c{k}" for k in y]).to_csv(index=False)


def main() -> None:
    tables = {
        "2,000 × 500": classes_table(2000, 500, 2),
        "5,000 rows of 30 classes": classes_table(5000, 10, 30),
        "100,000 × 20": large_table(),
    }
    labs = [(page, lab) for page, lab in every_lab() if not sys.argv[1:] or {page, lab.id} & set(sys.argv)]
    for name, text in tables.items():
        own, times = upload(text), []
        for page, lab in labs:
            views = [None]
            for view in views:
                start = time.process_time()
                outcome = run(lab, {"view": view} if view else {}, own)
                lab_payload(lab, outcome)
                times.append(time.process_time() - start)
                if times[-1] > WORTH_PRINTING:
                    print(f"{name}: {page}/{lab.id} {view or ''} {times[-1]:.1f} s", flush=True)
                for control in outcome.run.controls if view is None else ():
                    if control.key == "view":
                        views += [value for value, _ in control.details["options"] if value != control.value]
        print(f"{name}: {len(times)} views, median {np.median(times):.2f} s, slowest {max(times):.1f} s", flush=True)


if __name__ == "__main__":
    main()
