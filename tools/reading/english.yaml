# Patterns that only English needs. <name> stands for another entry, here or in the other files.

# --- Subjects
free_modal: {en: "(?<![\\w'-])<modal>"}
takes_noun: {en: '(?:wants?|like|love|needs?|wish(?:es)?|expect|require)$'}
articles: {en: '(?:(?:only|an?|the|all|any|each|every|our|no|of) )+'}
personal: {en: 'i|we|you|me|us|them|they|he|she'}
role_last: {en: '\b<role>$'}
system_last: {en: '\b(?:<system>|it)$'}
after_head: {en: '(?<!logged)(?<!signed) (?:<preposition>|of |who |that )'}
# "Users upload files", "The system sends an email".
present_tense: {en: '(?P<subject>(?:[\w-]+ ){0,3}?(?:<role>|<system>)) (?=(?:<adverb> )?(?P<verb>[a-z]+) )'}
collective: {en: '\b(?:staff|people|personnel)$'}
copula: {en: ' (?=(?:is|are) )'}
agent: {en: ' (?:by|(?<=accessible )to|(?<=visible )to|(?<=available )to) (?P<who>(?:[\w-]+ ){0,4}?<role>)\b'}

# --- Verbs
adverbs: {en: '(?:<adverb> (?:and <adverb> )?)+'}
being: {en: '(?:be|is|are|remain|stay)\b'}
not_being: {en: '(?:is|are) (?=not <ability>)'}
infinitive_mark: {en: '(?:(?:required|expected) )?to\b'}
then: {en: ',? then$'}
# "Ensure that only supervisors can …" and "have the system …" wrap the real demand.
wrapper: {en: '(?:ensure|guarantee|make sure|require) (?:that )?(?=(?:[^ ,]+ ){1,8}?(?:<modal>|is |are ))'}
delegation: {en: 'have (?P<subject>(?:(?!an? )[^ ,]+ )(?:[^ ,]+ ){0,5}?)(?:to )?(?=(?:be|<verb>|reset|contact|display|set|show) )'}
instrument: {en: 'use (?:[^ ,]+ ){1,4}?to (?=(?:<verb>|<verb_or_noun>) )'}
feature_name: {en: '(?:<adverb> )?(?P<thing>.*?) ?\b(?P<verb><feature_verb>)'}
word: {en: "[a-z][a-z'-]*"}
intransitive_word: {en: '<intransitive>(?:to)?$'}
phrasal_verb: {en: '(?:log|sign|check|clock|opt|zoom)(?:s|ing)? (?:in(?:to)?|on(?:to)?)\b|make sure\b|keep track of\b'}
verb_joint: {en: ',? (?:and/or|and then|and|or|then|as well as) (?:to |(?:(?:shall|must|should|can) )?(?:be able to )?)|, ?| ?[/&] ?'}
subordinate:
  en: ' (?:that|which|who|whose|how|what|whether|if|when|where|i|we|they|such as|including|by \w+ing|to (?=\w+ (?:and|or) ))\b|:| - '
# In "the read and edit views" the verbs only name things.
verb_as_noun: {en: '\b(?:the|an?) (?:<verb>)$'}
object_start: {en: ' (?!of\b)<determiner>| (?:it|them)\b'}
name_continues: {en: ' (?:of|is|are|page|button|screen|feature|history|bar|results?|(?:details?|list|summary|status) (?:page|screen)|<modal>|<feature_verb>$)\b|$'}
# After "and", these start a second deed unless a noun follows that they usually describe.
joined_deed:
  en: '(?:export|import|upload|download|search|filter|sort|archive|preview|sync) (?!(?:<preposition>|and|or|term|setting|option|log|file|job|link|format|order|criteria|filter|tool|function\w*|capabilit\w+|quer\w+)s?\b)'
recipient: {en: '(?:me|us|them|(?:the |an? )?<role>(?= (?:an?|the|with) ))\b(?: with\b)?'}
giving_verb: {en: '(?:send|give|show|offer|provide|email|tell|grant)s?'}

# --- Nouns
noun_opening: {en: '(?:(?:<amount>|<determiner>(?!-)) ?)+'}
noun_tail: {en: '(?: (?:of|and|or|all|any))+$'}
noun_joint: {en: ' (?:and|or|of) '}
