"""The three forms of a doukaku vector file."""

import pytest

from kata.errors import KataError
from kata.vectors import read_vectors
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
    ],
)
def test_what_cannot_be_read_is_named(content, words):
    with pytest.raises(KataError, match=words):
        read(content)
