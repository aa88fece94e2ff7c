"""Fills in the jinja2 templates, escaping users' text."""

import re
from functools import cache
from typing import Any

import jinja2

from kitgen.layout.numbers import counted, dollars, fraction, inches, mph, signed, spans

_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


@cache  # It holds the compiled templates, which take milliseconds each.
def environment() -> jinja2.Environment:
    """Set up jinja2 for the templates of printed pages."""
    jinja = jinja2.Environment(
        loader=jinja2.PackageLoader("kitgen.templates", ""),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        auto_reload=False,
        # Most templates are rendered once, so optimizing costs more than it saves.
        optimized=False,
    )
    filters = (counted, dollars, fraction, inches, mph, signed, spans)
    jinja.filters.update({function.__name__: function for function in filters})
    return jinja


def render(template: str, **context: Any) -> str:
    """Fill in a template, named by its path with or without the `.xml.j2`."""
    name = template if template.endswith(".j2") else f"{template}.xml.j2"
    text = environment().get_template(name).render(context)
    # The stand-in passes the XML parser, and is then reported as unprintable.
    return _NOT_IN_XML.sub("\ufffd", text)
