"""The stock phrases of Japanese statements, put into the English words that the other rules read.

Those rules do not depend on the order of a sentence's phrases, so each phrase is replaced where it stands.
"""

import re

_ALL = "(?:すべて|全て|いずれも|それぞれ)"
_PHRASES = [
    (re.compile(pattern), f" {words} ")
    for pattern, words in {
        "[、，・]": ",",
        "たち|そして|特に": "",
        r"(C\d+) ?[～〜~] ?(C\d+)": r"letters from \1 to \2",
        r"(F\d+)から(F\d+)(?:まで)?の(?:整数の)?(?:順列|並[べび]替え)": r"permutation of \1 to \2",
        r"に含まれる文字は|の各文字は": "is character",
        r"昇順(?:に(?:ソートされて|並んで)いる|である)?": "ascending order",
        r"(?:入力が表す|入力で与えられる|与えられる)(?=グラフ|辺)": "",
        "(?:以下|次)の(?:形式|形|フォーマット|通り|ように)|形式(?!のクエリ)|標準入力|の形で": "format",
        "を?(?:表[すしさ]|意味)": "denotes",
        "[。．]|なお|このとき|(?:こと)?が,?制約として(?=保証)": "",
        r"(F\d+(?:[,と]F\d+)*)の長さは(?:等しい|等しく)": r"\1 same length",
        r"F\d+以外の": "",
        "空でない|非空の?": "non-empty",
        r"英([大小])文字列": r"英\1文字 string",
        r"どの.{1,6}?(?:間|同士|どうし)も.{0,24}?(?:行き来|移動|到達)(?:することが|が)?"
        r"(?:可能|でき(?:る|ます))": "connected",
        r"(?<=[^,]{3})(?:多重辺|二重辺)[や,とも](?:自己ループ|自己辺)": "自己ループや多重辺",
        r"(F\d+)には(F\d+)が(?:ちょうど|丁度)F\d+(?:回|つ|個)ずつ(?:現れる|含まれる)": r"\1 permutation of \2",
        r"には?(?:少なくとも)?(F\d+)(?:つ|個)(?:以上)?の(C\d+)が(?:含まれる|存在する)": r"contains at least \1 \2",
        r"(?:の中)?には?(?:文字)?(C\d+)[がは](?:ちょうど|丁度)(F\d+)(?:つ|個|回)"
        r"(?:含まれる|存在する|現れる)": r"contains exactly \2 \1",
        r"(R\d+C?\d*)(?:となる|である|を満たす|なる)([FQ]\d+)"
        r"(?:[(（]Q?R?\d+[)）])?が存在する": r"there is \2 such that \1",
        "（": "(",
        "）": ")",
        r"\(?(F\d+)は(?:文字列)?F\d+の長さ(?:を表す)?\)": "",
        r"F\d+(?:つ|個)の入力(?:ファイル)?(?:に含まれる|の中の|中の)?|ひとつの入力の中の"
        r"|各入力ファイル内の": "in a single input",
        rf"(?:{_ALL}の|全)?テストケース{_ALL}?(?:に(?:ついて|おける|対する|わたる|おいて))": "over all test cases",
        r"(F\d+(?:[,と]F\d+)*)(?:種類目|番目の形式|番目の種類)の(?:クエリ|操作|イベント)": r"query of type \1",
        r"(?:タイプ|種類)(F\d+(?:[,と]F\d+)*)の(?:クエリ|操作|イベント)": r"query of type \1",
        r"が(?:少なくとも)?(F\d+)(?:つ|個)(?:以上)?は?(?:存在する|ある|含まれる)": r"there is at least \1",
        r"(C\d+)[がを](?:少なくとも)?(F\d+)(?:つ|個|文字)以上含(?:まれる|む)": r"contains at least \2 \1",
        r"(F\d+)以上(F\d+)以下": r"between \1 and \2",
        r"([CF]\d+)から([CF]\d+)までの(?:数字|英[大小]文字)": r"letters from \1 to \2",
        r"(F\d+)から(F\d+)まで": r"from \1 to \2",
        r"(F\d+)以上": r"at least \1",
        r"(F\d+)(?:以下|を超えない|を超えません)": r"at most \1",
        r"(F\d+)未満": r"less than \1",
        r"(F\d+)の倍数": r"multiple of \1",
        r"小数(?:点以下|点)?第?(F\d+)(?:位|桁)まで": r"at most \1 decimal places",
        r"(F\d+)の(?:順列|並べ替え|並び替え)|(F\d+)を並[べび]替え"
        r"(?:たもの|た(?:順列|数?列)|て得られる(?:数?列|順列)?)": r"permutation of \1\2",
        "順列": "permutation",
        r"長さ[はが]?(F\d+)": r"length \1",
        r"(F\d+)文字の": r"length \1",
        "長さ": "length",
        "総和|合計|和": "sum",
        r"\(? ?([RF]\d+(?:,[RF]\d+)*) ?\)? ?(?:ならば|なら|のとき|であれば)": r"if \1 then",
        "英大小文字|英大文字(?:および|と|,|または)英小文字": "uppercase and lowercase letters",
        "英小文字|小文字のアルファベット|小文字の英字": "lowercase letters",
        "英大文字|大文字のアルファベット|大文字の英字": "uppercase letters",
        "数字": "digits",
        r"((?:[CF]\d+(?:,|と|および|及び))*[CF]\d+)(?:のみ|だけ)?(?:から(?:なる|成る|なり)"
        r"|で構成され(?:る|ている))": r"consisting of \1",
        "(?:のみ|だけ)?(?:から(?:なる|成る|なり)|で構成され(?:る|ている))": "consisting of",
        r"の先頭(?:の文字)?は(C\d+)(?!でない)": r"starts with \1",
        "文字列": "string",
        "文字": "character",
        "(?:互いに)?(?:相異なる|相違なる|異なる|相異なり)": "distinct",
        "素数": "prime",
        "回文": "palindrome",
        "正しい括弧列": "balanced-brackets",
        "偶数": "even",
        "奇数": "odd",
        "非負": "non-negative",
        "正の?(?=整数)": "positive",
        "整数(?:値|列)?": "integers",
        "実数": "real",
        "(?:自己ループ|自己辺)(?:や|・|,|と|および|も)(?:多重辺|二重辺)[はがをも](?:ない|存在しない|存在せず|持たない"
        "|含まない)": "simple",
        "(?:自己ループ|自己辺)[はがを](?:ない|存在しない|持たない|含まない)": "no loops",
        "(?:多重辺|二重辺)[はがを](?:ない|存在しない|持たない|含まない)": "no multi-edges",
        "辺(?=[F(])": "edges",
        "単純": "simple",
        "連結": "connected",
        "無向": "undirected",
        "有向": "directed",
        "グラフ": "graph",
        "木": "tree",
        "または|もしくは|あるいは|(?<=[0-9])か(?=[CF])": "or",
        "かつ|および|及び|と": "and",
        "の?(?:うち)?(?:いずれか|どちらか|どれか)": "",
        "入力(?:される|で与えられる|として与えられる|に含まれる|中の|が表す)?|与えられる|与えられます": "input",
        f"{_ALL}|各|任意の": "all",
        "クエリ|操作|イベント": "query",
        "番目|個目|行目": "th",
        "数値|値|数列|数|要素|組": "values",
        "(?:こと)?[がは]?保証され(?:る|ます|ている)": "guaranteed",
        "に(?:ついて|おいて|対して?|つき)|を満たす|である|であり|です|をなす|なる|それら|つまり|すなわち|ただし"
        "|ここで": "",
        "は": "is",
        "[のがをでなに](?![ぁ-ん])": "",
    }.items()
]


def in_english(shape: str) -> str:
    """What no phrase covers stays Japanese, so that the sentence counts as not understood."""
    text = re.sub(r"(?<![a-z]) | (?![a-z])", "", shape)
    for pattern, words in _PHRASES:
        text = pattern.sub(words, text)
        text = re.sub(r" *, *", ",", text)
    return " ".join(re.findall(r"[A-Z]\d+|[a-z]+(?:-[a-z]+)*|\S", text))
