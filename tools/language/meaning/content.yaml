# It stands for nobody in particular, so naming it as the subject or not says the same.
product:
  en: '(?:(?:the|this|our) )?(?:system|product|application|app|software|platform)'
  zh: '[本该]?(?:系统|平台|软件)'
# Words that an active, a passive or a plainer wording of one demand may add or drop.
inert:
  en: '\b(?:an?|the|be|is|are|do|does)\b'
  zh: '(?<![目标])的|[被把]|(?<![理自路缘事])由(?!于)|[都均才则]|进行'
before_actor: {en: '\bby (?:(?:only|an?|the) )*$', zh: '由 ?$'}
before_verb: {en: '\bto $', zh: '来$'}
plural: {en: '(?<=[a-z]{2}[^su\s])s\b', zh: '们'}
# It recommends, where the other modal words of its kind oblige.
advice: {en: '\b(?:should|ought)', zh: '宜|最好|建议'}
exclusive: {en: '(?:only|just) ', zh: '只有|唯有|仅[有限]?'}
# A deed that is spoken of as over: "the imported contacts", 已导入的名单.
done_deed:
  en: '\b(?:the|already|previously) (?P<verb><participle>)(?= [a-z])'
  zh: '已经?(?P<verb>..)|(?P<earlier>..)过的'
