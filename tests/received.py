"""What JavaScript is sent, read back as the sentences that it was made from."""

from seasons import Card
from seasons.words.sentences import say_as, say_count


def received(value):
    if isinstance(value, list):
        return [received(one) for one in value]
    if not isinstance(value, dict):
        return value
    if "$card" in value:
        return Card(value["$card"])
    if "$say" not in value:
        return {key: received(one) for key, one in value.items()}
    facts = received(value.get("facts", {}))
    if "plural" in value:
        return say_count(value["$say"], value["plural"], **facts)
    return say_as(value.get("context"), value["$say"], **facts)
