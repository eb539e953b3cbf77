"""Compares the peak memory of 500,000 IntegerMaps of one key with that of as many std::maps. Needs Linux."""

import subprocess

from cpp_driver import built_driver

if __name__ == "__main__":
    with built_driver(__file__) as program:
        for method in "IntegerMap", "std::map":
            print(f"{method}: {int(subprocess.check_output([program, method])) / 1024:.0f} MB")
