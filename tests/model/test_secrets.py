import json
import random

import pytest

from pipeline import jsontext
from pipeline.model.masks import merged
from pipeline.model.messages import text_tokens
from pipeline.privacy.secrets import Secrets
from tests.support.secrets import ORDINARY, OTHER_FORMS, planted

SECRETS, PLANTED = Secrets(), planted()
GITHUB, GITHUB_SECRET = PLANTED["github"]
SPELLINGS = {
    "compact": jsontext.encode,
    "ascii": lambda value: json.dumps(value).encode(),
    "slashes": lambda value: jsontext.encode(value).replace(b"/", b"\\/"),
}


def masked(value, secrets=SECRETS):
    return json.loads(secrets.mask(jsontext.encode(value)))


@pytest.mark.parametrize("seed", range(20))
def test_every_kind_goes_from_plain_text(seed):
    for kind, (text, secret) in planted(seed).items():
        result = SECRETS.mask_text(text)
        assert not any(secret[at : at + 6] in result for at in range(len(secret) - 5)), kind
        assert (len(result), text_tokens(result)) == (len(text), text_tokens(text))


@pytest.mark.parametrize("spell", SPELLINGS.values(), ids=SPELLINGS)
@pytest.mark.parametrize("depth", [1, 2, 3])
def test_every_kind_goes_in_place_from_json_at_any_depth(spell, depth):
    for kind, (text, secret) in PLANTED.items():
        value = text = f"é\n{text}\n\\"
        for _ in range(depth):
            value = spell({"said": value, "count": 12345678}).decode()
        line = value.encode() + b"\n"
        result = found = SECRETS.mask(line)
        assert len(result) == len(line)
        assert SECRETS.mask(result) is result
        assert merged(line, result) == merged(result, line) == result, kind
        for _ in range(depth):
            found, count = json.loads(found).values()
            assert count == 12345678
        assert secret[-8:] not in found, kind
        assert found.replace("/", "*") == SECRETS.mask_text(text).replace("/", "*"), kind


@pytest.mark.parametrize("text", ORDINARY)
def test_ordinary_code_stays_readable(text):
    line = jsontext.encode({"text": text, "nested": json.dumps({"text": text})})
    assert SECRETS.mask_text(text) == text
    assert SECRETS.mask(line) is line


def test_a_prefix_stays_even_after_a_name():
    assert SECRETS.mask_text(f"TOKEN=ghp_{GITHUB_SECRET}") == "TOKEN=ghp_" + "*" * 36


def test_a_torn_line_is_masked_and_its_neighbours_are_left():
    lines = [b'{"a":1}\n', b'ok\\n\xff%b","b":"cut' % GITHUB[4:].encode(), b'\n{"a":2}']
    data = b"".join(lines)
    assert SECRETS.mask(data) == data.replace(GITHUB_SECRET.encode(), b"*" * 36)


def test_a_secret_spelled_in_escapes_goes():
    line = b'{"a":"%b"}' % "".join(f"\\u{ord(each):04x}" for each in GITHUB).encode()
    assert json.loads(SECRETS.mask(line)) == {"a": SECRETS.mask_text(GITHUB)}


def test_an_inputs_own_fields_and_arguments_are_masked_but_no_key_or_number():
    given = {"password": 'a"b\\c12', "argv": ["--token", "abc12345"], "secret": 123456, GITHUB: 1}
    wanted = given | {"password": '*"*\\***', "argv": ["--token", "********"]}
    assert masked(given) == wanted


def test_a_name_at_the_end_of_a_string_takes_nothing_from_the_next():
    given = {"a": "password=", "b": 12345678, "c": "token: '", "d": "it's 12345678"}
    assert masked([given, json.dumps(given)]) == [given, json.dumps(given)]


def test_a_private_key_goes_from_a_list_of_its_lines():
    text, secret = PLANTED["private key"]
    result = masked({"lines": [f"+{line}" for line in text.split("\n")], "uuid": "a" * 32})
    assert secret not in str(result)
    assert result["uuid"] == "a" * 32


def test_a_long_value_goes_whole():
    assert SECRETS.mask_text("SECRET='" + "aB3" * 900 + "' x") == "SECRET='" + "*" * 2700 + "' x"


def test_a_group_that_took_no_part_masks_nothing():
    assert (
        Secrets([r"pin(?: (\d+))?"]).mask_text("a pin, pin 12, pin 123") == "a pin, pin 12, pin ***"
    )


def test_an_operators_pattern_leaves_a_calls_arguments_sound():
    given = {"1234": 1234, "say": 'a "1234" \\', "then": "1234"}
    found = masked({"arguments": json.dumps(given)}, Secrets([r"\d+"]))
    assert json.loads(found["arguments"]) == given | {"say": 'a "****" \\', "then": "****"}


def test_ids_and_opaque_data_are_spared():
    opaque = f"AAAA/AIza{'b1' * 20}/AAAA=="
    given = {"uuid": "0123abcd" * 4, "signature": opaque, "source": {"data": opaque}}
    assert masked(given, Secrets(["[0-9a-f]{32}"])) == given
    assert masked({"id": f"ghp_{GITHUB_SECRET}"}) == {"id": "ghp_" + "*" * 36}


def test_an_operators_pattern_masks_its_group_or_all_that_it_matches():
    secrets = Secrets([r"\bpin\s+(\d+)", r"^acme-\S+"])
    given = {"pin 1234": "a\npin\t1234", "b": "acme-é1", "c": 1}
    assert masked(given, secrets) == {"pin 1234": "a\npin\t****", "b": "*****·*", "c": 1}
    assert secrets.mask_text("pin 987") == "pin ***"
    assert masked(["a\npin\t1234"], Secrets([r"\bpin\s+(\d+)"])) == ["a\npin\t****"]


@pytest.mark.parametrize("pattern", ["(open", r"(a)\1", "a*"])
def test_a_bad_pattern_is_named(pattern):
    with pytest.raises(ValueError) as raised:
        Secrets(["fine", pattern])
    assert repr(pattern) in str(raised.value)


def test_any_jumble_stays_sound_and_is_masked_once():
    chance = random.Random(1)
    texts = [text for text, _ in PLANTED.values()] + ORDINARY
    texts += [form.replace("@@", GITHUB_SECRET, 1) for form in OTHER_FORMS]
    for _ in range(3000):
        parts = []
        for text in chance.choices(texts, k=4):
            start = chance.choice([0, 0, chance.randrange(len(text))])
            parts += [
                text[start:][: chance.randrange(99)],
                chance.choice(['"', "\\", "\n", "", " "]),
            ]
        inner = {"a": "".join(parts[:4]), "b": [1, "".join(parts[4:])]}
        line = chance.choice(list(SPELLINGS.values()))([inner, json.dumps(inner)])
        result = SECRETS.mask(line)
        outer, nested = json.loads(result)
        for copy in (outer, json.loads(nested)):
            assert [len(copy["a"]), len(copy["b"][1])] == [len(inner["a"]), len(inner["b"][1])]
        assert len(result) == len(line)
        assert SECRETS.mask(result) == result, line
        assert merged(line, result) == result, line
