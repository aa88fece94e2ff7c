"""The part of the build that runs in Pyodide.

It uses the page once, which proves that it runs there, and compiles the modules and
templates that this loads. It also saves the page's frame and the files that it names.
"""

import marshal
import sys
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from zipfile import ZipFile, ZipInfo

LIBRARIES = Path("/libraries")
WORK = Path("/work")
# build.py puts the folder's real name in its place, once all files are known.
RELEASE = "RELEASE_FOLDER"
UNUSED_STANDARD_LIBRARY = ("_pyrepl/", "doctest", "pydoc", "unittest/", "xmlrpc/")
A_CAR = "Errand - Compact, medium power plant, 4 PR tires, driver. Armor: F9, B9"
DOWNLOADS = ("pack?", "phone?", "svg?part=players", "tables?tables=1", "calibration?")


def fetch(bridge, address: str) -> bytes:
    """Ask the app for an address, and stop the build unless it answers."""
    status, _, body = bridge.answer(address)
    content = b"".join(body)
    if status != 200:
        raise RuntimeError(f"In Pyodide, {address} gets status {status}.")
    return content


def use_the_page(bridge) -> None:
    """Ask for each kind of page and download, so that their modules are all loaded."""
    from kitgen.scenarios import scenarios

    for scenario in scenarios().values():
        query = f"scenario={scenario.name}&seed=any"
        fetch(bridge, f"/?{query}&car_1={A_CAR}")
        if scenario.bring_pools and scenario.play:
            fetch(bridge, f"/playtest/car_1?{query}&car_1={A_CAR}&games=1")
        for download in DOWNLOADS:
            fetch(bridge, f"/download/{download}&{query}")


def save_frame(bridge) -> None:
    """Save the page as it looks with no kit, and all that a browser loads for it."""
    from kitgen.scenarios import scenarios
    from kitgen.web.app import ASSETS, frame

    with bridge.app.test_request_context():
        (WORK / "index.html").write_text(frame(), encoding="utf-8")
    assets = [f"assets/{name}" for name in (*ASSETS, "palette.css")]
    banners = [f"banners/{name}.png" for name in scenarios()]
    for name in (*assets, *banners):
        path = WORK / "release" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(fetch(bridge, f"/{name}"))


def compiled(source: bytes, name: str) -> bytes:
    """Compile a module, without its docstrings, to the content of its .pyc file."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=2)
    # The rest of the header describes the source file, which is not shipped.
    return MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


def compile_libraries(loaded: set[str]) -> None:
    """Compile all of kitgen, and the loaded modules of its libraries, in place."""
    for path in list(LIBRARIES.rglob("*.py")):
        # kitgen finds its scenarios by these files.
        if path.match("kitgen/scenarios/*/__init__.py"):
            continue
        if path.is_relative_to(LIBRARIES / "kitgen") or str(path) in loaded:
            path.with_suffix(".pyc").write_bytes(compiled(path.read_bytes(), str(path)))
            path.unlink()


def compile_standard_library(loaded: set[str]) -> None:
    """Copy the standard library, with each loaded module compiled in its place."""
    original_path = next(path for path in sys.path if path.endswith(".zip"))
    with ZipFile(original_path) as original, ZipFile(WORK / "stdlib.zip", "w") as copy:
        for name in original.namelist():
            content = original.read(name)
            path = f"{original_path}/{name}"
            # A bare ZipInfo is stored as it is, and the bundle is compressed whole.
            if path in loaded:
                copy.writestr(ZipInfo(f"{name}c"), compiled(content, path))
            elif not name.startswith(UNUSED_STANDARD_LIBRARY):
                copy.writestr(ZipInfo(name), content)


def main() -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(LIBRARIES))
    from bridge import COMPILED_TEMPLATES, Bridge

    COMPILED_TEMPLATES.mkdir()
    bridge = Bridge(RELEASE)
    use_the_page(bridge)
    save_frame(bridge)
    loaded = {getattr(module, "__file__", "") for module in list(sys.modules.values())}
    compile_libraries(loaded)
    compile_standard_library(loaded)


main()
