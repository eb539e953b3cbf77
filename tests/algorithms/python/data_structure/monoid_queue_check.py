import operator
import random

from monoid_queue import MonoidQueue


def test_against_a_string():
    letters, text = MonoidQueue("", operator.add), ""
    for letter in random.choices("abcdef", k=1000):
        if text and random.getrandbits(1):
            letters.pop()
            text = text[1:]
        else:
            letters.push(letter)
            text += letter
        assert (letters.prod(), len(letters)) == (text, len(text))
