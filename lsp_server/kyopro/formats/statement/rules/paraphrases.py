"""The many ways in which statements say the same thing, each rewritten into a stock phrase."""

import re

_ANY = r"(?:any|every|each|all)"
_TWO = r"(?:two (?:different |distinct )?|pairs? of (?:different |distinct )?)"
_NOUN = r"[a-z-]+(?: [a-z-]+)?"
_LOOPS = r"(?:self[- ]?loops?|loops?|self-edges?)"
_REPEATS = r"(?:(?:multiple|parallel|duplicated?|repeated|double|multi) edges?|multi-?edges?)"
_LINKS = r"(?:edges|roads|bridges|passages|tunnels|flights|connections|friendships|links|corridors)"
_OCCURS = r"(?:appears?|occurs?|(?:is|will be) (?:specified|mentioned|given|listed|present|written))"
_WHERE = r"(?: (?:in|among) (?:[\w-]+ ){0,3}?[\w-]+)?"
_MOVE = r"(?:reach\w*|travel|get|go|move|walk|drive|route|path|way|connected)"
_ALL_PAIRS = rf"(?:{_ANY} (?:\w+ ){{1,7}}?(?:to |from )?(?:the )?{_ANY} other|between {_ANY} {_TWO}|{_ANY} {_TWO})"
_ALL_PAIRS += rf"|from {_ANY} \w+ to {_ANY} \w+"
# With none of these words, a sentence on moving between all pairs of places only says that they are connected.
_UNQUALIFIED = r"(?!.*(?:\b(?:no|not|most|least|exactly|unique|if|after|without|directly|shortest|same)\b|[FRC]\d))"

_REWRITES = [
    (re.compile(rf"(?<![\w-])(?:{pattern})(?![\w-])"), words)
    for pattern, words in {
        r"guar[ae]nt\w*|gurant\w*|ensured": "guaranteed",
        "there's": "there is",
        "and / or": "and",
        r"(these|the|all|both) (?:two|three|four) (?=strings|arrays|numbers|integers)(\w+)": r"\1 \2",
        r"(?:each|every) test ?cases": "each test case",
        r"(?:initial )?positions of the \w+ do not coincide": "points are distinct",
        r"tree (?:rooted at|with (?:the )?root(?: at| in)?) (?:\w+ )?F\d+": "tree",
        r"(?:can|could|may) (?:either be|be either|only be|be only)": "is either",
        r"may not be (distinct|unique|different|connected)": r"not necessarily \1",
        r"all (?:F\d+ )?unordered pairs(?: F\d+)? are (?:distinct|different)": "no multi-edges",
        r"(?:(?:does|do|will|must|should|would|can) not|doesn't|don't|won't|cannot|not|never) exceed(?:s|ing)?"
        r"|not? (?:more|greater|larger|bigger|longer) than|(?:less|smaller) than or equal to|up to"
        r"|bounded by": "at most",
        r"not? (?:less|smaller|fewer|shorter) than|(?:greater|larger) than or equal to": "at least",
        r"(?:(?:does|do|will) not|doesn't|don't|won't|not) (?:contain|have)(?: any)?|without(?: any)?|neither": "no",
        # Lengths.
        r"length - (F\d+)": r"length \1",
        r"(?:with|of|has|have) (?:an? |the )?length of (F\d+)": r"length \1",
        r"length (F\d+) to (F\d+)": r"length between \1 and \2",
        r"length of (?:the |each )?(?:string )?(F\d+) (?:is|equals)(?: exactly| equal to)? (F\d+)": r"\1 length \2",
        r"length of (?:the|each) (string|word) (?:is|equals)(?: exactly| equal to)? (F\d+)": r"\1 length \2",
        r"lengths of (F\d+ and F\d+) are (?:both |each )?(F\d+)": r"\1 length \2",
        r"lengths of (F\d+ and F\d+) are (?:equal|the same)": r"\1 same length",
        r"same length (?:, which is|and)(?= at | between )": "same length length",
        r"number of (?:characters|letters) in": "length of",
        r"(lowercase|uppercase) english (strings?)": r"\2 of \1 letters",
        r"(?:the )?F\d+ - th (?:character|letter) of (F\d+) is(?= either| one of| C\d+ (?:,|or))": r"\1 character is",
        r"only (?:the )?(?:letters|characters) (.*) (?:may|can) (?:occur|appear) in the (\w+)": r"\2 consist of \1",
        r"is a grid with (F\d+) rows and (F\d+) columns": "is a grid",
        r"(?:the )?first (F\d+|two|three|four|five|six) (?:lowercase )?(?:english |latin )?(?:alphabet )?letters"
        r"(?: of the \w+ alphabet)?": r"first-letters \1",
        r"(?:more|greater) or equal (?:than|to)": "at least",
        r"the length of the string (F\d+)": r"length of \1",
        r"(?:(?:do not|don't) have to be|need not be|not necessarily) "
        r"(?:pairwise )?distinct": "not necessarily distinct",
        r"sorted from small(?:est)? to large(?:st)?": "non-decreasing",
        r"no the sum of (F\d+) nor the sum of (F\d+) (.*) exceeds": r"sum of \1 and sum of \2 \3 at most",
        r"(sum .*) (?:specified|given) in the (?:given )?(?:test cases|input)": r"\1 over all test cases",
        r"ordered pairs": "pairs",
        # Sums.
        r"(sum .*?) (?:over|across|among|for|in) (?:all |the entire |the whole )(?:\w+ ){0,5}?"
        r"(?:tests? ?cases|tests|input(?: data)?(?: sets?)?)(?: in the (?:input|test))?": r"\1 over all test cases",
        r"(sum .*?) (?:over|across) test ?cases": r"\1 over all test cases",
        r"(sum of (?:all )?F\d+) (?:over|across|among|for|in) all (?!test|the test|F\d|cases|sets|input)\w+": r"\1",
        r"(?:sum of (?:the |all )?(?:\w+ )?|total )(?:lengths?|size)(?: of(?: F\d+ given| [a-z'-]+)+?)?"
        r"(?= (?:over|across|in|for|is|at most)\b)": "sum length",
        # Permutations and repeats.
        rf"{_ANY} (?:integer|number|value|element)s? from (F\d+) to (F\d+) {_OCCURS}{_WHERE} exactly once{_WHERE}": (
            r"permutation of \1 to \2"
        ),
        rf"{_ANY} (?:integer|number) (?:from|of|in) (F\d+) {_OCCURS} exactly once(?: in| among)?": r"permutation of \1",
        r"contains? (?:each of |each integer |all integers )?(F\d+|from F\d+ to F\d+) exactly once(?: each)?": (
            r"permutation of \1"
        ),
        rf"(?:{_ANY} unordered pair|no \(? ?unordered \)? ?pair)(?: F\d+| of \w+)? {_OCCURS}{_WHERE}"
        rf" (?:at most|more than) once{_WHERE}": "no multi-edges",
        rf"{_ANY} (?:ordered )?(\w+)( F\d+)? {_OCCURS}{_WHERE} at most once{_WHERE}": r"\1s\2 are distinct",
        rf"no (\w+)( F\d+)? {_OCCURS}{_WHERE} (?:more than once|twice){_WHERE}": r"\1s\2 are distinct",
        r"(?:there are )?no two (?:of the |of these |given )?(\w+) (?:that )?(?:coincide|are equal|are the same)": (
            r"\1 are distinct"
        ),
        r"(?:there are )?no two (?:\w+ ){1,3}(?:have|share|are at|occupy) the same (?:coordinates|position|point)": (
            "points are distinct"
        ),
        rf"{_ANY} (?:integer|number|value|color)s? (?:from|between) (F\d+) (?:to|and) (F\d+)(?: , inclusive ,)?"
        rf" {_OCCURS}(?: in this sequence| in the array)? at least once(?: in| among)?": r"covers \1 to \2",
        r"(?:balanced|regular|correct|valid) (?:bracket|parenthes[ie]s) (?:sequence|string)": "balanced-brackets",
        r"(?:the )?(?:first|initial) (?:character|digit|letter)s? of (F\d+(?: and F\d+)?) (?:is|are) ([CF]\d+)$": (
            r"\1 starts with \2"
        ),
        r"(?:the )?last (?:character|digit|letter) of (F\d+) is ([CF]\d+)$": r"\1 ends with \2",
        # Graphs.
        rf"no {_LOOPS}(?: ,)? (?:and|or|nor)(?: no)? {_REPEATS}(?: exists?)?"
        rf"|no {_REPEATS}(?: ,)? (?:and|or|nor)(?: no)? {_LOOPS}(?: exists?)?": "simple",
        rf"no {_LOOPS}|nor does it have any {_LOOPS}"
        rf"|no \w+ (?:connects?|from|connecting|goes from|leads from) (?:an?|the) \w+ (?:to|with) itself": "no loops",
        rf"no {_REPEATS}(?: between {_ANY} {_TWO}\w+| between the same pair of \w+)?"
        rf"|no two \w+ connect(?:ing)? the same (?:pair of|two) \w+"
        rf"|at most one {_NOUN} (?:between|connecting) (?:{_ANY}|a) {_TWO}\w+"
        rf"|between {_ANY} {_TWO}\w+(?: ,)? there (?:is|exists|can be) at most one {_NOUN}"
        rf"|{_ANY} {_TWO}\w+ (?:is|are|can be) (?:directly )?connected (?:by|with) at most one {_NOUN}"
        rf"|no {_TWO}\w+ (?:is|are) connected (?:by|with) more than one {_NOUN}"
        rf"|(?<!F\d )(?<!F\d directed ){_LINKS} are (?:all |pairwise )?(?:distinct|different|unique)": "no multi-edges",
        rf"^(?!.*(?:[FRC]\d|\bif\b|\bafter\b)).*\b(?:exactly one|an? unique) (?:simple )?(?:path|route|way) "
        rf"(?:between {_ANY} {_TWO}\w+|from {_ANY} \w+ to {_ANY} other(?: \w+)?)$": "tree",
        rf"^{_UNQUALIFIED}(?=.*\b{_MOVE}\b)(?!.* (?:and (?:that|there|the)|,|;) ).*\b(?:{_ALL_PAIRS}).*": "connected",
        r"^(?!.*(?:[FRC]\d|\b(?:if|after|no|not|each|and)\b)).* (?:is|forms?|denotes?|describes?) (?:indeed )?a "
        r"(?:spanning |valid )?tree$": ("tree"),
        r"(?:the )?adjacency matrix of a simple undirected graph(?: F\d+)?": "adjacency-matrix",
        r"(?:listed|given|specified) in the input": "given",
        r"no (?:circular|cyclic) \w+": "acyclic",
        r"sorted(?= in (?:the )?(?:strictly )?\S+ order)": "given",
    }.items()
]


def paraphrased(shape: str) -> str:
    for pattern, words in _REWRITES:
        shape = pattern.sub(words, shape)
    return shape
