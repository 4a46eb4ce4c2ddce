"""A generator's field, as HTML."""

from html import escape

from turnabout.core.generating import ChoiceField, Field
from turnabout.core.messages import _


def labelled(element_id: str, field: Field) -> str:
    if isinstance(field, ChoiceField):
        options = "".join(
            f'<option value="{value}"{" selected" * (value == field.default)}>{escape(_(label))}'
            for value, label in field.options.items()
        )
        control = f'<select id="{element_id}" autocomplete="off">{options}</select>'
    else:
        control = (
            f'<input id="{element_id}" type="number" inputmode="numeric" autocomplete="off" '
            f'min="{field.limits[0]}" max="{field.limits[-1]}" value="{field.default}">'
        )
    return f"<label>{escape(_(field.label))} {control}</label>"
