import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pipeline.errors import PipelineError
from pipeline.ingest.search import candidates
from pipeline.insight.trace import sessions_that_typed
from pipeline.model.matching import Phrase, without_colour, words_of
from tests.support import answers, claude_logs
from tests.support.command import pipeline
from tests.support.inputs import feed, kiso_batch, log_batch, records, user

FOUND = [
    ("Don\u2019t touch config.yaml", "Don't touch `config.yaml`", "Don't touch `config.yaml"),
    ("dont touch", "So DON\u2019T\r\n   touch it", "DON\u2019T\r\n   touch"),
    ("never edit", "**Never** _edit_ it", "Never** _edit"),
    ("never edit migrations", "Never edit anything under migrations/.", None),
    ("test failed", "test \x1b[1;31mfai\x1b[m\x1b[Kled", "test failed"),
    ("café crème", unicodedata.normalize("NFD", "Un CAFÉ crème noir"), None),
    ("strasse 12", "\ufb01n: Straße \uff11\uff12!", "Straße \uff11\uff12"),
    ("不要修改迁移", "请不要修\n改任何迁移文件", "不要修\n改任何迁移"),
    ("한글 규칙", unicodedata.normalize("NFD", "이 한글 규칙을"), None),
    ("ห้ามแก้", "โปรดห้ามแก้ไฟล์", "ห้ามแก้"),
    ("keep the rules short", "keep [the rules](https://x.example/a/b/c/d/e/f/g.md) short", None),
    ("never edit always test", "Never edit. Always test.", "Never edit. Always test"),
    ("zero width", "ze\u200bro width", "ze\u200bro width"),
    ("a a b", "a a a a a a a a a a a a b", "a a b"),
]


@pytest.mark.parametrize(("words", "text", "marked"), FOUND)
def test_a_phrase_is_found_however_it_was_written(words, text, marked):
    shown = without_colour(text)
    ((start, end),) = Phrase(words).spans(shown)
    assert Phrase(words).is_in(text)
    assert marked in (None, shown[start:end])


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("never edit migrations", "migrations: edit never"),
        ("never edit migrations", "Never mind. Edit the migrations."),
        ("never edit migrations", "never edit one two three four five six migrations"),
        ("table_1", "table_10"),
        ("किताब", "कातिब"),
    ],
)
def test_other_words_are_not_the_phrase(words, text):
    assert not Phrase(words).is_in(text)


def test_a_phrase_needs_a_word():
    with pytest.raises(PipelineError, match="give some words"):
        Phrase(" *** ")


def typed_in(store, words):
    with store.read() as connection:
        return {session.id for session in sessions_that_typed(connection, Phrase(words))}


def prompts(store, **texts):
    feed(store, *(kiso_batch(records(user(text)), name) for name, text in texts.items()))


def test_the_index_finds_all_of_them_in_prompts_of_any_length(store):
    fillers = {"short": "", "long": "filler " * 3000}
    for size, filler in fillers.items():
        prompts(store, **{f"{size}{n}": filler + case[1] for n, case in enumerate(FOUND)})
    for n, (words, _, _) in enumerate(FOUND):
        assert typed_in(store, words) >= {f"short{n}", f"long{n}"}


_PIECES = [
    "a",
    "b",
    "c",
    "don't",
    "数",
    "é",
    " ",
    " ",
    ". ",
    "](x/a/b/c/d/e/f/g/h)",
    "\x1b[0m",
    "\ud83d",
]


def test_the_index_misses_nothing_that_the_matcher_finds(sqlite_store):
    texts = {}

    @settings(max_examples=150)
    @given(st.lists(st.sampled_from(_PIECES), max_size=60).map(" ".join), st.data())
    def check(text, data):
        name = f"s{len(texts)}"
        texts[name] = text
        prompts(sqlite_store, **{name: text})
        words = " ".join(word for word in words_of(text) if data.draw(st.booleans()))[:20] or "a"
        expected = {name for name, text in texts.items() if Phrase(words).is_in(text)}
        assert typed_in(sqlite_store, words) == expected

    check()


def test_the_most_distant_words_that_match_are_in_the_index(store):
    prompts(store, s="one two 1 2 3 4 5 6 three four five")
    assert typed_in(store, "one two three four five") == {"s"}


def test_common_words_in_another_order_are_no_candidates(store):
    prompts(store, wanted="keep it as it is", **{f"s{n}": f"{n} is as it keep" for n in range(20)})
    with store.read() as connection:
        assert [each.id for each in candidates(connection, Phrase("keep it as"))] == ["wanted"]


@pytest.mark.parametrize("count", [5_000, 200_000])
def test_a_huge_prompt_takes_few_entries_and_is_still_found(store, count):
    prompts(store, s=" ".join(f"word{n}" for n in range(count)))
    assert answers.sql(store, "SELECT count(*) FROM typed_words") == [(256,)]
    assert typed_in(store, "word4001 word4003") == {"s"}
    assert typed_in(store, "word4003 word4001") == set()


def test_the_index_forgets_with_the_session_and_follows_a_log_written_again(db, store):
    for words in ("the first wording", "the second wording"):
        log = claude_logs.Log()
        log.user(words)
        feed(store, log_batch("claude-code", log.records))
    assert answers.sql(store, "SELECT count(*) FROM typed_words") == [(3,)]
    assert (typed_in(store, "first"), typed_in(store, "second")) == (set(), {"s"})
    pipeline("forget", "s", "--db", db)
    assert answers.sql(store, "SELECT count(*) FROM typed_words") == [(0,)]
