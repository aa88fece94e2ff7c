"""The manual's commands run, and it names every command and option."""

import re
import shlex
import shutil
from pathlib import Path

import click
import pytest
from packs import pack, run
from pagechecks import page_texts

import kitgen
from kitgen.cli import main
from kitgen.scenarios import scenarios

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES)


def fenced(page, language):
    return re.findall(
        rf"^```{language}\n(.*?)^```",
        page.read_text(encoding="utf-8"),
        re.MULTILINE | re.DOTALL,
    )


def commands_of(page):
    lines = (
        line
        for block in fenced(page, "sh")
        for line in block.replace("\\\n", " ").splitlines()
    )
    found = (re.search(r"(?:^|&& \.venv/bin/)kitgen (.*)", line) for line in lines)
    return [shlex.split(match[1], comments=True) for match in found if match]


def all_commands(command=main, path="kitgen"):
    yield path, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from all_commands(
                command.get_command(context, name), f"{path} {name}"
            )


@pytest.mark.parametrize(
    "page",
    [p for p in PAGES if commands_of(p) or fenced(p, "python")],
    ids=lambda page: page.name,
)
def test_a_pages_examples_run(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "docs/examples", tmp_path, dirs_exist_ok=True)
    shutil.copytree(ROOT / "docs/examples", tmp_path / "docs/examples")
    monkeypatch.chdir(tmp_path)
    for words in commands_of(page):
        result = run(*words)
        assert result.exit_code == 0, (words, result.output)
    for block in fenced(page, "python"):
        exec(block, {})


@pytest.mark.parametrize(
    ("path", "command"),
    list(all_commands()),
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_command_and_option_is_documented(path, command):
    assert path in MANUAL
    for option in command.params:
        if isinstance(option, click.Option):
            assert any(
                re.search(rf"{flag}(?![\w-])", MANUAL)
                for flag in (*option.opts, *option.secondary_opts)
            ), option.opts


def test_every_documented_option_is_real():
    real = {
        flag
        for _, command in all_commands()
        for option in command.params
        for flag in (*option.opts, *option.secondary_opts)
    }
    ours = re.sub(r"`python -m benchmarks[^`]*`", "", MANUAL)
    assert set(re.findall(r"(?<![\w-])--[a-z][a-z-]+", ours)) <= real | {"--help"}


def test_every_public_name_is_documented():
    assert [
        name for name in kitgen.__all__ if not re.search(rf"[`.]{name}\b", MANUAL)
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_commands_can_be_typed_in_powershell_5():
    """It has no `&&`, and no backslash to continue a line."""
    readme, *others = PAGES
    blocks = [
        *fenced(readme, "powershell"),
        *(block for page in others for block in fenced(page, "sh")),
    ]
    assert (
        len(fenced(readme, "powershell")[0].splitlines())
        == len(fenced(readme, "sh"))
        == 2
    )
    assert [block for block in blocks if "&&" in block or "\\\n" in block] == []


@pytest.mark.parametrize("scenario", scenarios().values(), ids=scenarios())
def test_the_readme_gives_the_covers_estimates(scenario):
    cover = " ".join(page_texts(pack(scenario.name, "tonight"))[0].split())
    (game, minutes), (box, more) = re.findall(
        r"(\d+) sheets · .*? about (\d+) minutes", cover
    )
    first = f"{int(game) + int(box)} sheets, {int(minutes) + int(more)} minutes"
    assert re.search(
        rf"(?i)\| {scenario.title} \| {first} \| {game} sheets, .*, {minutes} minutes",
        MANUAL,
    )
