import pytest

from seasons.reading.text import text_of

WESTERN = ["José,Núñez\r\n", "O’Neil", "Café", "Müller", "# ½ £5 €3 …\n617", "JC–F “ok”", "Ann"]
ANY = [
    *WESTERN,
    "J♣ → F",
    "# ×\n617",
    "1 ♥",
    "a 😀",
    "# Łukasz Żak",
    "# 李明",
    "# coding: cp1252 é",
]


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
def test_a_short_file_in_unicode_reads_as_it_was_written(encoding):
    assert [text_of(text.encode(encoding)) for text in ANY] == ANY


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_as_editors_and_spreadsheets_save_it_it_may_begin_in_any_script(encoding):
    names = ["Łukasz Żak", "李明\n王小明", "Иван Петров"]
    assert [text_of(name.encode(encoding)) for name in names] == names


def test_a_short_file_in_windows_1252_reads_as_it_was_written():
    assert [text_of(text.encode("cp1252")) for text in WESTERN] == WESTERN


def test_a_title_in_another_encoding_does_not_spoil_the_rest():
    assert text_of("# Ѓорѓи\nDeal: 1".encode("cp1251")).endswith("\nDeal: 1")


def test_nor_does_a_stray_zero():
    assert text_of(b"Deal: 1\n# a\0b\n") == "Deal: 1\n# a\0b\n"


def test_what_is_no_text_is_none():
    assert text_of(b"PK\x03\x04\x14\x00\x00\x00\x08\x00") is None
    assert text_of("Deal: 1".encode("utf-16")[:-1]) is None
    assert text_of(b"") == ""
