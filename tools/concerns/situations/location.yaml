id: location
formerly: [live_location]
name: {en: Tracking a position, zh: 位置跟踪}
applies:
  en: "The position of a person or vehicle is tracked, shown or used to trigger something: live map, geofence, nearby."
  zh: 跟踪或展示人员、车辆的位置，或用位置触发某件事，如实时地图、电子围栏、附近的人或物。

questions:
  - id: window
    formerly: [live_location.window]
    topic: {en: When a location is visible, zh: 位置采集的时段}
    weight: 8
    essential: true
    question:
      en: During which times may someone's location be collected and seen?
      zh: 哪些时段可以采集和查看一个人的位置？
    why:
      en: Outside the task it shows where someone lives and what they do in their own time.
      zh: 超出办事的时段，位置暴露的就是一个人住在哪里、私下去了哪里。
    answered:
      en: [only during an active trip, tracking stops when they clock out]
      zh: [仅配送过程中可见, 下班后停止定位]
    options:
      - text: {en: only while the task that needs it is under way, zh: 只在需要定位的任务进行期间采集和显示}
        recommended: true
        criterion:
          given: &window_given
            en: someone has finished the task, but is still on duty or has the app open
            zh: 某人已完成当前任务，但仍在岗或仍开着应用
          when: &window_when {en: someone else looks for their position, zh: 其他人查看其位置}
          then: {en: "no current position is shown, and none is being collected", zh: 看不到当前位置，系统也不再采集}
      - text: {en: whenever the person is on duty or has switched it on, zh: 在本人在岗或主动开启期间一直采集和显示}
        criterion:
          given: *window_given
          when: *window_when
          then:
            en: it is shown, and the person can see that it is being shared
            zh: 可以看到位置，本人也能看到正在共享
        risk:
          category: security
          likelihood: medium
          impact: high
          description:
            en: People are followed at times that the purpose does not justify.
            zh: 在与业务目的无关的时段，人员仍被跟踪。
          mitigation:
            en: Tell them, show when tracking is on, and let them pause it.
            zh: 事先告知，显示定位状态，并允许本人暂停。

  - id: refresh
    formerly: [live_location.refresh]
    topic: {en: How often the location updates, zh: 位置的刷新频率}
    weight: 5
    essential: false
    question: {en: "How often is the position updated?", zh: 位置多久更新一次？}
    why: {en: "Each step faster costs battery, data and server load.", zh: 更新越快，耗电、流量和服务器压力越大。}
    answered:
      en: [updated every 10 seconds, a position once a minute]
      zh: [每 5 秒上报一次位置, 每分钟刷新]
    options:
      - text: {en: it updates every 15 seconds, zh: 每 15 秒更新一次}
        recommended: true
        criterion:
          given: &refresh_given {en: a position is being tracked, zh: 正在跟踪某个位置}
          when: &refresh_when {en: the person or vehicle moves, zh: 人员或车辆移动}
          then: {en: the position shown is never more than 15 seconds old, zh: 显示的位置最多滞后 15 秒}
      - text: {en: it updates every 60 seconds, zh: 每 60 秒更新一次}
        criterion:
          given: *refresh_given
          when: *refresh_when
          then: {en: the position shown is never more than 60 seconds old, zh: 显示的位置最多滞后 60 秒}

  - id: unavailable
    topic: {en: No reliable position, zh: 定位不可用时的处理}
    weight: 7
    essential: false
    question:
      en: What happens when the position is switched off, out of date or inaccurate?
      zh: 定位被关闭、长时间没更新或者不准时，怎么办？
    why:
      en: Indoors and underground a position drifts or stops, and anything triggered by it fires wrongly.
      zh: 在室内或地下，定位会漂移或中断，靠它触发的动作就会出错。
    answered:
      en: [the last known position is shown with its time, they can enter an address instead]
      zh: [无信号时显示最后位置, 未授权定位可手动选择]
    options:
      - text:
          en: the last known one is shown with its age, and nothing is triggered by it
          zh: 显示最后已知的位置和时间，不据此触发任何动作
        recommended: true
        criterion:
          given: &unavailable_given
            en: the position is switched off, old or inaccurate
            zh: 定位已关闭、已过时或误差过大
          when: &unavailable_when {en: something needs it, zh: 某项功能需要用到位置}
          then:
            en: the last known one is shown with its age, and nothing is triggered by it
            zh: 显示最后已知的位置和时间，不据此触发任何动作
      - text:
          en: the person can enter their position by hand, and it is marked as such
          zh: 允许手动填写位置，并加以标记
        criterion:
          given: *unavailable_given
          when: *unavailable_when
          then:
            en: the person can enter their position by hand, and it is marked as such
            zh: 允许手动填写位置，并加以标记
      - text: {en: "the feature is unavailable, and the message says why", zh: 该功能不可用，并提示原因}
        criterion:
          given: *unavailable_given
          when: *unavailable_when
          then: {en: "the feature is unavailable, and the message says why", zh: 该功能不可用，并提示原因}

drivers:
  - id: base
    weight: 3
    text: {en: Collecting and showing positions, zh: 位置的采集和展示}
