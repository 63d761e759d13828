id: disclosure
name: {en: Passing data to outsiders, zh: 对外提供数据}
applies:
  en: Personal or confidential data is passed to another organisation or shown to the public.
  zh: 把个人信息或机密数据提供给其他单位，或向公众公开。

questions:
  - id: fields
    topic: {en: What the recipient gets, zh: 对外提供的内容}
    weight: 8
    essential: true
    group: visible_fields
    question:
      en: Which details does the recipient get, and can individuals be identified from them?
      zh: 对方具体能拿到哪些内容？能不能据此认出具体的人？
    why:
      en: What has left cannot be called back, and removing names is not enough when a group is small.
      zh: 给出去的数据收不回来；而且人数少的时候，光去掉姓名照样能认出是谁。
    answered:
      en: [only name and policy number are sent, published as anonymous totals]
      zh: [只提供订单号和收货城市, 数据脱敏后再公开]
    options:
      - text:
          en: only the fields on an agreed list, and each disclosure is logged
          zh: 约定清单内的字段，且每次提供都留有记录
        recommended: true
        criterion:
          given: &fields_given {en: a record holds more than the recipient needs, zh: 某条记录包含的内容超出对方所需}
          when: &fields_when {en: data is passed on, zh: 对外提供数据}
          then:
            en: the recipient gets only the fields on an agreed list, and each disclosure is logged
            zh: 对方只拿到约定清单内的字段，且每次提供都留有记录
      - text: {en: records with names and identifiers replaced by codes, zh: 姓名和标识已替换为代号的记录}
        criterion:
          given: *fields_given
          when: *fields_when
          then:
            en: the recipient gets records with names and identifiers replaced by codes
            zh: 对方拿到的记录中，姓名和标识已替换为代号
        driver:
          weight: 2
          text: {en: Replacing identifiers, zh: 去标识化}
      - text: {en: "only totals, with groups of fewer than 10 left out", zh: 汇总数据，不足 10 人的分组不提供}
        criterion:
          given: *fields_given
          when: *fields_when
          then:
            en: the recipient gets only totals, with groups of fewer than 10 left out
            zh: 对方只拿到汇总数据，其中不含不足 10 人的分组

  - id: choice
    topic: {en: Refusing disclosure, zh: 当事人能否拒绝}
    weight: 7
    essential: false
    group: consent
    question:
      en: Can the people concerned refuse to have their data passed on?
      zh: 当事人可以拒绝把自己的信息提供出去吗？
    why:
      en: A choice has to be asked for, stored and checked each time that data goes out.
      zh: 给了选择权，就要征询、保存，并在每次对外提供时校验。
    answered:
      en: [only for customers who opted in, reporting is required by law]
      zh: [经用户授权后才提供, 依法报送，无需同意]
    options:
      - text: {en: a person's data is passed on only if they have agreed, zh: 须经本人同意才对外提供}
        recommended: true
        criterion:
          given: &choice_given {en: someone has neither agreed nor objected, zh: 某人既没有同意，也没有反对}
          when: &choice_when {en: data is passed on, zh: 对外提供数据}
          then: {en: their data is left out, zh: 不包含此人的信息}
        driver:
          weight: 2
          text: {en: Asking for and checking consent, zh: 授权的征询和校验}
      - text: {en: a person's data is passed on unless they have objected, zh: 默认对外提供，本人可以拒绝}
        criterion:
          given: *choice_given
          when: *choice_when
          then: {en: "their data is included, until they object", zh: 包含此人的信息；本人拒绝后不再包含}
      - text:
          en: "it is passed on under a legal or contractual duty, of which the person is told"
          zh: 依法定义务或合同需要对外提供，并告知本人
        criterion:
          given: *choice_given
          when: *choice_when
          then:
            en: their data is included, as the notice that they were given says
            zh: 包含此人的信息，与事先的告知一致

drivers:
  - id: base
    weight: 2
    text: {en: Preparing and recording what is passed on, zh: 对外数据的整理和记录}
