"""Train the router on every example and write the weights that ship: python -m benchmarks.training DATA"""

import argparse
from pathlib import Path

from benchmarks.training.corpus import CREDIT, backlog_examples, own_examples, public_examples
from benchmarks.training.fit import train
from tools.encoder.install import load_encoder
from tools.routing import classifier


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.training", description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds routing/")
    public, own = public_examples(parser.parse_args().data), own_examples() + backlog_examples()
    path = Path(classifier.__file__).with_name(classifier.WEIGHTS_FILE)
    train(public + own, load_encoder()).save(path, CREDIT)
    print(
        f"{len(public)} public and {len(own)} model-written examples: {path} ({path.stat().st_size:,} bytes)"
    )


if __name__ == "__main__":
    main()
