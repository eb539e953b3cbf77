import random

from convex_hull import convex_hull, point_in_hull
from lattice_points import lattice_points_inside, lattice_points_on_boundary


def test_against_every_point():
    for _ in range(100):
        hull = convex_hull((random.randint(0, 6), random.randint(0, 6)) for _ in range(6))
        sides = [point_in_hull((x, y), hull) for x in range(7) for y in range(7)]
        for polygon in (hull, hull[::-1]) if len(hull) >= 3 else ():
            assert lattice_points_inside(polygon) == sides.count(1)
            assert lattice_points_on_boundary(polygon) == sides.count(0)
