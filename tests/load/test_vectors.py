"""The three forms of a doukaku vector file."""

import pytest

from kata.base.errors import KataError
from kata.load.vectors import read_vectors
from tests.helpers import write

TABLE = "#\t入力\t期待\n0\t10\t9,25,-,11\n1\t1\t-,2,-,4\n"


def read(content):
    return [(vector.query, vector.expected) for vector in read_vectors(write("v.txt", content))]


@pytest.mark.parametrize(
    "content",
    [
        TABLE,
        TABLE.split("\n", 1)[1].strip(),
        TABLE.replace("\t", "   "),
        "```\n# Expected answers for F10\n" + TABLE.replace("#", "case") + "```",
        TABLE.replace("\t", "\u3000"),
        TABLE.replace("\n", "\tリンク\r\n\r\n"),
        TABLE.replace("\n", " \t\n"),
        "サンプルデータ\n2016 doukaku F10\n\n" + TABLE,
        *(TABLE.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "shift_jis")),
        'void test(string a, string b);\n/*0*/ test( "10", "9,25,-,11" );\n test("1","-,2,-,4")',
        'test( 0, "10", "9,25,-,11" ); test(1,\n  "1", "-,2,-,4")\n// test("2", "old")\nr.test("x")',
        "10\t9,25,-,11\n1\t-,2,-,4",
        "F10\n\n入力\t期待\n 10 \t9,25,-,11\t\r\n# the corner\n1\t-,2,-,4 \n",
        "0\t10 9,25,-,11\n1\t1 -,2,-,4",
        "no input\tanswer\n7 10\t9,25,-,11\n9 1\t-,2,-,4",
        TABLE.replace("\t", " \t"),
        "p(\n  4 * 5 - 1\n)\n__END__ \r\n" + TABLE,
        'JSON.parse(DATA.read)\n__END__\n{"test_data": [{"src": "10", "expected": "9,25,-,11"},'
        '{"src": "1", "expected": "-,2,-,4"}]}',
        'test("10", "9,25,-,11")\ntest("1", "-,2,-,4")\n__END__\nTo do: tidy up.',
        'test("10", "9,25,-,11")\nputs %(test("#{a}", "-"))\ntest("1", "-,2,-,4")\ntest("x", "${b}")',
        '{"event_id": "F10", "test_data": [{"number": 0, "src": "10", "expected": "9,25,-,11"},'
        '{"number": 1, "src": "1", "expected": "-,2,-,4"}]}',
    ],
)
def test_every_form_gives_the_same_vectors(content):
    assert read(content) == [("10", "9,25,-,11"), ("1", "-,2,-,4")]


def test_an_input_keeps_its_spaces_and_quotes():
    assert read("0\t\tnone\n1\ta b \tc d\n") == [("", "none"), ("a b ", "c d")]
    assert read(r'test("a\"b\\ ", "test(\"")') == [('a"b\\ ', 'test("')]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("0 1 2\n1 a b c\n", "v.txt:2: more than three fields"),
        ("0\t1\t2\n1\t10\n", "v.txt:2: expected index, input and answer"),
        ("0\t1\t2\n1\t10\t\n", "v.txt:2: expected index, input and answer"),
        ("O\t1\t2\n1\t2\t3", "v.txt:1: expected index"),
        ("0\t1\t2\n#N/A\t2\t3", "v.txt:2: expected index"),
        ("0,10,9", "v.txt:1: expected index"),
        ("#\t期待\t入力\n0\t1\t2", "input column before"),
        ('test("1", "2")\n/*1*/ test( "10" );', "v.txt:2: expected test"),
        ('test("1", "2")\ntest("10, "9")', "v.txt:2: expected test"),
        ('test("1", "2")\n/*1*/ tset("3", "4")', "v.txt:2: expected test"),
        ("test(\u201c1\u201d, \u201c2\u201d)", "v.txt:1: expected test"),
        ("0\t入\t1".encode("shift_jis"), "v.txt:1: not UTF-8"),
        ('{"test_data": [{"src": "1"}]}', 'vector 0: expected "src" and "expected"'),
        ('{"test_data": [\n{"src"}]}', "v.txt:2: expected JSON"),
        ("Only a title\n", "no vectors"),
        ("half n =\n  1 / n\n", "no vectors"),
        ("f n = case n of\n  0 -> 1\n  1 -> 2\n", "no vectors"),
        ("p 1\n__END__\n0\ta\tb\n1\tc\n", "v.txt:4: expected index"),
        ('p 1\n__END__\n{"test_data": [\n{"src"}]}', "v.txt:4: expected JSON"),
        ("answer\tinput\n2\t1", "v.txt:1: expected the input column before"),
        ("1\t2\n3 4\n", "v.txt:1: expected index"),
        ("ab ba\ncd\tdc\nef\tfe", "v.txt:1: expected an input, a tab and the answer"),
        ("#\t入力\n0\t10\n1\t1\n", "v.txt:2: expected index"),
        ("0\t10\t\n1\t1\t\n", "v.txt:1: expected index"),
    ],
)
def test_what_cannot_be_read_is_named(content, words):
    with pytest.raises(KataError, match=words):
        read(content)


@pytest.mark.parametrize(
    "content",
    ['/*0*/ ["1", "2"],', 'assert_equal "2", solve("1")', 'check(\n  1, "a b", "c")', "1;2;3"],
)
def test_a_refusal_shows_the_accepted_forms(content):
    with pytest.raises(KataError, match=r'0 input answer.*test\("input", "answer"\).*test_data'):
        read(content)


def test_what_only_looks_like_code_is_kept():
    assert read('/*0*/ test("#{a}", "1")\ntest(\'#{b}\', "2")') == [("#{a}", "1"), ("#{b}", "2")]
    assert read("0\t*\tn") == [("*", "n")]
    assert read("0 - 1\n1 a 2") == [("-", "1"), ("a", "2")]


def test_two_columns_keep_spaces_and_hashes_in_the_input():
    assert read("1 2\t3\n5 8\t13\n") == [("1 2", "3"), ("5 8", "13")]
    assert read("#.#\t2\n--\t0\n") == [("#.#", "2"), ("--", "0")]


@pytest.mark.parametrize(
    ("content", "count", "notes"),
    [
        ('test("a", "1")\n//test("b", "2")\n# test("c", "3")', 1, ["2 commented vectors"]),
        ('test("a", "1")\n-- test("b", "2")', 1, ["1 commented vector"]),
        ('// test("a", "1")\n// test("b", "2")', 2, []),
        ('test("a", "1")\n__END__\n0 b 2', 1, ["the test(...) calls above __END__"]),
        ('puts %(test("#{a}", "1"))\n__END__\n0 b 2', 1, []),
    ],
)
def test_vectors_that_are_left_out_get_a_note(content, count, notes):
    said = []
    assert len(read_vectors(write("v.txt", content), said.append)) == count
    assert said == [f"v.txt: left out {note}" for note in notes]
