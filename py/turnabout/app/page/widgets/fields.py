"""Fields and their labels, as HTML that is written once."""

from html import escape

from turnabout.core.generating import ChoiceField, Field
from turnabout.core.messages import _


def worded(tag: str, message: str, attributes: str = "") -> str:
    """An element that holds a message, and is kept in the page's language by ../language.py."""
    return f'<{tag} data-message="{escape(message)}" {attributes}>{escape(_(message))}</{tag}>'


def labelled(element_id: str, field: Field) -> str:
    if isinstance(field, ChoiceField):
        options = "".join(
            worded("option", label, f'value="{value}"' + " selected" * (value == field.default))
            for value, label in field.options.items()
        )
        control = f'<select id="{element_id}" autocomplete="off">{options}</select>'
    else:
        control = (
            f'<input id="{element_id}" type="number" inputmode="numeric" autocomplete="off" '
            f'min="{field.limits[0]}" max="{field.limits[-1]}" value="{field.default}">'
        )
    return f"<label>{worded('span', field.label)} {control}</label>"
