id: form
name: {en: Entering a record, zh: 表单录入}
applies:
  en: Someone enters a new record, application or request on a form.
  zh: 有人通过表单录入新的记录、申请或请求。

questions:
  - id: fields
    topic: {en: Fields and which are required, zh: 字段及必填项}
    weight: 6
    essential: false
    question: {en: "Which fields does the form have, and which are required?", zh: 需要填写哪些字段？哪些必填？}
    why:
      en: "The field list is the specification here: without it, nothing can be designed or tested."
      zh: 字段清单就是这条需求的规格，没有它就没法设计和测试。
    answered:
      en: ["with name, date and amount, all required", the fields are title and description]
      zh: [填写姓名、电话和事由，均为必填, 备注选填]
    options:
      - text:
          en: a fixed set of fields, of which only the name or title is required
          zh: 字段固定，只有名称（标题）必填
        recommended: true
        criterion:
          given: &fields_given {en: only the name or title has been filled in, zh: 只填写了名称（标题）}
          when: &fields_when {en: the form is submitted, zh: 提交表单}
          then: {en: it is saved, zh: 保存成功}
      - text: {en: "a fixed set of fields, all required", zh: 字段固定，全部必填}
        criterion:
          given: *fields_given
          when: *fields_when
          then:
            en: it is refused, each empty field is marked, and what was typed is kept
            zh: 不能保存，逐项标出未填的字段，已填内容保留
      - text: {en: fields that administrators configure, zh: 字段由管理员配置}
        criterion:
          given: *fields_given
          when: *fields_when
          then:
            en: it is saved only if administrators have made no other field required
            zh: 只有管理员未把其他字段设为必填时，才能保存
        driver:
          weight: 5
          text: {en: Configurable fields, zh: 可配置的表单字段}

  - id: duplicates
    topic: {en: Duplicate entries, zh: 重复记录的处理}
    weight: 5
    essential: false
    question: {en: "What if the same thing has been entered before?", zh: 如果已经有相同的记录，怎么处理？}
    why:
      en: Duplicates are cheap to stop at entry and costly to merge later.
      zh: 录入时拦住重复很容易，事后合并就很麻烦。
    answered:
      en: [the same ID number cannot be registered twice, warns about likely duplicates]
      zh: [同一身份证号不能重复登记, 重复提交时给出提示]
    options:
      - text: {en: "a warning shows the likely duplicate, and saving is still possible", zh: 提示可能重复，但仍允许保存}
        recommended: true
        criterion:
          given: &duplicates_given {en: the same thing has been entered before, zh: 已经录入过相同的内容}
          when: &duplicates_when {en: it is submitted again, zh: 再次提交}
          then:
            en: a warning shows the likely duplicate, and saving is still possible
            zh: 提示可能重复，但仍允许保存
      - text: {en: the duplicate is refused, zh: 不允许保存重复的记录}
        criterion:
          given: *duplicates_given
          when: *duplicates_when
          then: {en: the duplicate is refused, zh: 不允许保存重复的记录}

drivers:
  - id: base
    weight: 2
    text: {en: "Form, validation and storage", zh: 表单、校验和存储}
