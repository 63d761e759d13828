id: offline_sync
name: {en: Offline use and syncing, zh: 离线与多端同步}
applies:
  en: An app works without a connection, or keeps a user's data in step across devices.
  zh: 应用在没有网络时也能使用，或让用户的数据在多台设备间保持一致。

questions:
  - id: scope
    topic: {en: What works offline, zh: 离线可用的范围}
    weight: 8
    essential: true
    question: {en: "Offline, can people only read, or make changes too?", zh: 离线时只能查看，还是也能修改？}
    why:
      en: Reading needs a cache; changing needs a local store, a queue and conflict handling.
      zh: 只看只需要缓存；要改就得有本地存储、上传队列和冲突处理。
    answered:
      en: [forms can be filled in offline and sent later, read-only when offline]
      zh: [离线可填写，联网后自动上传, 无网络时仅可查看]
    options:
      - text: {en: they can read what was loaded before, zh: 只能查看之前加载过的内容}
        criterion:
          given: &scope_given {en: the device has no connection, zh: 设备没有网络}
          when: &scope_when
            en: someone opens something that they loaded before and tries to change it
            zh: 有人打开之前加载过的内容并尝试修改
          then:
            en: they can read it, and are told that changes need a connection
            zh: 可以查看，并提示联网后才能修改
      - text: {en: "they can read and edit, and changes are sent on reconnecting", zh: 可以查看和编辑，联网后自动上传}
        recommended: true
        criterion:
          given: *scope_given
          when: *scope_when
          then:
            en: the change is kept on the device, and sent once on reconnecting
            zh: 修改保存在本机，联网后上传且只上传一次
        driver:
          weight: 5
          text: {en: Local store and queue of changes, zh: 本地存储和变更队列}

  - id: conflict
    topic: {en: Clashing changes, zh: 同步冲突的处理}
    weight: 7
    essential: false
    group: edit_conflict
    question:
      en: If the same item was changed in different places, which change stands?
      zh: 同一条数据在不同设备上都改过，以哪个为准？
    why:
      en: Letting the latest win is simple but silently loses someone's work.
      zh: 以最后一次为准最简单，但会悄悄丢掉另一边的修改。
    answered:
      en: [the last write wins, conflicts are shown to the user]
      zh: [冲突时以服务器为准, 由用户选择保留哪个版本]
    options:
      - text: {en: the latest change wins, zh: 以最后一次修改为准}
        criterion:
          given: &conflict_given {en: the same item was changed on two devices, zh: 同一条数据在两台设备上都被修改过}
          when: &conflict_when {en: both sync, zh: 两台设备都进行同步}
          then: {en: the latest change wins, zh: 以最后一次修改为准}
        risk:
          category: business
          likelihood: medium
          impact: medium
          description: {en: The earlier change is lost without anyone noticing., zh: 较早的修改会被覆盖，而且没人察觉。}
          mitigation: {en: Keep the overwritten version where it can be recovered., zh: 保留被覆盖的版本，以便找回。}
      - text: {en: "both versions are kept, and the user chooses", zh: 两个版本都保留，由用户选择}
        recommended: true
        criterion:
          given: *conflict_given
          when: *conflict_when
          then: {en: "both versions are kept, and the user chooses", zh: 两个版本都保留，由用户选择}
        driver:
          weight: 2
          text: {en: Resolving conflicts, zh: 冲突处理界面}

risks:
  - id: lost_device
    category: security
    likelihood: medium
    impact: medium
    description:
      en: Data kept on a device stays readable after it is lost or its owner leaves.
      zh: 设备丢失或员工离职后，存在本地的数据仍然可读。
    mitigation: {en: "Encrypt the local store, and clear it at sign-out.", zh: 加密本地数据，退出登录时清除。}

drivers:
  - id: base
    weight: 4
    text: {en: Local copy and synchronisation, zh: 本地副本和同步机制}
