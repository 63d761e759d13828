id: search
name: {en: Search, zh: 搜索}
applies: {en: A user finds things by typing words., zh: 用户输入文字来查找内容。}

questions:
  - id: fields
    topic: {en: Fields searched, zh: 搜索范围}
    weight: 7
    essential: true
    question: {en: "Which fields does the search look in?", zh: 搜索时要匹配哪些字段？}
    why:
      en: Names and ids can be searched in the database; body text and attachments need a search index.
      zh: 只搜名称、编号，查数据库就够了；要搜正文和附件，就得引入搜索引擎。
    settled_by:
      - '\b(?:search\w*|find|look up) (?:\w+ ){0,4}(?:by|across) (?!keyword)'
      - '按(?!关键)[^,。]{1,20}(?:搜索|查找|查询|检索)'
    answered:
      en: [search by name or phone number, full-text search of the body]
      zh: [按姓名或手机号搜索, 支持全文检索]
    options:
      - text: {en: "name or title, and id", zh: 名称（标题）和编号}
        recommended: true
        criterion:
          given: &fields_given
            en: one word occurs only in a record's title, another only in its body, and a third only in its attachment
            zh: 有三个词，分别只出现在某条记录的标题、正文和附件中
          when: &fields_when {en: each is searched for, zh: 分别搜索这三个词}
          then: {en: only the word in the title finds the record, zh: 只有标题中的词能搜到这条记录}
      - text: {en: "all text fields, including the body", zh: 包括正文在内的所有文本字段}
        criterion:
          given: *fields_given
          when: *fields_when
          then:
            en: the words in the title and the body find the record, and the third does not
            zh: 标题和正文中的词能搜到，附件中的搜不到
        driver:
          weight: 3
          text: {en: Full-text index, zh: 建立全文索引}
      - text: {en: all text fields and the contents of attachments, zh: 所有文本字段以及附件内容}
        criterion:
          given: *fields_given
          when: *fields_when
          then: {en: all three words find the record, zh: 三个词都能搜到这条记录}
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

  - id: matching
    topic: {en: How words match, zh: 匹配方式}
    weight: 6
    essential: false
    question:
      en: Must the words match exactly, or should part of a word or a typo find it too?
      zh: 是精确匹配，还是输入一部分、甚至有错别字也要能搜到？
    why:
      en: It decides what testers count as a missed result, and tolerance of typos needs a search engine.
      zh: 这决定了测试时什么算“漏搜”；要容错就得用搜索引擎。
    answered:
      en: [partial matches count, tolerates typos]
      zh: [支持模糊搜索, 须输入完整编号]
    options:
      - text: {en: "part of a word is enough, in any letter case", zh: 模糊匹配：包含关键词即可，不区分大小写}
        recommended: true
        criterion:
          given: &matching_given {en: a record has a known name, zh: 已知某条记录的名称}
          when: &matching_when
            en: someone searches for the whole name, a part of it and a misspelling of it
            zh: 分别用完整名称、部分名称和带错别字的名称搜索
          then:
            en: the whole name and the part find it, in any letter case
            zh: 完整名称和部分名称都能搜到，不区分大小写
      - text: {en: exact matches only, zh: 只做精确匹配}
        criterion:
          given: *matching_given
          when: *matching_when
          then: {en: only the whole name finds it, zh: 只有完整名称能搜到}
      - text: {en: typos and synonyms are tolerated too, zh: 错别字和同义词也能搜到}
        criterion:
          given: *matching_given
          when: *matching_when
          then: {en: all three find it, zh: 三种方式都能搜到}
        driver:
          weight: 3
          text: {en: Tolerance of typos and synonyms, zh: 错别字和同义词匹配}

drivers:
  - id: base
    weight: 3
    text: {en: "Query, results page and paging", zh: 查询逻辑、结果页和分页}
