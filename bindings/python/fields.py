"""Makes the fields of the result classes from the structs of crates/api.

With --write it saves them; otherwise it fails if the saved ones are stale.
"""

import json
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import Any

Schema = dict[str, Any]

PACKAGE = Path(__file__).parent / "enigmi"
PRINT_SCHEMAS = ["cargo", "run", "--quiet", "--locked", "--package", "enigmi-api", "--example", "results"]
SCALARS = {"boolean": "bool", "integer": "int", "null": "None", "number": "float", "string": "str"}
INDENT = "    "
WIDTH = 116
HEAD = '''"""Made by bindings/python/fields.py from the structs of crates/api."""

from __future__ import annotations

from enigmi._result import Result, result
'''


def annotation(schema: Schema, definitions: Schema) -> str:
    if "$ref" in schema:
        name = str(schema["$ref"]).removeprefix("#/definitions/")
        return name if "properties" in definitions[name] else annotation(definitions[name], definitions)
    for key in ("allOf", "anyOf", "oneOf"):
        if key in schema:
            return " | ".join(dict.fromkeys(annotation(member, definitions) for member in schema[key]))
    if isinstance(schema["type"], list):
        return " | ".join(annotation(schema | {"type": member}, definitions) for member in schema["type"])
    if schema["type"] == "array":
        return sequence(schema, definitions)
    if schema["type"] == "string" and schema.get("format") == "decimal":
        return "int"
    return SCALARS[schema["type"]]


def sequence(schema: Schema, definitions: Schema) -> str:
    items = schema["items"]
    if "maxItems" not in schema:
        return f"list[{annotation(items, definitions)}]"
    members = items if isinstance(items, list) else [items] * schema["maxItems"]
    return f"tuple[{', '.join(annotation(member, definitions) for member in members)}]"


def wrapped(text: str, hanging: str = "") -> list[str]:
    return textwrap.wrap(text, WIDTH, subsequent_indent=hanging)


def class_of(name: str, definitions: Schema) -> str:
    schema = definitions[name]
    required = schema.get("required", [])
    names = required + [field for field in schema["properties"] if field not in required]

    lines = [*wrapped('"""' + schema["description"]), "", "Attributes:"]
    for field in names:
        lines += wrapped(f"{INDENT}{field}: {schema['properties'][field]['description']}", 2 * INDENT)
    lines += ['"""', ""]
    for field in names:
        kind = annotation(schema["properties"][field], definitions)
        if field not in required:
            kind = kind.removesuffix(" | None") + " | None = None"
        lines.append(f"{field}: {kind}")
    return f"\n\n@result\nclass {name}(Result):\n" + textwrap.indent("\n".join(lines), INDENT) + "\n"


def main() -> int:
    schemas = json.loads(subprocess.check_output(PRINT_SCHEMAS, cwd=PACKAGE))
    is_stale = False
    for puzzle, definitions in schemas.items():
        classes = [class_of(name, definitions) for name, schema in definitions.items() if "properties" in schema]
        text = HEAD + "".join(classes)
        path = PACKAGE / puzzle / "_fields.py"
        if "--write" in sys.argv:
            path.write_text(text, encoding="utf-8")
        elif path.read_text(encoding="utf-8") != text:
            print(f"{path} is stale: run `python3 bindings/python/fields.py --write`", file=sys.stderr)
            is_stale = True
    return int(is_stale)


if __name__ == "__main__":
    sys.exit(main())
