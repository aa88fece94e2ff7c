"""Builds the web page as static files, which run kitgen in the visitor's browser.

It needs Python with pip, and Node.js with npm. It writes:

    index.html      the page's frame
    offline.js      the service worker, which keeps a copy for use with no connection
    licenses.txt    the licenses of all that is shipped
    release-HASH/   everything else. No two releases share a name, so they never mix.
"""

import argparse
import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

PYODIDE = "pyodide@314.0.8"
PYTHON_VERSION = "3.14"
# MarkupSafe alone needs the second platform. UNUSED deletes its C part for Linux.
WHEEL_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")
# These are deleted from the installed libraries, to shorten the visitor's wait.
UNUSED = (
    "bin",
    "share",
    "*.dist-info",
    "**/*linux-gnu.so",
    "**/*.c",
    "**/*.pyi",
    "fontTools/feaLib",
    "fontTools/subset",
    "fontTools/ufoLib",
    "fontTools/varLib/instancer",
    "fontTools/voltLib",
    "pypdfium2_cli",
    "reportlab/fonts",
    "reportlab/graphics",
    "reportlab/platypus",
    "werkzeug/debug",
)
OWN_FILES = re.compile(r"index\.html|offline\.js|licenses\.txt|release-[0-9a-f]{12}")

HERE = Path(__file__).resolve().parent
CHECKOUT = HERE.parent


def run(program: str, *arguments: object, folder: Path) -> None:
    """Run a program in a folder, and stop the build if it fails."""
    path = shutil.which(program)
    if path is None:
        sys.exit(f"The build needs {program} on the PATH. Install Node.js, with npm.")
    command = [path, *map(str, arguments)]
    if subprocess.run(command, cwd=folder, stdout=subprocess.DEVNULL).returncode:
        sys.exit(f"The build stopped, because this failed: {' '.join(command)}")


def files_under(folder: Path) -> dict[str, Path]:
    """List every file by its path within the folder, in a fixed order."""
    paths = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path for path in paths}


def remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink()


def fetch_pyodide(work: Path) -> None:
    """Unpack Pyodide's npm package as `work/package`."""
    run("npm", "pack", "--loglevel=error", PYODIDE, folder=work)
    (archive_path,) = work.glob("pyodide-*.tgz")
    package = work / "package"
    package.mkdir()
    with tarfile.open(archive_path) as archive:
        for member in archive:
            if member.isfile():
                content = archive.extractfile(member).read()
                (package / Path(member.name).name).write_bytes(content)


def install_libraries(libraries: Path) -> None:
    """Install the pinned wheels, kitgen itself and the bridge to it."""
    run(
        sys.executable,
        *("-m", "pip", "install", "--quiet", "--disable-pip-version-check"),
        *("--no-deps", "--no-compile", "--only-binary=:all:"),
        f"--python-version={PYTHON_VERSION}",
        *(f"--platform={platform}" for platform in WHEEL_PLATFORMS),
        f"--target={libraries}",
        f"--requirement={HERE / 'requirements.txt'}",
        folder=libraries.parent,
    )
    places = {
        CHECKOUT / "kitgen": libraries / "kitgen",
        CHECKOUT / "data": libraries / "kitgen" / "data",
        CHECKOUT / "templates": libraries / "kitgen" / "templates",
        HERE / "python": libraries,
    }
    # The tournament desk needs a folder on a real disk.
    ignored = shutil.ignore_patterns("__pycache__", ".*", "desk", "desk.py")
    for source, target in places.items():
        shutil.copytree(source, target, ignore=ignored, dirs_exist_ok=True)


def licenses(libraries: Path) -> str:
    """Gather the licenses of kitgen, its fonts, Pyodide and every wheel."""
    paths = {"kitgen": CHECKOUT / "LICENSE"}
    paths |= {path.name: path for path in sorted(CHECKOUT.glob("data/fonts/*.txt"))}
    paths |= files_under(HERE / "licenses")
    for name, path in files_under(libraries).items():
        if re.search(r"\.dist-info/licen[sc]e", name, re.IGNORECASE):
            paths[name] = path
    rule = "=" * 80
    sections = []
    for name, path in paths.items():
        text = path.read_text(encoding="utf-8", errors="replace")
        sections.append(f"{rule}\n{name}\n{rule}\n\n{text}")
    return "\n\n".join(sections)


def bundle(files: dict[str, Path]) -> bytes:
    """Pack files as worker.js reads them: a line of their sizes, then their bytes.

    It is compressed here, since a plain host may compress nothing.
    """
    contents = {name: path.read_bytes() for name, path in files.items()}
    sizes = json.dumps([(name, len(content)) for name, content in contents.items()])
    whole = b"".join([sizes.encode(), b"\n", *contents.values()])
    return gzip.compress(whole, mtime=0)


def fill_release(work: Path) -> None:
    """Add Pyodide, the libraries and our scripts to what prepare.py has saved."""
    release = work / "release"
    package = work / "package"
    shutil.copytree(HERE / "scripts", release / "assets", dirs_exist_ok=True)
    # Not every host knows that .mjs is JavaScript.
    shutil.copy(package / "pyodide.mjs", release / "pyodide.js")
    shutil.copy(package / "pyodide.asm.mjs", release / "pyodide.asm.js")
    runtime = {
        "pyodide.asm.wasm": package / "pyodide.asm.wasm",
        "pyodide-lock.json": package / "pyodide-lock.json",
        "python_stdlib.zip": work / "stdlib.zip",
    }
    bundles = {"runtime.bin": runtime, "libraries.bin": files_under(work / "libraries")}
    total_bytes = 0
    for name, files in bundles.items():
        content = bundle(files)
        (release / name).write_bytes(content)
        total_bytes += len(content)
    fill_in(release / "assets" / "worker.js", BUNDLE_BYTES=str(total_bytes))


def fill_in(path: Path, **values: str) -> None:
    """Replace each of these names in the file with its value."""
    text = path.read_text(encoding="utf-8")
    for name, value in values.items():
        text = text.replace(name, value)
    path.write_text(text, encoding="utf-8")


def assemble(work: Path) -> Path:
    """Make the folder to publish, in `work`."""
    site = work / "site"
    site.mkdir()
    libraries = work / "libraries"
    fetch_pyodide(work)
    install_libraries(libraries)
    (site / "licenses.txt").write_text(licenses(libraries), encoding="utf-8-sig")
    for pattern in UNUSED:
        for path in list(libraries.glob(pattern)):
            remove(path)
    run("node", HERE / "prepare.mjs", work, folder=work)
    fill_release(work)

    files = files_under(work / "release")
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in files.values()))
    release = f"release-{digest.hexdigest()[:12]}"
    shutil.move(work / "release", site / release)
    shutil.move(work / "index.html", site)
    shutil.copy(HERE / "offline.js", site)
    fill_in(site / "index.html", RELEASE_FOLDER=release)
    names = json.dumps(list(files))
    fill_in(site / "offline.js", RELEASE_FOLDER=release, RELEASE_FILES=names)
    return site


def publish(site: Path, out: Path) -> None:
    """Put the site in `out`, in place of an earlier build. Other files stay."""
    out.mkdir(parents=True, exist_ok=True)
    earlier = [path for path in out.iterdir() if OWN_FILES.fullmatch(path.name)]
    shutil.copytree(site, out, copy_function=shutil.copyfile, dirs_exist_ok=True)
    for path in earlier:
        if not (site / path.name).exists():
            remove(path)


def refuse_to_overwrite(out: Path) -> None:
    """Stop unless `out` is new, or has none of our names, or is an earlier build."""
    if out.is_file():
        sys.exit(f"{out} is a file. Give --out a folder.")
    taken = [path.name for path in out.glob("*") if OWN_FILES.fullmatch(path.name)]
    is_a_build = any(name.startswith("release-") for name in taken)
    if taken and not is_a_build:
        sys.exit(f"{out} already holds {taken[0]}. Give --out a folder of its own.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    out = parser.parse_args().out
    refuse_to_overwrite(out)
    print("Building the page. This takes about a minute.", file=sys.stderr)
    try:
        with TemporaryDirectory() as work:
            publish(assemble(Path(work)), out)
    except OSError as error:
        sys.exit(f"The system refused: {error}.")
    print(f"The page is in {out}. Copy all of that folder to a web host.")


if __name__ == "__main__":
    main()
