"""What the command and the JSON API offer, read from their own descriptions."""

import re


def section(text, title):
    """Return the entries under a title of `--help`, each as its term and its explanation."""
    lines = text.partition(f"\n{title}:\n")[2].partition("\n\n")[0]
    entries = (entry.strip().partition("  ") for entry in re.split(r"\n(?=  \S)", lines) if entry)
    return [(term.partition("\n")[0], " ".join(about.split())) for term, _, about in entries]


def command_of(text):
    """Return the arguments and the flags in a command's `--help`."""
    flags = {}
    for term, about in section(text, "Options"):
        default = re.search(r"\[default: ([^];]*)", about)
        for flag in re.findall(r"--[\w-]+", term):
            takes_value = not term.split()[-1].startswith("--")
            flags[flag] = {"takes_value": takes_value, "required": "[required]" in about}
            flags[flag] |= {"default": default[1]} if default else {}
    arguments = [
        {"required": "[required]" in about, "repeats": term.endswith("...")}
        for term, about in section(text, "Arguments")
    ]
    return {"arguments": arguments, "flags": flags}


def api_of(document):
    """Return what an OpenAPI document offers and what it demands, whatever its models' names."""
    offers, demands = set(), set()

    def walk(place, schema, is_input):
        if reference := schema.get("$ref"):
            schema = document["components"]["schemas"][reference.rpartition("/")[2]]
        if "type" in schema:
            offers.add(f"{place}: {schema['type']}")
        if schema.get("default") is not None:
            offers.add(f"{place}: by default {schema['default']}")
        offers.update(f"{place}: may be {value}" for value in schema.get("enum", ()))
        for name in schema.get("required", ()):
            (demands if is_input else offers).add(f"{place}.{name}: required")
        for name, part in schema.get("properties", {}).items():
            walk(f"{place}.{name}", part, is_input)
        for part in [*schema.get("anyOf", ()), *schema.get("prefixItems", ())]:
            walk(place, part, is_input)
        for key in ("items", "additionalProperties"):
            if isinstance(schema.get(key), dict):
                walk(f"{place}[]", schema[key], is_input)

    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            route = f"{method.upper()} {path}"
            for parameter in operation.get("parameters", ()):
                place = f"{route} {parameter['in']}.{parameter['name']}"
                walk(place, parameter["schema"], True)
                if parameter.get("required"):
                    demands.add(f"{place}: required")
            bodies = {"body": operation.get("requestBody", {}), **operation["responses"]}
            for name, body in bodies.items():
                for content in body.get("content", {}).values():
                    walk(f"{route} {name}", content["schema"], name == "body")
    return {"offers": sorted(offers), "demands": sorted(demands)}
