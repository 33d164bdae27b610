"""Reads and fills in a modal as Discord's apps do."""

LABEL = 18


def blanks(modal):
    return {
        label: [option["label"] for option in field["options"]] if "options" in field else None
        for label, field in _fields(modal).items()
    }


def submission(modal, answers):
    """Return an interaction's data. A blank with no answer keeps what it held."""
    fields = _fields(modal)
    assert set(answers) <= set(fields), f"the form has only {list(fields)}"
    filled = (_filled(field, answers.get(label)) for label, field in fields.items())
    components = [{"type": LABEL, "component": field} for field in filled]
    return {"custom_id": modal["custom_id"], "components": components}


def _fields(modal):
    return {label["label"]: label["component"] for label in modal["components"]}


def _filled(field, answer):
    said = {"type": field["type"], "custom_id": field["custom_id"]}
    if "options" in field:
        said["values"] = given = _chosen(field, answer)
        assert len(given) <= field["max_values"], f"too many options: {answer}"
    else:
        said["value"] = given = field.get("value", "") if answer is None else str(answer)
        assert len(given) <= field["max_length"], f"too long: {answer}"
    assert given or not field.get("required", True), f"{field['custom_id']} is required"
    return said


def _chosen(select, answer):
    if answer is None:
        return [option["value"] for option in select["options"] if option.get("default")]
    values = {option["label"]: option["value"] for option in select["options"]}
    return [values[label] for label in ([answer] if isinstance(answer, str) else answer)]
