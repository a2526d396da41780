import base64
import json
import random
import runpy
import string
import textwrap

import pytest

from pipeline import jsontext
from pipeline.model.masks import merged
from pipeline.privacy.escapes import Unescaped, regex
from pipeline.privacy.secret_rules import RULES
from pipeline.privacy.secrets import Secrets, clean_cuts
from tests.support.corpus import CORPUS
from tests.support.secrets import MARGINS, MIXED, OTHER_FORMS

SECRETS = Secrets()
FORMS = [rule.example for rule in RULES if "@@" in rule.example] + OTHER_FORMS
CASES = CORPUS.parent / "tools/secret_cases.py"


def filled(form, seed=0):
    secret = "".join(random.Random(f"{form}{seed}").choices(MIXED, k=40))
    return form.replace("@@", secret, 1), secret


def masked_at_each_depth(text):
    yield SECRETS.mask_text(text)
    value = text
    for depth in (1, 2):
        value = json.dumps({"said": value}).replace("/", "\\/" if depth == 2 else "/")
        found = line = SECRETS.mask(value.encode())
        assert len(line) == len(value)
        assert SECRETS.mask(line) is line
        assert merged(value.encode(), line) == line
        for _ in range(depth):
            found = json.loads(found)["said"]
        yield found


def assert_gone(text, secret):
    parts = [secret[at : at + 4] for at in range(len(secret) - 3)]
    for result in masked_at_each_depth(text):
        shown = result[text.index(secret) :][: len(secret)]
        assert not any(part in shown for part in parts if part.isalnum()), (text, result)


def assert_cut_safely(text):
    """Wherever a stream that has come so far may be cut, masking the sides apart loses nothing."""
    raw = jsontext.encode(f"So:\n{text}\nand on.")[1:-1]
    (whole,) = SECRETS.mask_pieces([raw])
    ends = [end for end in range(len(raw) + 1) if b"\\" not in raw[max(0, end - 5) : end][-5:]]
    cuts = {at for end in ends for at, ok in enumerate(clean_cuts(raw[:end], range(end + 1))) if ok}
    for cut in cuts:
        assert SECRETS.mask_pieces([raw[:cut]])[0] + SECRETS.mask_pieces([raw[cut:]])[0] == whole


@pytest.mark.parametrize("rule", RULES, ids=lambda rule: rule.kind)
def test_a_rule_finds_its_own_example(rule):
    unescaped = Unescaped(filled(rule.example)[0].encode())
    matches = (regex(rule.pattern).match(unescaped.text, at) for at in range(len(unescaped.text)))
    assert any(span for match in matches if match for span in rule.read(unescaped, match))
    assert "*" * 16 in SECRETS.mask_text(unescaped.text.decode())


@pytest.mark.parametrize("form", FORMS)
def test_a_form_is_masked_in_text_in_json_and_in_a_stream(form):
    for seed in range(5):
        assert_gone(*filled(form, seed))
    assert_cut_safely(filled(form)[0])


@pytest.mark.parametrize("form", [form for form in OTHER_FORMS if "\x1b" not in form])
def test_nothing_but_the_secret_is_masked(form):
    text, secret = filled(form)
    assert SECRETS.mask_text(text) == text.replace(secret, "*" * len(secret))


@pytest.mark.parametrize("form", ["DB_PASSWORD=@@", "DB_PASSWORD='@@'", "password: @@", "PW=@@"])
def test_a_password_goes_whole_whatever_sign_opens_or_ends_it(form):
    chance = random.Random(form)
    signs = sorted(set(string.punctuation) - set("\"'`\\"))
    for sign in signs * 10:
        rest = "".join(chance.choices([*MIXED, *signs], k=19))
        for secret in (sign + rest, rest + sign):
            assert SECRETS.mask_text(form.replace("@@", secret)) == form.replace("@@", "*" * 20)


@pytest.mark.parametrize("secret", ["hunter2", "swordfish", "Summer2024!", "P@ssw0rd", "83920174"])
@pytest.mark.parametrize(
    "form", ["DB_PASSWORD_STAGING=@@", "SMTP_PW=@@", "password: @@", "mysql -p@@", "a://b:@@@c"]
)
def test_a_password_that_a_person_chose_goes(form, secret):
    text = form.replace("@@", secret, 1)
    assert SECRETS.mask_text(text) == text.replace(secret, "*" * len(secret))


def private_key(seed):
    body = textwrap.wrap(base64.b64encode(random.Random(seed).randbytes(205)).decode(), 64)
    return [f"-----{edge} EC PRIVATE KEY-----" for edge in ("BEGIN", "END")], body


@pytest.mark.parametrize("margin", MARGINS)
def test_a_private_key_goes_whatever_stands_around_its_lines(margin):
    for seed in range(5):
        (begin, end), body = private_key(seed)
        text = "\n".join(margin.replace("@@", line) for line in [begin, *body, end])
        for line in body:
            assert_gone(text, line)
    assert_cut_safely(text)


@pytest.mark.parametrize("before", ["", "{", '{"'])
@pytest.mark.parametrize("width", [76, 9999])
def test_a_private_key_in_base64_goes(before, width):
    (begin, end), body = private_key(1)
    encoded = base64.b64encode("\n".join([before + begin, *body, end]).encode()).decode()
    text = "\n".join(textwrap.wrap(encoded, width))
    assert_gone(text, text[50:])


@pytest.mark.skipif(not CASES.exists(), reason="needs the corpus (set CORPUS)")
def test_the_cases_that_come_with_the_corpus():
    given = runpy.run_path(str(CASES))
    for seed in range(3):
        for text, secret in given["cases"](seed):
            for result in masked_at_each_depth(text):
                assert "*" * len(secret) in result.replace("/", "*"), text
    for text in given["ORDINARY"]:
        assert set(masked_at_each_depth(text)) == {text}
