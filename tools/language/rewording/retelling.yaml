# What decides whether an author's words can stand in a sentence of ours. Patterns on folded text.
response_opening:
  en: '(?:then|and|but)\b'
  zh: '则|那么|就(?![诊医餐近业读绪])|即(?![时将])|便(?![于捷利])'
# A condition that can stand after our own "when": a clause, and not "when needed" or "after purchase".
event:
  en: '(?:if|when(?:ever)?|as soon as|in the event that|(?P<or_noun>once|after)) (?![a-z]+ing\b|<participle>(?: <preposition>|$)|<preposition>|not\b)[^ ]+ .*'
  zh: '(?!对于|针对|关于|至于).*'
# A sign that the reading has put more than one thing into a part.
loose_part:
  en: ', | (?:and|or|but)$'
  zh: ','
third_person:
  en: '\b(?:their|theirs|they|themselves|his|her|he|she|himself|herself)\b'
  zh: '(?<!其)[他她]们?(?!人)|其(?![他它中余])'
# Before a role, these show that one person speaks.
one_person:
  en: '\b(?:(?P<article>an?|the)|each|every|any) $'
  zh: '(?!)'
several:
  en: '(?:[^s]s|staff|people|team)$'
  zh: '(?!)'
# What only joins an actor to a deed.
link:
  en: '<modal>|<barred>|<right>|\b(?:to|from|be|is|are|able|allowed|permitted|not|never|also|only|alone|have|has)\b|,'
  zh: '<modal>|<adverb>|本人|[才方只仅,被]'
