"""A copy of the package that a test may change, as its developers would."""

import json
import shutil
import subprocess
import sys
from importlib.resources import files


class Checkout:
    def __init__(self, folder):
        self.folder, self.package = folder, folder / "kitgen"
        for name in ("kitgen", "kitgen.data", "kitgen.templates"):
            shutil.copytree(
                str(files(name)), folder.joinpath(*name.split(".")), dirs_exist_ok=True
            )

    def read(self, name):
        return (self.package / name).read_text(encoding="utf-8")

    def append(self, name, text):
        (self.package / name).parent.mkdir(parents=True, exist_ok=True)
        with (self.package / name).open("a", encoding="utf-8") as file:
            file.write(text)

    def replace(self, name, old, new):
        text = self.read(name)
        assert old in text
        (self.package / name).write_text(text.replace(old, new), encoding="utf-8")

    def python(self, *arguments):
        """What it prints. Python looks for the package in its working folder first."""
        command = [sys.executable, "-X", "utf8", *map(str, arguments)]
        result = subprocess.run(
            command, cwd=self.folder, capture_output=True, encoding="utf-8", timeout=120
        )
        assert result.returncode == 0, result.stderr
        return result.stdout

    def kitgen(self, *arguments):
        return self.python("-m", "kitgen", *arguments)

    def evaluate(self, expression):
        return json.loads(
            self.python("-c", f"import json, kitgen; print(json.dumps({expression}))")
        )
