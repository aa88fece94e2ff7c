"""Reads a request's fields into a Form, and rolls its kit."""

from collections.abc import Mapping

from kitgen.designs.verdicts import judge
from kitgen.errors import InputError, OptionError
from kitgen.kit.code import decode
from kitgen.kit.kit import Kit, roll_kit
from kitgen.kit.rules import check_rules
from kitgen.kit.sealing import refuse_key_in_title, refuse_seed_in_title
from kitgen.kit.seed import fresh_long_key, fresh_seed, seed_key
from kitgen.kit.typed import code_in
from kitgen.scenarios import find_scenario, scenarios
from kitgen.web.form import BATCH_OPTIONS, NO_FIELD, Form


def _open_code(form: Form, fields: Mapping[str, str]) -> Mapping[str, object]:
    """If the seed is a kit code, switch to its scenario and add its rules as fields.

    The page sends the code that it was showing as `opened`. An address does not. A
    newly typed code overrules the fields, and after that the fields overrule the code.
    """
    recipe = code_in(form.seed)
    if recipe is None:
        return fields
    if recipe.digest is not None:
        raise OptionError(
            "This kit was made with its maker's own files. "
            "Give the code and the files to kitgen make, on the command line.",
            "seed",
        )
    is_same_scenario = "scenario" not in fields or recipe.scenario == form.scenario
    if fields.get("opened") == form.seed and not is_same_scenario:
        # The user has picked another scenario. It gets a new key: with the same one,
        # whoever has the code of either kit could roll the other.
        form.seed = ""
        return fields
    form.scenario = recipe.scenario
    form.recipe = recipe
    is_newly_typed = fields.get("opened", form.seed) != form.seed
    if is_newly_typed or not is_same_scenario:
        return {**fields, **form.code_rules}
    return {**form.code_rules, **fields}


def _joined_offset(fields: Mapping[str, str]) -> dict[str, str]:
    """Join the two offset fields as --back-offset: "1,5" and "2" give "1.5,2"."""
    axes = [
        fields.get(name, "").replace(",", ".").strip()
        for name in ("back_right", "back_down")
    ]
    if not any(axes):
        return {}
    return {"back_offset": ",".join(axis or "0" for axis in axes)}


def _check_fields(form: Form, fields: Mapping[str, object]) -> None:
    """Fill in the form's values, and note each field's mistake."""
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
            advice = f"Use {option.flag} on the command line."
            form.errors[NO_FIELD] = f"This page takes no files. {advice}"


def _judge_cars(form: Form) -> None:
    """Note the verdict on each pasted car, and an error if it cannot be played."""
    pools = form.scenario.bring_pools
    for option, file, pool in zip(form.cars, form.brought, pools, strict=True):
        if not file.text.strip() or option.name in form.errors:
            continue
        try:
            verdict = judge(file, pool)
        except InputError as error:
            form.errors[option.name] = str(error)
            continue
        form.verdicts[option.name] = verdict
        if verdict.problems:
            problems = [f"It {problem}." for problem in verdict.problems]
            heading = f"{verdict.vehicle.name} cannot be played."
            form.errors[option.name] = "\n".join([heading, *problems])


def _key(form: Form, is_sealed: bool) -> int:
    """Find the key of the form's code or seed. A blank seed is filled in."""
    if form.recipe:
        return form.recipe.key
    if is_sealed and not form.seed:
        # Any seed could be guessed from the check words.
        return fresh_long_key()
    form.seed = form.seed or fresh_seed()
    return seed_key(form.seed, form.scenario.name)


def _roll(form: Form) -> Kit:
    options = form.print_options()
    rules = check_rules(form.scenario, form.changed(form.rules))
    kit = roll_kit(form.scenario, _key(form, options.sealed), rules)
    # With no seed to show, the field shows the code, which follows the rules chosen.
    if form.recipe or not form.seed:
        form.seed = kit.code
        form.recipe = decode(kit.code)
    if options.sealed:
        refuse_seed_in_title(form.seed, options.title)
        refuse_key_in_title(decode(kit.code), options.title)
    return kit


def _read_with_seed(fields: Mapping[str, str], seed: str) -> Form:
    first_scenario = next(iter(scenarios().values()))
    form = Form(first_scenario, seed)
    given: Mapping[str, object] = fields
    # This names the scenario in which the cars were pasted. They enter no other.
    cars_of = fields.get("cars_of")
    try:
        if "scenario" in fields:
            form.scenario = find_scenario(fields["scenario"])
            cars_of = cars_of or form.scenario.name
        given = _open_code(form, fields)
    except OptionError as error:
        form.add_error(error)
    if cars_of and cars_of != form.scenario.name:
        no_cars = {option.name: "" for option in form.cars}
        given = {**given, **no_cars}
    _check_fields(form, {**given, **_joined_offset(fields)})
    _judge_cars(form)
    try:
        if not form.errors:
            form.kit = _roll(form)
    except OptionError as error:
        form.add_error(error)
    return form


def read_form(fields: Mapping[str, str]) -> Form:
    """Check the fields and roll their kit, ignoring those that the scenario lacks.

    The field `roll` asks for a fresh seed. If the form has a mistake, it keeps the old.
    """
    if "roll" in fields:
        form = _read_with_seed(fields, "")
        if form.kit:
            return form
    return _read_with_seed(fields, fields.get("seed", "").strip())
