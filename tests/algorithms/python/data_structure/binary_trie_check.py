import random

from binary_trie import BinaryTrie


def test_against_a_list():
    for bits in 0, 1, 4, 70:
        numbers, model = BinaryTrie(bits), []
        pool = [random.randrange(1 << bits) for _ in range(8)]
        for x in random.choices(pool, k=100):
            assert numbers.count(x) == model.count(x) and -1 not in numbers and 1 << bits not in numbers
            if random.getrandbits(1):
                numbers.insert(x)
                model.append(x)
            elif numbers.erase(x):
                model.remove(x)
            mask, limit = random.choice(pool), random.choice([-1, 1 << bits, *pool])
            xors = sorted(y ^ mask for y in model)
            assert [numbers.kth_xor(k, mask) for k in range(len(numbers))] == xors
            assert numbers.count_less(limit, mask) == sum(y < limit for y in xors)
            assert not xors or (numbers.min_xor(mask), numbers.max_xor(mask)) == (xors[0], xors[-1])
