import json

import pytest

from pipeline import jsontext
from pipeline.model import masks
from pipeline.model.masks import merged, shortened
from pipeline.model.messages import text_tokens
from pipeline.privacy import allowlist
from pipeline.privacy.secrets import Secrets

AWKWARD = 'a é — 日本 🐎 "\\\n\t\0\x1b \ud83d.'


def line(**fields):
    return jsontext.encode(fields) + b"\n"


def test_a_hidden_text_has_the_same_tokens_plain_and_as_json():
    text = AWKWARD * 4
    assert set(masks.hidden(text)) & set(text) == {"\ud83d"}
    assert text_tokens(masks.hidden(text)) == text_tokens(text)
    written = [jsontext.encode(each).decode() for each in (text, masks.hidden(text, as_json=True))]
    assert text_tokens(written[0]) == text_tokens(written[1])


def test_hidden_keys_stay_apart_and_as_they_are():
    keys = [*(f"k{number:03}" for number in range(300)), "日本", "中国", "é", "ü"]
    renamed = masks.hidden_keys(keys)
    assert len(set(renamed.values())) == len(keys)
    assert all(masks.hidden(old) == masks.hidden(new) for old, new in renamed.items())
    assert all(old == new for old, new in masks.hidden_keys(renamed.values()).items())


@pytest.mark.parametrize("path", ["a.py", "/home/dev/shop/cart.py", "\\\\pc\\a b.txt", "日本語.md"])
def test_a_hashed_path_depends_on_path_and_key_and_is_hashed_once(path):
    hashed = masks.hashed_path(path, b"one")
    assert masks.hidden(hashed, as_json=True) == masks.hidden(path, as_json=True)
    assert hashed not in (
        masks.hashed_path(path, b"two"),
        masks.hashed_path(path[:-1] + "z", b"one"),
    )
    assert masks.hashed_path(hashed, b"two") == hashed


def test_copies_under_different_patterns_give_all_their_masks():
    plain = line(text="one alpha two bravo three")
    first, second = (Secrets([word]).mask(plain) for word in ("alpha", "bravo"))
    assert merged(first, second) == merged(second, first) == line(text="one ***** two ***** three")
    assert merged(first, plain) is first


def test_a_line_whose_only_mask_is_its_folder_is_known_in_any_form():
    hashed = masks.hashed_folder("/work/shop", b"one")
    # 0.2.0 wrote no marks after the name.
    for other in ("/work/shop", masks.hashed_folder("/work/shop", b"two"), hashed.split("/")[0]):
        assert merged(line(cwd=hashed), line(cwd=other)) == line(cwd=hashed)


def test_a_line_is_known_though_a_later_release_keeps_more_of_its_fields():
    plain = line(gitBranch="topic", requestId="abc", timestamp="now")
    old, new = (
        allowlist.lines_with_only(shape, plain, b"key")
        for shape in ({}, {"gitBranch": allowlist.branch})
    )
    assert merged(old, new) is old
    assert merged(new, old) is new
    assert merged(old, new.replace(b'"***"', b'"****"')) is None


def test_another_spelling_is_the_same_line():
    old, new = line(a="é/ alpha", b=[1]), b'{ "b": [1], "a": "\\u00e9\\/ alpha" }\r\n'
    assert merged(old, new) is old
    assert json.loads(merged(old, new.replace(b"alpha", b"*****"))) == {"a": "é/ *****", "b": [1]}


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("a + b", "a * b"),
        ("a // b", "a ** b"),
        ("say *hello*", "say *world*"),
        ("x ***** y", "x alpha z"),
        ("*****", "abcdef"),
        ("***", "日本語"),
        ('{"a": 1}', '{"a":1}'),
        (1, 2),
        (1, True),
        ("****", None),
        ([1], [1, 1]),
        ({"one": 1}, {"two": 1}),
        ({"***": 1}, {"two": 2}),
    ],
)
def test_an_edit_is_no_mask(old, new):
    assert merged(line(a=old), line(a=new)) is None
    assert merged(line(a=new), line(a=old)) is None


def test_torn_lines_merge_too():
    plain, masked = b'{"a":"pin 1234 \xff\n', b'{"a":"pin **** \xff\n'
    assert merged(plain, masked) == merged(masked, plain) == masked
    assert merged(masked, masks.hidden_line(plain)) == b"*" * 16 + b"\n"
    assert merged(plain, plain.replace(b"1234", b"4321")) is None
    assert merged(b'{"a":1}\n', b"*******\n") is None


def test_only_long_runs_of_masks_are_shortened():
    kept = {"short": "*" * 255, "wide": masks.hidden("日" * 200), "*" * 300: 1, "*" * 301: 2}
    long = {"a": "x\\b" + "*" * 256 + "y", "b": masks.hidden('é日 "\n\0' * 99, as_json=True)}
    body = shortened(jsontext.encode(kept | long))
    assert json.loads(body) == kept | {"a": "x\\b********…y", "b": "********…"}
    plain = jsontext.encode({"text": "**bold** " * 99})
    assert shortened(plain) is plain
