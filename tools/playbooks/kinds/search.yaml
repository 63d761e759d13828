id: search
name: {en: Search, zh: 搜索}
match:
  actions:
    - 'search|look\w* up|(?:keyword|text) search|full[ -]text search'
    - 'find\w* (?:\S+ ){1,5}by (?:keyword|name|title|typing)'
    - '(?:全文|模糊)?(?:搜索|检索|查找)|模糊查询'
  features:
    - '(?:full[ -]text )?search(?:ing)?(?: box| bar| engine| interface)?'
    - '搜索(?:框|引擎)?|检索'
  cues: '(?:按|根据|通过)<chars>(?:关键[字词]|名称|姓名|编号|单号)<chars>查询'
object: {en: records, zh: 内容}

questions:
  - id: fields
    topic: {en: Fields searched, zh: 搜索范围}
    weight: 7
    settled_by:
      - '\b(?:by|on|across|in|within|using) (?:\S+ ){0,3}(?:names?|titles?|ids?|numbers?|codes?|tags?|authors?|dates?|descriptions?|fields?|text|contents?|e-?mail|keywords?|types?)\b'
      - '\bmatch\w* (?:\S+ ){0,3}(?:names?|ids?|numbers?|codes?|tags?|descriptions?)\b'
      - '\bsearch<near>\b(?:by|based on) \w|full[ -]text|text fields|\btitles?\b|attachments'
      - '(?:按|根据|通过|输入)\S{1,20}(?:搜|检索|查)|全文|标题|名称|正文|编号|字段'
    question: {en: "Which fields of the {object} does the search look in?", zh: "搜索{object}时，要匹配哪些字段？"}
    why:
      en: Names and ids can be searched in the database; body text and attachments need a search index.
      zh: 只搜名称、编号，查数据库就够了；要搜正文和附件，就得引入搜索引擎。
    options:
      - text: {en: "name or title, and id", zh: 名称（标题）和编号}
        recommended: true
      - text: {en: "all text fields, including the body", zh: 包括正文在内的所有文本字段}
        driver:
          weight: 3
          text: {en: Full-text index, zh: 建立全文索引}
      - text: {en: all text fields and the contents of attachments, zh: 所有文本字段以及附件内容}
        driver:
          weight: 5
          text: {en: Full-text index with text taken from files, zh: 全文索引和附件文本提取}
        risk:
          category: technical
          likelihood: medium
          impact: medium
          description:
            en: A separate index lags behind the data, so new or deleted items show wrongly for a while.
            zh: 独立索引与数据之间有延迟，刚新增或删除的内容会短暂搜不准。
          mitigation:
            en: Agree on the delay that is acceptable, and provide a way to rebuild the index.
            zh: 约定可接受的延迟，并提供重建索引的手段。
    criterion:
      given: {en: "the search covers “{answer}”", zh: "搜索范围为“{answer}”"}
      when:
        en: the {actor} searches for a word that occurs in only one of those places
        zh: "{actor}搜索只在其中一处出现的词"
      then: {en: the item is found, zh: 能搜到对应的结果}
  - id: matching
    topic: {en: How words match, zh: 匹配方式}
    weight: 6
    settled_by:
      - 'exact|partial|part of|fuzzy|prefix|typo|misspel|wildcard|substring|contain|synonym|stemm|boolean'
      - 'semantic|case[ -]?(?:in)?sensitiv|start(?:s|ing)? (?:of|with)|begin\w* with|whole words?'
      - 'as (?:they|you|i) type|auto-?complete|spell|mistyp'
      - '精确|精准|模糊|前缀|拼音|错别字|通配|包含|同义词|分词|语义|大小写|开头|完全(?:一致|匹配)|联想|部分'
    question:
      en: Must the words match exactly, or should part of a word or a typo find it too?
      zh: 是精确匹配，还是输入一部分、甚至有错别字也要能搜到？
    why:
      en: It decides what testers count as a missed result, and tolerance of typos needs a search engine.
      zh: 这决定了测试时什么算“漏搜”；要容错就得用搜索引擎。
    options:
      - text: {en: "part of a word is enough, in any letter case", zh: 模糊匹配：包含关键词即可，不区分大小写}
        recommended: true
      - text: {en: exact matches only, zh: 只做精确匹配}
      - text: {en: typos and synonyms are tolerated too, zh: 错别字和同义词也能搜到}
        driver:
          weight: 3
          text: {en: Tolerance of typos and synonyms, zh: 错别字和同义词匹配}
    criterion:
      given: {en: an item with a known name exists, zh: 已有一条名称已知的数据}
      when:
        en: the {actor} searches for the full name, a part of it and a misspelling
        zh: "{actor}分别用全称、部分名称和带错别字的名称搜索"
      then: {en: "the results follow the rule: {answer}", zh: "结果符合约定：{answer}"}
  - id: order
    topic: {en: Order of results, zh: 搜索结果排序}
    weight: 4
    settled_by:
      - 'relevan|\bsort|\border(?:ed)? by|\brank|newest|most recent|best match'
      - '相关[度性]|排序|倒序|排在|最新'
    question: {en: "Which results come first?", zh: 搜索结果按什么排序？}
    why:
      en: Most people look at the first few only, so a wrong order reads as “not found”.
      zh: 多数人只看前几条，排序不对就等于没搜到。
    options:
      - text: {en: best match first, zh: 按相关度排序}
        recommended: true
      - text: {en: newest first, zh: 最新的排在最前}
    criterion:
      given: {en: several items match, zh: 有多条结果符合条件}
      when: {en: "the {actor} searches", zh: "{actor}执行搜索"}
      then: {en: "they are listed in the agreed order: {answer}", zh: "结果顺序符合约定：{answer}"}

edge_cases:
  - id: no_results
    settled_by: 'no (?:results?|match)|没有结果|无结果'
    given: {en: nothing matches the words, zh: 没有内容匹配关键词}
    when: {en: "the {actor} searches", zh: "{actor}执行搜索"}
    then: {en: "a message says so, and the words stay in the box to be changed", zh: 提示没有结果，并保留关键词方便修改}
  - id: symbols
    given: {en: "the query is blank or holds symbols such as %, _ or quotes", zh: 关键词为空，或含有 %、_、引号等符号}
    when: {en: "the {actor} searches", zh: "{actor}执行搜索"}
    then:
      en: there is no error, and the symbols are not run as part of a database query
      zh: 不报错，这些符号也不会被当作数据库语句执行
  - id: hidden
    given: {en: "a matching item is one that the {actor} may not see", zh: "某条匹配的内容{actor}无权查看"}
    when: {en: they search for it, zh: 搜索它的关键词}
    then:
      en: it shows in neither the results, their count nor the suggestions
      zh: 结果、总数和联想词中都不出现该内容

risks:
  - id: judged_by_feel
    category: ambiguity
    likelihood: medium
    impact: medium
    description:
      en: Whether the search finds the right {object} will be judged by feel at acceptance.
      zh: 搜索{object}“准不准”没有标准，验收时容易各执一词。
    mitigation:
      en: Collect about 20 real queries with the results expected, and accept against those.
      zh: 收集 20 个左右的真实搜索词及期望结果，作为验收用例。

drivers:
  - id: base
    weight: 3
    text: {en: "Query, results page and paging", zh: 查询逻辑、结果页和分页}

examples:
  - As a reader, I want to search articles.
  - 用户可以搜索商品
  - The site shall provide a product search.
counter_examples:
  - As a reader, I want to clear my search history.
  - 系统显示搜索历史
  - As a librarian, I want to add keywords, so that readers can search better.
