"""Where the benchmarks find the public data."""

import os
from pathlib import Path


def corpus_folder() -> Path:
    default = Path(__file__).resolve().parents[2] / "shared" / "data"
    folder = Path(os.environ.get("CASCADEXML_CORPUS", default))
    if not folder.is_dir():
        raise SystemExit(f"the corpus is not at {folder}; set CASCADEXML_CORPUS")
    return folder
