id: copying
name: {en: Making a copy, zh: 复制}
match:
  actions:
    - '(?:duplicat|clon|copy)\w* (?:an?|the|my|their) <words>(?:project|board|campaign|course|template|form|product|workflow|dashboard|plan|event|quote|survey)s?<end>'
    - '(?:复制|克隆)<chars>(?:项目|看板|活动|课程|模板|表单|商品|流程|计划|报价单|问卷)(?!链接|编号|名称)'
object: {en: item, zh: 内容}

questions:
  - id: depth
    topic: {en: What a copy includes, zh: 复制的范围}
    weight: 8
    settled_by:
      - 'includ\w+|without|but not|except|only|along with|together with'
      - '包[含括]|连同|只复制|仅复制|除了'
    question: {en: "What comes along when the {object} is copied?", zh: "复制{object}时，哪些内容一并带上？"}
    why:
      en: Copying history and members can show people what they were never meant to see.
      zh: 连历史和成员一起复制，可能让无关的人看到不该看的内容。
    options:
      - text:
          en: "it includes content and settings, but not history or members"
          zh: 包含内容和设置，不含历史记录和成员
        recommended: true
      - text: {en: it includes only what the user ticks, zh: 只复制用户勾选的部分}
        driver:
          weight: 1.5
          text: {en: Choosing what to copy, zh: 选择复制范围}
    criterion:
      given: {en: "the original has content, history and members", zh: "原{object}带有内容、历史记录和成员"}
      when: {en: "the {actor} copies it", zh: "{actor}复制它"}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: apart
    given: {en: a copy has been made, zh: 已生成副本}
    when: {en: something in it is changed or deleted, zh: 修改或删除副本中的内容}
    then: {en: the original is untouched, zh: "原{object}不受影响"}
  - id: quiet
    given: {en: "the original is live, or sends notifications", zh: "原{object}已生效或会触发通知"}
    when: {en: it is copied, zh: 复制它}
    then: {en: the copy does nothing until someone starts it, zh: 副本在启用前不生效，也不发通知}

drivers:
  - id: base
    weight: 2
    text: {en: Copying with all its parts, zh: 连同下级内容一起复制}

examples:
  - Users can duplicate a project.
  - 运营可以复制活动
counter_examples:
  - Users can copy a link.
  - 用户可以复制商品链接
