"""Model-written samples in the styles of Codeforces and AtCoder. In the texts, `/` ends a line."""

from typing import NamedTuple


class Problem(NamedTuple):
    line: str
    """The `df` line for the whole input, or for one test."""
    written: str
    """The samples, with `|` between them."""
    answers: str = ""
    has_tests: bool = False

    @property
    def samples(self):
        return texts(self.written)

    @property
    def outputs(self):
        return texts(self.answers) if self.answers else []


def texts(written):
    return [text.strip().replace("/", "\n") + "\n" for text in written.split("|")]


PROBLEMS = {
    "scalar": Problem("df n", "8 | 3"),
    "scalars": Problem("df a,b,c:l", "6 6 4000000000"),
    "word": Problem("df s:s", "hello"),
    "words": Problem("df s:s,t:s", "abc/abd | x/yz"),
    "array": Problem("df n,a[n]", "5/3 1 4 1 5"),
    "wide array": Problem("df n,k,a[n]:l", "3 7/1000000000 5 5 | 2 1/1 2"),
    "two arrays": Problem("df n,m,a[n],b[m]", "3 4/7 1 7/2 9 9 1"),
    "separate lines": Problem("df n,k,a[n]", "3/10/4/4/1 | 2/7/5/1"),
    "twice n": Problem("df n,a[2*n]", "2/1 3 3 4 | 3/5 1 2 9 9 4"),
    "power of two": Problem("df n,a[1<<n]", "2/1 4 2 4 | 3/5 1 2 9 9 4 1 1"),
    "two powers": Problem("df n,a[1<<n],b[1<<n]", "3/1 2 3 4 5 6 7 7/9 9 11 12 13 14 15 16"),
    "permutation": Problem("df n,a[n]", "4/2 4 1 3 | 5/5 1 2 4 3"),
    "sorted": Problem("df n,a[n]", "5/1 3 3 8 20 | 4/2 5 7 7"),
    "distinct": Problem("df n,k,a[n]", "4 2/10 3 7 25 | 3 3/6 40 1"),
    "parents": Problem("df n,a[n-1]", "5/1 1 2 2 | 4/1 2 1 | 2/1"),
    "tree": Problem("df n,(a,b)[n-1]", "5/1 2/3 1/3 4/5 3"),
    "weighted tree": Problem("df n,a[n],(b,c,d)[n-1]", "4/9 9 20 1/1 2 50/2 3 7/4 2 7 | 2/5 1/2 1 3"),
    "graph": Problem("df n,m,(a,b)[m]", "4 4/1 2/2 3/3 1/4 1 | 3 2/2 1/2 3"),
    "square graph": Problem("df n,m,(a,b,c)[m]", "3 3/1 2 50/2 3 4/1 3 9"),
    "points": Problem("df n,(a,b)[n]", "4/0 0/-3 2/0 2/5 -1"),
    "floats": Problem("df n,(a:f,b:f)[n]", "2/0.5 1.25/3 -2.0 | 1/1.0 2.0"),
    "names": Problem("df n,(s:s,a)[n]", "3/ann 20/bob 7/eve 20 | 1/al 1"),
    "ranges": Problem("df n,m,a[n],(b,c)[m]", "5 3/9 20 4 4 8/1 3/2 2/2 5 | 2 2/7 7/1 2/1 2"),
    "matrix": Problem("df h,w,a[h][w]", "2 3/10 2 3/4 50 6 | 3 1/1/1/7"),
    "maze": Problem("df h,w,s[h]:s", "3 4/S..#/.#../...G | 2 2/SG/#."),
    "bits": Problem("df n,s:s", "4/1101 | 6/100111"),
    "bit grid": Problem("df h,w,s[h]:s", "2 4/1101/1000"),
    "board": Problem("df s[4]:s", "x.o./.x../o.x./...."),
    "counted rows": Problem("df n,(k,a[k])[n]", "3/2 5 7/3 1 1 9/1 4"),
    "counted line": Problem("df n,a[n]", "3 5 7 1 | 2 8 8"),
    "lists": Problem("df n,(k,a[k])[n],x", "3/2/5 7/3/1 1 9/1/4/7 | 1/2/3 4/9", "1 | 0"),
    "queries": Problem("df n,q,a[n],(op=1 b,c|2 d|3 e,f,u)[q]", "5 5/10 2 30 4 5/1 2 70/2 3/1 5 1/3 1 4 9/2 1"),
    "two queries": Problem("df q,(op=1 a|2 b,c)[q]", "4/1 50/2 1 3/1 7/2 2 2", "5/7"),
    "named queries": Problem("df q,(op=pop|push a|top)[q]", "5/push 3/push 9/pop/top/push 1"),
    "tagged rows": Problem("df n,m,a[n],(b,c,d)[m]", "4 5/7 9 9 1/1 2 50/2 1 4/1 4 7/2 2 2/2 1 3"),
    "tests of a scalar": Problem("df n", "4/7/1/100/12", "YES/NO/YES/NO", True),
    "tests of scalars": Problem("df a,b,c", "3/1 2 3/4 4 4/9 1 5", "6/12/15", True),
    "tests of a word": Problem("df s:s", "3/abc/z/hello", "1/0/2", True),
    "tests of two words": Problem("df s:s,u:s", "2/abc/ab/z/yy", "YES/NO", True),
    "tests of arrays": Problem("df n,a[n]", "3/1/5/3/2 2 1/4/9 1 1 7", "0/1/2", True),
    "tests with no answers": Problem("df n,k,a[n]", "3/2 7/1 5/3 1/2 2 1/1 4/9", "", True),
    "tests with long answers": Problem("df n,a[n],b[n]", "2/2/1 5/5 5/3/2 2 1/7 1 1", "YES/1 2/NO", True),
    "tests of strings": Problem("df n,s:s", "3/4/0110/1/1/5/11100", "1/0/2", True),
    "tests of grids": Problem("df h,w,s[h]:s", "3/1 1/./2 3/#../..#/3 2/##/../.#", "1/2/3", True),
    "tests of matrices": Problem("df h,w,a[h][w]", "3/1 1/5/2 3/1 2 3/4 5 6/2 2/7 7/1 9", "1/2/3", True),
    "tests of trees": Problem("df n,(a,b)[n-1]", "3/1/2/1 2/4/1 2/3 2/2 4", "0/1/2", True),
    "tests of graphs": Problem("df n,m,(a,b)[m]", "3/2 0/3 3/1 2/2 3/1 3/5 3/1 4/2 5/1 2", "0/1/2", True),
    "tests of ranges": Problem(
        "df n,m,a[n],(b,c)[m]", "2/3 2/5 9 5/1 3/2 2/4 3/8 1 1 6/1 1/2 4/1 3", "1/2/3/4/5", True
    ),
    "tests of queries": Problem(
        "df n,q,a[n],(op=1 b|2 c,d)[q]", "2/2 1/5 9/1 2/3 3/8 1 6/2 1 3/1 1/2 2 2", "1/2/3", True
    ),
    "spaced tests": Problem("df n,k,a[n]", "2//2 7/1 5//3 1/2 2 1", "1/2", True),
    "one test": Problem("df n,a[n]", "1/3/5 1 5 | 2/1/4/2/8 8", "1 | 1/2", True),
}
