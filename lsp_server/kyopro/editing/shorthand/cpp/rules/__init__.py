"""The C++ statement shorthands. A new one is a module here and a row in this table."""

from kyopro.editing.shorthand.cpp.rules import df, edge, init, lam, printf, scn, st, streams, typos

RULES = (scn.RULE, df.RULE, printf.RULE, streams.RULE, st.RULE, init.RULE, lam.RULE, edge.RULE, typos.RULE)
RULE_OF_WORD = {word: rule for rule in RULES for word in rule.words}
