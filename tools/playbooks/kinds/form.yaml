id: form
name: {en: Creating a record, zh: 新建与填报}
match:
  generic: true
  actions:
    - '(?:fill\w* (?:in|out)|complet\w*|submit\w*) <words>(?:form|application|request|questionnaire|survey|claim)s?'
    - '(?:creat|add|enter|register)\w* (?:an? )?new (?:\w+ ){0,2}?\w+?<end>'
    - '(?:creat|add|enter)\w* <words>(?:record|entry|entrie|profile|customer|contact|product|project|ticket)<end>'
    - '新建|录入|填[写报]|登记'
    - '(?:新增|创建|添加|提交)<chars>(?:信息|记录|档案|申请|表单|工单|客户|商品|项目|问卷|日程)'
  unless:
    - '\bnew (?:feature|function|button|page|field|column|option|module|language|version|way)'
    - '^automatically|^自动'

questions:
  - id: fields
    topic: {en: Fields and which are required, zh: 字段及必填项}
    weight: 7
    settled_by:
      - 'required|mandatory|optional|\bfields?\b|\bwith (?:\S+ ){1,4}(?:and|\S+,)|including|consist'
      - '\b(?:name|title)\b|[:(] ?\w+,'
      - '必填|选填|字段|包[括含]|名称|姓名|标题|、'
    question: {en: "Which fields does the form have, and which are required?", zh: 需要填写哪些字段？哪些必填？}
    why:
      en: "The field list is the specification here: without it, nothing can be designed or tested."
      zh: 字段清单就是这条需求的规格，没有它就没法设计和测试。
    options:
      - text:
          en: a fixed set of fields, of which only the name or title is required
          zh: 字段固定，只有名称（标题）必填
        recommended: true
      - text: {en: "a fixed set of fields, all required", zh: 字段固定，全部必填}
      - text: {en: fields that administrators configure, zh: 字段由管理员配置}
        driver:
          weight: 5
          text: {en: Configurable fields, zh: 可配置的表单字段}
    criterion:
      given: {en: "the form has “{answer}”", zh: "表单字段为“{answer}”"}
      when: {en: "the {actor} submits it with a required field empty", zh: "{actor}漏填必填项后提交"}
      then:
        en: nothing is saved, the field is marked, and the other entries stay
        zh: 不保存，标出漏填的字段，其他已填内容保留
  - id: duplicates
    topic: {en: Duplicate entries, zh: 重复记录的处理}
    weight: 4
    settled_by:
      - 'duplicat|unique|already exist'
      - '重复|唯一|已存在|查重'
    question: {en: "What if the same thing has been entered before?", zh: 如果已经有相同的记录，怎么处理？}
    why:
      en: Duplicates are cheap to stop at entry and costly to merge later.
      zh: 录入时拦住重复很容易，事后合并就很麻烦。
    options:
      - text: {en: "a warning shows the likely duplicate, and saving is still possible", zh: 提示可能重复，但仍允许保存}
        recommended: true
      - text: {en: the duplicate is refused, zh: 不允许保存重复的记录}
    criterion:
      given: {en: a matching record exists, zh: 已有相同的记录}
      when: {en: "the {actor} enters it again", zh: "{actor}再次录入"}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: double
    given: {en: the form has been submitted, zh: 表单已提交}
    when: {en: "the {actor} clicks again or reloads", zh: "{actor}重复点击或刷新页面"}
    then: {en: only one record is made, zh: 只生成一条记录}
  - id: lost_input
    given: {en: the form is filled in, zh: 表单已填写完毕}
    when: {en: saving fails or the session has expired, zh: 保存失败或登录已过期}
    then: {en: the entries are still there to be sent again, zh: 已填内容仍然保留，可以再次提交}

risks:
  - id: sensitive
    only_if: 'customer|patient|contact|personal|applicant|客户|患者|个人|身份'
    category: security
    likelihood: medium
    impact: medium
    description:
      en: The form collects personal details that then have to be protected and erased on request.
      zh: 表单收集了个人信息，之后就要承担保护和删除的义务。
    mitigation: {en: Drop every field that has no stated use., zh: 没有明确用途的字段不要收集。}

drivers:
  - id: base
    weight: 2
    text: {en: "Form, validation and storage", zh: 表单、校验和存储}

examples:
  - As a sales rep, I want to create a new customer.
  - 销售可以录入客户信息
counter_examples:
  - As a manager, I want to see newly created projects.
  - 列表显示录入时间
