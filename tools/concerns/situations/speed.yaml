id: speed
name: {en: Speed, zh: 响应速度}
applies:
  en: Something in the system must be fast or finish within a time.
  zh: 系统中的某项操作必须够快，或在一定时间内完成。

questions:
  - id: endpoints
    topic: {en: Where the time is measured, zh: 耗时的计量口径}
    weight: 6
    essential: false
    question:
      en: Is the time measured at the server, or until the person sees the result?
      zh: 耗时是算到服务器处理完，还是算到用户看到结果？
    why:
      en: The server can answer in a tenth of the time that the person waits, so both sides can be right about whether it passed.
      zh: 服务器的耗时可能只是用户等待时间的十分之一，口径不定，验收时双方会各说各的。
    answered:
      en: [measured at the API gateway, from the tap until the page is usable]
      zh: [以服务端耗时为准, 从点击到页面渲染完成]
    options:
      - text:
          en: from the action or event until the person sees the result
          zh: 从操作或事件发生起，算到用户看到结果为止
        recommended: true
        criterion:
          given: &endpoints_given {en: the speed target is being tested, zh: 正在验证速度指标}
          when: &endpoints_when {en: the time is taken, zh: 进行计时}
          then:
            en: it is measured from the action or event until the person sees the result
            zh: 耗时从操作或事件发生起，算到用户看到结果为止
      - text:
          en: at the server, from receiving the request to sending the answer
          zh: 在服务端从收到请求起，算到发出响应为止
        criterion:
          given: *endpoints_given
          when: *endpoints_when
          then:
            en: it is measured at the server, from receiving the request to sending the answer
            zh: 耗时在服务端从收到请求起，算到发出响应为止

  - id: conditions
    topic: {en: Network and device for the target, zh: 指标适用的网络和设备}
    weight: 5
    essential: false
    question:
      en: Must the target also hold on a slow connection and an older device?
      zh: 网络较差、设备较旧时，这个指标也要达到吗？
    why:
      en: Tests run on new equipment and a good network, which is seldom what people use.
      zh: 测试时设备新、网络好，实际使用的条件往往更差。
    answered:
      en: [on a mid-range phone over 4G, on the office network]
      zh: [在 4G 网络和中端机型上, 以内网环境为准]
    options:
      - text:
          en: a three-year-old mid-range device with an ordinary mobile connection
          zh: 三年前的中端设备和普通移动网络
        recommended: true
        criterion:
          given: &conditions_given {en: the speed target is being tested, zh: 正在验证速度指标}
          when: &conditions_when {en: the device and network are chosen, zh: 选择测试用的设备和网络}
          then:
            en: the target is met on a three-year-old mid-range device with an ordinary mobile connection
            zh: 在三年前的中端设备和普通移动网络下达到指标
      - text: {en: a current device with office broadband, zh: 较新的设备和办公宽带}
        criterion:
          given: *conditions_given
          when: *conditions_when
          then:
            en: the target is met on a current device with office broadband
            zh: 在较新的设备和办公宽带下达到指标
      - text: {en: a low-end device with a weak connection, zh: 低端设备和弱网}
        criterion:
          given: *conditions_given
          when: *conditions_when
          then: {en: the target is met on a low-end device with a weak connection, zh: 在低端设备和弱网下达到指标}
        driver:
          weight: 3
          text: {en: A lighter version for weak devices and networks, zh: 低端机和弱网优化}

  - id: staleness
    topic: {en: Results prepared in advance, zh: 能否使用预先算好的结果}
    weight: 6
    essential: false
    group: freshness
    question:
      en: To be fast enough, may it show results that were prepared a little earlier?
      zh: 为了够快，可以显示稍早一点算好的结果吗？
    why:
      en: Results prepared ahead are the cheapest way to be fast, but someone who has just changed something will not see it.
      zh: 预先算好是提速最省事的办法，但刚改过数据的人会看不到自己的改动。
    answered:
      en: [data may be up to 5 minutes old, must always reflect the latest state]
      zh: [允许缓存 10 分钟, 必须是实时数据]
    options:
      - text: {en: results may be up to 5 minutes old, zh: 最多可以滞后 5 分钟}
        recommended: true
        criterion:
          given: &staleness_given {en: the underlying data has just changed, zh: 底层数据刚刚发生变化}
          when: &staleness_when {en: someone asks for the result, zh: 有人查看结果}
          then: {en: the change shows within 5 minutes, zh: 5 分钟内能看到这次变化}
      - text: {en: results must always reflect the latest data, zh: 必须始终反映最新数据}
        criterion:
          given: *staleness_given
          when: *staleness_when
          then: {en: the change shows at once, zh: 立即能看到这次变化}
        driver:
          weight: 3
          text: {en: Speed without cached results, zh: 不依赖缓存的性能优化}
