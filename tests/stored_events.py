"""The event folders that earlier releases wrote, by release and stage."""

import gzip
import json
from pathlib import Path

STORED = {}
for _release in (1, 2):
    _file = Path(__file__).parent / f"event/stored/release-{_release}-events.json.gz"
    for _stage, _event in json.loads(gzip.decompress(_file.read_bytes())).items():
        STORED[f"{_release}.0, {_stage}"] = _event


def unpack(folder, stage):
    """Write a stored event's files, and give all that was stored with them."""
    for name, content in STORED[stage]["files"].items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode("latin-1"))
    return STORED[stage]
