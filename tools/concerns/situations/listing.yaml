id: listing
name: {en: List of records, zh: 列表与筛选}
applies: {en: "A list or table of records is shown, filtered or sorted.", zh: 以列表或表格展示记录，或对其筛选、排序。}

questions:
  - id: criteria
    topic: {en: Fields to filter or sort by, zh: 筛选和排序的字段}
    weight: 6
    essential: false
    question: {en: "By which fields can the list be filtered or sorted?", zh: 列表可以按哪些字段筛选或排序？}
    why:
      en: Each field needs a control, an index and tests, so “any field” costs several times a short list.
      zh: 每个字段都要配控件、建索引、写用例，“任意字段”的工作量是固定几项的好几倍。
    answered:
      en: [filter by status and owner, sortable by date]
      zh: [可按状态和创建时间筛选, 支持按金额排序]
    options:
      - text: {en: status and date, zh: 状态和时间}
        recommended: true
        criterion:
          given: &criteria_given {en: a list runs to several pages, zh: 列表有多页数据}
          when: &criteria_when {en: someone filters or sorts it, zh: 有人筛选或排序}
          then:
            en: status and date can be used, and the result covers all pages
            zh: 可以按状态和时间筛选、排序，且对所有页生效
      - text: {en: every column shown, zh: 列表中显示的每一列}
        criterion:
          given: *criteria_given
          when: *criteria_when
          then:
            en: every column shown can be used, and the result covers all pages
            zh: 列表中显示的每一列都可以筛选、排序，且对所有页生效
        driver:
          weight: 2
          text: {en: Controls and indexes for every column, zh: 每一列的筛选控件和索引}

  - id: order
    formerly: [record_list.order]
    topic: {en: Order of the list, zh: 列表默认排序}
    weight: 4
    essential: false
    question: {en: "Which entries come first in the list?", zh: 列表默认按什么排序？}
    why:
      en: Most people read only the first page, and paging needs a fixed order.
      zh: 多数人只看第一页；没有固定的顺序，翻页还会出现重复和遗漏。
    answered:
      en: [newest first, sorted by due date]
      zh: [按创建时间倒序, 默认按优先级排列]
    options:
      - text: {en: newest first, zh: 按创建时间倒序}
        recommended: true
        criterion:
          given: &order_given
            en: a list holds entries of different ages, names and states
            zh: 列表中各条记录的时间、名称和状态各不相同
          when: &order_when {en: it is opened, zh: 打开列表}
          then: {en: the newest entry is at the top, zh: 最新的记录排在最前}
      - text: {en: those that need action first, zh: 待处理的排在前面}
        criterion:
          given: *order_given
          when: *order_when
          then: {en: entries that need action come before all others, zh: 待处理的记录排在其他记录之前}
      - text: {en: alphabetical, zh: 按名称升序}
        criterion:
          given: *order_given
          when: *order_when
          then: {en: the entries are in order of name, zh: 记录按名称顺序排列}

  - id: whose
    formerly: [record_list.whose]
    topic: {en: Whose records are listed, zh: 列表的数据范围}
    weight: 6
    essential: false
    group: data_reach
    question: {en: "Whose records does someone see in the list?", zh: 在列表里能看到谁的记录？}
    why:
      en: The rule goes into every query, count and export of the list.
      zh: 这条规则要落到列表的每个查询、计数和导出上。
    answered:
      en: [their own requests, all tickets of their team]
      zh: [只显示本人提交的, 可查看本部门的全部记录]
    options:
      - text: {en: only those that they own or are assigned, zh: 仅本人的或本人负责的}
        recommended: true
        criterion:
          given: &whose_given
            en: there are records of the user, of a teammate and of another team
            zh: 系统中有本人的、同部门同事的和其他部门的记录
          when: &whose_when {en: the user opens the list, zh: 用户打开列表}
          then: {en: only the user's own records are listed and counted, zh: 只列出并统计本人的记录}
      - text: {en: those of their team, zh: 本部门的}
        criterion:
          given: *whose_given
          when: *whose_when
          then:
            en: the user's and the teammate's records are listed, and not the other team's
            zh: 列出本人和同部门同事的记录，不含其他部门的
        driver:
          weight: 1.5
          text: {en: Limiting the data by team, zh: 按部门控制数据范围}
      - text: {en: everyone's, zh: 所有人的}
        criterion:
          given: *whose_given
          when: *whose_when
          then: {en: all three are listed, zh: 三者的记录都被列出}

drivers:
  - id: base
    weight: 1.5
    text: {en: List controls and their queries, zh: 列表控件及对应查询}
