id: live_location
name: {en: Live location, zh: 实时位置}
match:
  actions:
    - '(?:show|see|view|track|follow|shar|display)\w* <words>(?:live|real-time|current) (?:location|position)s?'
    - '(?:展示|显示|查看|看到|追踪|跟踪|共享)[^,;。]{0,8}?实时(?:位置|定位|轨迹)'
  features:
    - 'live (?:location|tracking)'
    - '实时(?:位置|定位)'
  unless:
    - '\b(?:my|their) (?:own )?current'

questions:
  - id: window
    topic: {en: When the location is visible, zh: 位置可见的时段}
    weight: 8
    settled_by:
      - '\b(?:while|during|until|from pick-?up|on duty|shift)\b'
      - '期间|途中|过程中|送达[前后]|取货后|在岗|上班'
    question:
      en: "During which part of the job can the location be seen?"
      zh: 位置从什么时候开始可见，到什么时候结束？
    why:
      en: Outside the job it shows other customers' addresses and the worker's private movements.
      zh: 任务之外的位置会暴露其他客户的地址和本人的行踪。
    options:
      - text: {en: it is visible from pick-up until that job ends, zh: 取货后可见，送达后不再可见}
        recommended: true
      - text: {en: it is visible during the whole shift, zh: 在岗期间一直可见}
    criterion:
      given: {en: "a job is under way, and later ends", zh: 任务进行中，随后结束}
      when: {en: the location is asked for at both times, zh: 前后分别查看位置}
      then: {en: "{answer}", zh: "{answer}"}
  - id: refresh
    topic: {en: How often the location updates, zh: 位置的刷新频率}
    weight: 6
    settled_by:
      - '<period>'
    question: {en: "How often is the position updated?", zh: 位置多久更新一次？}
    why: {en: "Each step faster costs battery, data and server load.", zh: 更新越快，耗电、流量和服务器压力越大。}
    options:
      - text: {en: it updates every 15 seconds, zh: 每 15 秒更新一次}
        recommended: true
      - text: {en: it updates every 60 seconds, zh: 每 60 秒更新一次}
    criterion:
      given: {en: the person is moving, zh: 对方正在移动}
      when: {en: the map is watched, zh: 持续查看地图}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: signal
    given: {en: "the phone has lost its signal, or location is switched off", zh: 手机没有信号或关闭了定位}
    when: {en: the map is opened, zh: 打开地图}
    then:
      en: "the last position is shown with its time, and not as live"
      zh: 显示最后的位置及其时间，不冒充实时位置

drivers:
  - id: base
    weight: 4
    text: {en: Position reports and the map, zh: 位置上报和地图展示}

examples:
  - Customers can see the driver's live location.
  - 顾客可以查看骑手的实时位置
counter_examples:
  - Users can edit the office location.
  - 用户可以查看门店地址
