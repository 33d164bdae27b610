"""`make soak`: simulated nights until there have been enough of them, and then the real process."""

import argparse
import asyncio
import os
import sys
from collections import Counter
from multiprocessing import Pool
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.soak.kills import kill
from tests.soak.night import simulate


def night(seed):
    with TemporaryDirectory() as folder:
        return seed, *simulate(seed, Path(folder, "night.db"))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100_000)
    parser.add_argument("--restarts", type=int, default=1_000)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1, help="of the first night")
    parser.add_argument("--only", type=int, metavar="SEED", help="play one night again")
    options = parser.parse_args()
    total, broken = Counter(), 0

    def report(name, met, failures):
        nonlocal broken
        total.update(met)
        broken += len(failures)
        print(
            f"{name}: {total['hands']:,} hands, {total['restarts']:,} restarts so far", flush=True
        )
        for failure in failures[:5]:
            print(f"  FAILED in {name}: {failure}", flush=True)

    if options.only is not None:
        report(f"seed {options.only}", *night(options.only)[1:])
    else:
        if options.kills:
            with TemporaryDirectory() as folder:
                report("kills", *asyncio.run(kill(options.kills, options.seed, Path(folder))))
        with Pool(os.cpu_count(), maxtasksperchild=20) as pool:
            for seed, met, failures in pool.imap(night, range(options.seed, options.seed + 10_000)):
                report(f"seed {seed}", met + Counter(nights=1), failures)
                if total["hands"] >= options.hands and total["restarts"] >= options.restarts:
                    break
    for what, count in sorted(total.items()):
        print(f"{count:>10,} {what}")
    print(f"{broken:>10,} broken promises")
    return int(broken > 0)


if __name__ == "__main__":
    sys.exit(main())
