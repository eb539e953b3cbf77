import random
from statistics import median_high, median_low

from running_median import RunningMedian


def test_against_a_list():
    middle, model = RunningMedian(), []
    for x in random.choices(range(-4, 5), k=600):
        if random.random() < 0.4:
            middle.add(x)
            model.append(x)
        elif middle.discard(x):
            model.remove(x)
        assert len(middle) == len(model) and middle.distance_sum() == sum(abs(y - median_low(model)) for y in model)
        assert not model or (middle.lower(), middle.upper()) == (median_low(model), median_high(model))
