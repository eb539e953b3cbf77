import sys

input = sys.stdin.readline


def main():

    return


main()
