"""JSON Schemas of the rule and config files, for editors."""

from typing import Any

from bot.diagnose.rules.schema import Schema


def json_schema(model: type[Schema]) -> dict[str, Any]:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **model.model_json_schema()}
    if "match" in (required := schema.get("required", ())):
        # An override needs only its id; a file with a title and conditions is a new rule.
        schema |= {"required": ["id"], "if": {"required": ["match", "title"]}, "then": {"required": required}}
    return schema
