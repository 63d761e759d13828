id: publishing
name: {en: Publishing, zh: 内容发布}
applies:
  en: "Content is put live for an audience: articles, announcements, listings, results, timetables."
  zh: 把内容正式对受众公开，如文章、公告、挂牌信息、成绩、时间表。

questions:
  - id: going_live
    topic: {en: How content goes live, zh: 发布方式}
    weight: 7
    essential: false
    question:
      en: Does it go live at once, at a chosen time, or after review?
      zh: 是立即发布、定时发布，还是审核后发布？
    why:
      en: Each adds a state between draft and live, with its own rules on who sees and edits it.
      zh: 每多一种方式，草稿和上线之间就多一个状态，谁能看、谁能改都要另定。
    answered:
      en: [published at a scheduled time, goes live after an editor approves]
      zh: [支持定时发布, 审核通过后上线]
    options:
      - text: {en: it goes live at once, zh: 提交后立即可见}
        recommended: true
        criterion:
          given: &going_live_given {en: something is ready to publish, zh: 内容已准备好}
          when: &going_live_when {en: its author publishes it, zh: 作者提交发布}
          then: {en: its audience can see it at once, zh: 受众立即可以看到}
      - text: {en: it goes live at once or at a scheduled time, zh: 可以立即发布，也可以定时发布}
        criterion:
          given: *going_live_given
          when: *going_live_when
          then:
            en: its audience sees it from the chosen time and not before, or at once if none was chosen
            zh: 受众从设定的时间起才能看到；未设定时间的立即可见
        driver:
          weight: 1.5
          text: {en: Scheduled publishing, zh: 定时发布}
      - text: {en: it goes live after a reviewer approves it, zh: 审核通过后才可见}
        criterion:
          given: *going_live_given
          when: *going_live_when
          then: {en: its audience cannot see it until a reviewer approves it, zh: 审核通过之前，受众看不到}
        driver:
          weight: 2
          text: {en: Review before publishing, zh: 发布前审核}

  - id: audience
    topic: {en: Audience once published, zh: 发布后的可见范围}
    weight: 6
    essential: false
    question: {en: "Who can see it once it is published?", zh: 发布之后，哪些人能看到？}
    why:
      en: A chosen audience has to be respected in every list, search and link.
      zh: 一旦限定范围，列表、搜索和链接都要做相应的过滤。
    answered:
      en: [visible to all staff, only to the selected classes]
      zh: [全体员工可见, 仅对指定部门发布]
    options:
      - text: {en: everyone, zh: 所有人}
        recommended: true
        criterion:
          given: &audience_given {en: something has been published, zh: 某项内容已经发布}
          when: &audience_when
            en: a person whom the author did not pick out looks for it
            zh: 未被发布者指定的人查找它
          then: {en: they can find and open it, zh: 可以找到并打开}
      - text: {en: only the groups that the author chooses, zh: 仅发布者指定的人群}
        criterion:
          given: *audience_given
          when: *audience_when
          then:
            en: it is in none of their lists or searches, and its link is refused
            zh: 列表和搜索中都没有，直接打开链接也被拒绝
        driver:
          weight: 2
          text: {en: Choice of audience, zh: 可见范围设置}

drivers:
  - id: base
    weight: 2
    text: {en: Draft and published states, zh: 草稿和发布状态}
