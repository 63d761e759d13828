id: others_data
name: {en: Seeing other people's data, zh: 查看他人的数据}
applies:
  en: "One role sees data about other people: a manager about staff, a parent about a child, a teacher, a landlord, a partner."
  zh: 某个角色查看别人的数据，如主管看员工、家长看孩子，或老师、房东、合作方看相关人员。

questions:
  - id: whose
    topic: {en: Whose records are visible, zh: 可以查看哪些人}
    weight: 8
    essential: true
    group: data_reach
    question: {en: "Exactly whose records can this role see?", zh: 这个角色具体能看到哪些人的记录？}
    why:
      en: The link between viewer and person has to be stored somewhere, kept up to date and checked on every page.
      zh: 查看者和被查看者的关系得有地方记录、有人维护，而且每个页面都要校验。
    answered:
      en: [only their direct reports, just the pupils in their own classes]
      zh: [只能查看本部门员工, 仅限已绑定的孩子]
    options:
      - text: {en: only the people directly linked to them, zh: 仅限与自己有直接关系的人}
        recommended: true
        criterion:
          given: &whose_given
            en: a person is not directly linked to the viewer, but belongs to a unit under them
            zh: 某人与查看者没有直接关系，但属于其管辖的下级单位
          when: &whose_when {en: the viewer looks for that person's records, zh: 查看者查找此人的记录}
          then: {en: "nothing is shown, even through a direct link", zh: 查不到，直接打开链接也不行}
      - text: {en: everyone in their unit and the units under it, zh: 本单位及下级单位所有人}
        criterion:
          given: *whose_given
          when: *whose_when
          then: {en: "the records are shown, but none from outside those units", zh: 可以查到，但看不到这些单位之外的人}
        driver:
          weight: 2
          text: {en: Access that follows the hierarchy, zh: 按组织层级授权}
      - text: {en: everyone, zh: 所有人}
        criterion:
          given: *whose_given
          when: *whose_when
          then: {en: the records are shown, zh: 可以查到}

  - id: hidden
    topic: {en: Details hidden from the viewer, zh: 对查看者隐藏的内容}
    weight: 7
    essential: false
    group: visible_fields
    question:
      en: Which details stay hidden from the viewer, such as private notes or unreleased results?
      zh: 哪些内容不该让查看者看到，比如内部备注或尚未公布的结果？
    why:
      en: Records hold remarks that were written for a smaller audience, and showing the whole record shows those too.
      zh: 记录里常有只写给少数人看的内容，整条放开，这些也就一并露出去了。
    answered:
      en: [they see totals but not the reasons, internal notes are never shown]
      zh: [只显示汇总，不显示明细, 内部备注不对外展示]
    options:
      - text:
          en: "everything is hidden except a listed set of details, with nothing private or unreleased"
          zh: 只显示事先列明的内容，不含内部或未公布的信息
        recommended: true
        criterion:
          given: &hidden_given
            en: a record holds a private note and an unreleased result
            zh: 某条记录含有内部备注和尚未公布的结果
          when: &hidden_when {en: the viewer opens it, zh: 查看者打开这条记录}
          then:
            en: the listed details are shown, and neither the note nor the result
            zh: 只显示列明的内容，备注和该结果均不显示
        driver:
          weight: 1
          text: {en: A separate view for this role, zh: 为该角色单独提供的视图}
      - text: {en: "all details are hidden, and only a summary is shown", zh: 只显示汇总情况，不含明细}
        criterion:
          given: *hidden_given
          when: *hidden_when
          then: {en: only the summary is shown, zh: 只显示汇总}
      - text: {en: nothing is hidden, zh: 不作隐藏，显示完整的记录}
        criterion:
          given: *hidden_given
          when: *hidden_when
          then: {en: "everything is shown, including the note and the result", zh: 全部显示，包括备注和该结果}

  - id: ending
    topic: {en: Access after the relationship ends, zh: 关系结束后的查看权限}
    weight: 6
    essential: false
    group: access_end
    question:
      en: When the relationship ends or changes, does the viewer lose access to past records too?
      zh: 关系结束或变更之后，以前的记录还能看吗？
    why:
      en: People change teams, leave and come of age, and access that does not follow is found only after a complaint.
      zh: 调岗、离开、成年都会改变关系；权限不跟着变，往往要等到有人投诉才发现。
    answered:
      en: [access ends when the employee moves team, former tutors keep read access to their own terms]
      zh: [调岗后原主管不再可见, 解绑后无法查看历史记录]
    options:
      - text:
          en: the viewer loses access to all of that person's records at once
          zh: 查看者立即失去对此人全部记录的访问权限
        recommended: true
        criterion:
          given: &ending_given {en: a viewer's link to a person has ended, zh: 查看者与某人的关系已经结束}
          when: &ending_when {en: they open one of that person's earlier records, zh: 打开此人以前的记录}
          then:
            en: the viewer loses access to all of that person's records at once
            zh: 查看者立即失去对此人全部记录的访问权限
      - text:
          en: the viewer can still read records from the time of the relationship, and no later ones
          zh: 查看者仍可查看关系存续期间的记录，之后的不可见
        criterion:
          given: *ending_given
          when: *ending_when
          then:
            en: the viewer can still read records from the time of the relationship, and no later ones
            zh: 查看者仍可查看关系存续期间的记录，之后的不可见
        driver:
          weight: 2
          text: {en: Access by period, zh: 按时间段授权}

drivers:
  - id: base
    weight: 2
    text: {en: Limiting each viewer to the right people, zh: 按关系限定可见范围}
