"""Drawing and encoding the fullest pictures, with every name and amount new each time."""

import time
from functools import partial
from statistics import median

from tests.benchmarks.figures import report
from tests.bot.pictures.samples import crowded_table, long_results, rankings

FULLEST = {
    "Showdown of 2": partial(crowded_table, 2),
    "Showdown of 6": partial(crowded_table, 6),
    "Showdown of 8": partial(crowded_table, 8),
    "Results of 12": long_results,
    "Hand rankings": lambda _: rankings(),
}


def run(_):
    for what, picture_with in FULLEST.items():
        seconds, sizes = [], []
        for turn in range(60):
            picture = picture_with(1_000_000_000 - turn * 1_234_567)
            began = time.process_time()
            sizes.append(len(picture.draw()))
            seconds.append(time.process_time() - began)
        typical, largest = median(seconds) * 1e3, max(sizes) / 1e3
        figure = f"median {typical:.1f} ms of CPU (best {min(seconds) * 1e3:.1f}), "
        figure += f"at most {largest:.1f} KB"
        met = typical < 15 and largest <= 60
        report(f"{what}, drawn and encoded", figure, "under 15 ms, at most 60 KB", met)
