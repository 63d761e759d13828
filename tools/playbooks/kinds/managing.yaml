id: managing
name: {en: Managing records, zh: 增删改查管理}
match:
  generic: true
  actions:
    - 'manag\w*(?= (?!to\b)<words>(?!access|permission|role|right|process|progress|expectation|flow|resource|setting)\w{3,}(?:[^su\W]s|sses)<end>)'
    - '(?:管理|维护)(?=(?:自己的)?<chars>(?:地址|信息|资料|档案|列表|分类|商品|联系人|模板|门店|字典|板块|公告|用户|成员)(?![^,;。]{0,4}(?:权限|角色)))'
  unless:
    - '\b(?:system|product|shall be capable)\b|包[括含]|includ|such as'
object: {en: records, zh: 记录}

questions:
  - id: operations
    topic: {en: What managing covers, zh: 管理包含的操作}
    weight: 8
    settled_by:
      - '\b(?:add|creat|edit|updat|chang|delet|remov|view)(?:e|es|s|ing)?(?:,| and | or |/)|read-only|only view'
      - '增删|新增|添加|删除|编辑|修改|只能查看'
    question: {en: "Which operations does “manage” cover for the {object}?", zh: "“管理{object}”具体包含哪些操作？"}
    why:
      en: "The word can mean a read-only list or four screens, and each person fills it in differently."
      zh: "“管理”可以只是一张列表，也可以是一整套页面，各人理解不同。"
    options:
      - text: {en: "view, add, edit and delete", zh: 查看、新增、编辑和删除}
        recommended: true
      - text: {en: "view, add and edit, with switching off in place of deleting", zh: 查看、新增和编辑，只停用不删除}
      - text: {en: view and edit only, zh: 只能查看和编辑}
    criterion:
      given: {en: "the operations are “{answer}”", zh: "管理操作为“{answer}”"}
      when: {en: "the {actor} tries each of them on the {object}", zh: "{actor}对{object}逐项执行"}
      then:
        en: "each change shows in the list at once, and no other operation is offered"
        zh: 每次改动都立即反映在列表中，且没有其他操作入口

edge_cases:
  - id: in_use
    given: {en: "another record refers to one of the {object}", zh: "某条{object}已被其他记录引用"}
    when: {en: it is changed or removed, zh: 修改或移除它}
    then: {en: "the other record still opens, with the right details", zh: 引用它的记录仍能打开，内容正确}

drivers:
  - id: base
    weight: 2
    text: {en: List and edit screens, zh: 列表页和编辑页}

examples:
  - Buyers can manage their saved addresses.
  - 用户可以管理自己的收货地址
counter_examples:
  - As a lead, I want to manage my time.
  - 管理员可以查看日志
