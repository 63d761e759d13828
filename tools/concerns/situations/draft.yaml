id: draft
formerly: [autosave]
name: {en: Drafts, zh: 草稿与暂存}
applies:
  en: Unfinished input is saved, by hand or automatically, to be finished later.
  zh: 没填完的内容可以手动或自动保存，以后接着填。

questions:
  - id: place
    formerly: [autosave.where]
    topic: {en: Where a draft is kept, zh: 草稿的保存位置}
    weight: 7
    essential: false
    question:
      en: Must a draft be there on another device too, or only on the one where it was started?
      zh: 换一台设备，草稿还要在吗？还是只留在原来那台上？
    why:
      en: A draft on the server needs a sign-in and room for invalid data; one on the device is lost with it.
      zh: 存在服务端，就需要登录，还得容纳不完整的数据；只存在本机，换设备或清缓存就没了。
    answered:
      en: [drafts are saved to the account, kept in this browser only]
      zh: [草稿保存在云端, 仅保存在本机]
    options:
      - text:
          en: it is kept with the account, and is there on any device
          zh: 跟随账号保存，任何设备都能接着填
        recommended: true
        criterion:
          given: &place_given {en: someone has left a draft on one device, zh: 某人在一台设备上留有草稿}
          when: &place_when {en: they sign in on another, zh: 此人在另一台设备上登录}
          then: {en: the draft is there as they left it, zh: 草稿还在，内容与离开时一致}
        driver:
          weight: 1
          text: {en: Storing incomplete records, zh: 不完整数据的存储}
      - text: {en: it stays on that device, zh: 只保存在当前设备}
        criterion:
          given: *place_given
          when: *place_when
          then:
            en: the draft is not there, and is still on the first device
            zh: 这台设备上没有草稿，原设备上仍然保留

  - id: lifetime
    topic: {en: How long a draft is kept, zh: 草稿的保留期限}
    weight: 5
    essential: false
    question: {en: 'How long is an abandoned draft kept?', zh: 一直没提交的草稿保留多久？}
    why:
      en: Old drafts hold personal data, and prices or options that no longer exist.
      zh: 旧草稿里留着个人信息，其中的价格或选项也可能早已失效。
    answered:
      en: [drafts are kept for 30 days, until it is submitted or discarded]
      zh: [草稿保留 7 天, 提交后清除草稿]
    options:
      - text: {en: 30 days after its last change, zh: 最后一次修改后保留 30 天}
        recommended: true
        criterion:
          given: &lifetime_given {en: a draft has not been touched for 31 days, zh: 一份草稿已有 31 天没有改动}
          when: &lifetime_when {en: its author comes back, zh: 作者再次进入}
          then: {en: the draft is gone, zh: 草稿已被清除}
      - text: {en: until its author submits or discards it, zh: 一直保留，直到作者提交或删除}
        criterion:
          given: *lifetime_given
          when: *lifetime_when
          then: {en: the draft is still there, zh: 草稿仍然保留}

drivers:
  - id: base
    weight: 1
    text: {en: Saving and restoring drafts, zh: 草稿的保存和恢复}
