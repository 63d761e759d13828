# A pattern on folded text: words that deny, or only suppose, what comes right after them.
unasserted: '(?:\b(?:not|no|isn''t|never|if|when|whenever|in case|once|unless)\b[^,.;。\n]{0,24}|(?:不|非|无需|没有|如果|若|一旦|当)[^,.;。\n]{0,8})$'
