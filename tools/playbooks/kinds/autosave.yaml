id: autosave
name: {en: Saving drafts automatically, zh: 自动保存}
match:
  cues:
    - '\bauto-?sav\w+|automatically sav\w+ <words>(?:draft|change|edit|work)s?|drafts? (?:\w+ ){0,3}saved automatically'
    - '(?:草稿|编辑|内容)[^,;。]{0,6}?自动保存|自动保存<chars>(?:草稿|内容)'

questions:
  - id: where
    topic: {en: Where drafts are kept, zh: 草稿的保存位置}
    weight: 7
    settled_by:
      - 'server|account|devices?|browser|local\w*|cloud'
      - '服务[器端]|云端|账号|本[地机]|浏览器|设备'
    question: {en: "Should a draft be there on another device?", zh: 换一台设备，草稿还要在吗？}
    why:
      en: "Drafts on the server need versions, since two devices can edit the same one."
      zh: 草稿存服务器，就要处理两台设备同时编辑的冲突。
    options:
      - text: {en: "drafts are kept with the account, on every device", zh: 草稿保存在账号下，多端可见}
        recommended: true
        driver:
          weight: 1.5
          text: {en: Drafts on the server, zh: 服务端草稿}
      - text: {en: drafts are kept in that browser only, zh: 草稿只保存在当前浏览器}
    criterion:
      given: {en: a draft was saved automatically, zh: 草稿已自动保存}
      when: {en: its author opens another device, zh: 作者换一台设备打开}
      then: {en: "{answer}", zh: "{answer}"}
  - id: loss
    topic: {en: How much typing may be lost, zh: 自动保存的间隔}
    weight: 6
    settled_by:
      - '<duration>|keystroke|as (?:they|i|you) type'
      - '实时|<duration>'
    question: {en: "How much typing may be lost in a crash?", zh: 意外退出时，最多允许丢失多久的输入？}
    why:
      en: "It sets how often the draft is written, and it is the figure that a tester needs."
      zh: 这决定了保存频率，也是测试的判定标准。
    options:
      - text: {en: at most the last 5 seconds are lost, zh: 最多丢失最后 5 秒的输入}
        recommended: true
      - text: {en: at most the last 60 seconds are lost, zh: 最多丢失最后 60 秒的输入}
    criterion:
      given: {en: someone is typing, zh: 正在输入内容}
      when: {en: the page is killed and opened again, zh: 页面被强制关闭后重新打开}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: published
    given: {en: something published is being edited, zh: 正在修改已发布的内容}
    when: {en: it is saved automatically, zh: 触发自动保存}
    then: {en: readers still see the published version, zh: 读者看到的仍是已发布的版本}
  - id: failing
    given: {en: saving fails, zh: 自动保存失败}
    when: {en: the author goes on typing, zh: 作者继续输入}
    then: {en: they are told that it is not saved, zh: 提示尚未保存}

drivers:
  - id: base
    weight: 2
    text: {en: Saving and restoring drafts, zh: 草稿的保存和恢复}

examples:
  - Autosave drafts
  - 草稿自动保存
counter_examples:
  - Users can save a search.
  - 系统自动保存操作日志
