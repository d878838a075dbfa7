import gzip

from dictionary.blocked import ENGLISH_WORDS
from dictionary.misspelling import is_english_word


def test_the_words_are_sorted_so_that_bisection_finds_them():
    lines = gzip.decompress(ENGLISH_WORDS.read_bytes()).splitlines()
    assert lines == sorted(lines)
    words = [line.decode().partition("\t")[0] for line in (*lines[::5000], lines[-1])]
    assert all(map(is_english_word, words))
    assert not any(is_english_word(f"{word}qq") for word in words)
