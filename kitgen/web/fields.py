"""Reads a request's fields into a Form, and rolls its kit."""

from collections.abc import Mapping

from msgspec.structs import replace

from kitgen.designs.verdicts import judge
from kitgen.errors import InputError, OptionError
from kitgen.event import limits
from kitgen.kit.code import decode
from kitgen.kit.kit import Kit, roll_kit
from kitgen.kit.rules import check_rules
from kitgen.kit.seed import (
    fresh_long_key,
    fresh_seed,
    refuse_key_in_title,
    refuse_seed_in_title,
    seed_key,
)
from kitgen.kit.typed import code_in
from kitgen.options import Flag
from kitgen.scenarios import find_scenario, scenarios
from kitgen.web.form import NO_FIELD, Form

MAX_TABLES = 50
TABLES = replace(limits.TABLES, help=f"Up to {MAX_TABLES}.", default=4, high=MAX_TABLES)
SAME_KIT = Flag(
    "same_kit",
    "Same kit at every table",
    "Otherwise each table gets its own.",
    default=False,
)
BATCH_OPTIONS = (TABLES, SAME_KIT)


def _open_code(form: Form, fields: Mapping[str, str]) -> Mapping[str, object]:
    """If the seed is a kit code, take its scenario. Returns the fields, with the code's rules among them.

    The page sends the code that it was showing as `opened`. An address has no such field.
    """
    recipe = code_in(form.seed) if form.seed else None
    if recipe is None:
        return fields
    if recipe.digest is not None:
        advice = "Give the code and the files to kitgen make, on the command line."
        raise OptionError(
            f"This kit was made with its maker's own files. {advice}", "seed"
        )
    is_same_scenario = "scenario" not in fields or recipe.scenario == form.scenario
    if fields.get("opened") == form.seed and not is_same_scenario:
        # With the same key, whoever has the code of one kit could roll the other.
        form.seed = ""
        return fields
    form.scenario, form.recipe = recipe.scenario, recipe
    is_newly_typed = fields.get("opened", form.seed) != form.seed
    if is_newly_typed or not is_same_scenario:
        return {**fields, **form.code_rules}
    return {**form.code_rules, **fields}


def _joined_offset(fields: Mapping[str, str]) -> dict[str, str]:
    """The form has a field for each axis, where a comma can only be a decimal comma."""
    axes = [
        fields.get(name, "").replace(",", ".").strip()
        for name in ("back_right", "back_down")
    ]
    return {"back_offset": ",".join(axis or "0" for axis in axes)} if any(axes) else {}


def _check_fields(form: Form, fields: Mapping[str, object]) -> None:
    for option in (*form.fields, *BATCH_OPTIONS):
        typed = fields.get(option.name, option.default)
        form.values[option.name] = str(typed)
        try:
            form.values[option.name] = option.checked(typed)
        except OptionError as error:
            # The tables' download checks its own fields.
            if form.applies(option) and option not in BATCH_OPTIONS:
                form.add_error(error)
    for option in form.files:
        if option.name in fields:
            form.errors[NO_FIELD] = (
                f"This page takes no files. Use {option.flag} on the command line."
            )


def _judge_cars(form: Form) -> None:
    for option, file, pool in zip(
        form.cars, form.brought, form.scenario.bring_pools, strict=True
    ):
        if file.text.strip() and option.name not in form.errors:
            try:
                verdict = judge(file, pool)
                if verdict.problems:
                    raise InputError(
                        "\n".join(line.lstrip(" -") for line in verdict.report)
                    )
                form.verdicts[option.name] = verdict.report
            except InputError as error:
                form.errors[option.name] = str(error)


def _roll(form: Form) -> Kit:
    options = form.print_options()
    rules = check_rules(form.scenario, form.changed(form.rules))
    if form.recipe or (options.sealed and not form.seed):
        # A seed could be guessed from the check words, and only a code can hold a key that cannot.
        kit = roll_kit(
            form.scenario, form.recipe.key if form.recipe else fresh_long_key(), rules
        )
        form.seed, form.recipe = kit.code, decode(kit.code)
    else:
        form.seed = form.seed or fresh_seed()
        kit = roll_kit(form.scenario, seed_key(form.seed, form.scenario.name), rules)
    if options.sealed:
        refuse_seed_in_title(form.seed, options.title)
        refuse_key_in_title(decode(kit.code), options.title)
    return kit


def read_form(fields: Mapping[str, str]) -> Form:
    """Fields that the scenario does not have are ignored."""
    form = Form(
        next(iter(scenarios().values())),
        "" if "roll" in fields else fields.get("seed", "").strip(),
    )
    given: Mapping[str, object] = fields
    try:
        form.scenario = find_scenario(fields.get("scenario", form.scenario.name))
        given = _open_code(form, fields)
    except OptionError as error:
        form.add_error(error)
    _check_fields(form, {**given, **_joined_offset(fields)})
    _judge_cars(form)
    try:
        if not form.errors:
            form.kit = _roll(form)
    except OptionError as error:
        form.add_error(error)
    return form
