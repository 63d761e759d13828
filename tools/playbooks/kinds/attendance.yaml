id: attendance
name: {en: Clocking in, zh: 考勤打卡}
match:
  actions:
    - '(?:clock|punch)\w* (?:in|out)'
    - '打卡'
  features:
    - 'time clock'
    - '(?:考勤)?打卡'
  unless:
    - '学习|阅读|运动|健身|景点|连续打卡'
actor: {en: employee, zh: 员工}

questions:
  - id: place
    topic: {en: Proof of presence, zh: 打卡地点的校验}
    weight: 7
    settled_by:
      - '\bgps|wi-?fi|geofenc\w+|location|within <figure>|anywhere|kiosk|terminal|badge'
      - '定位|范围内|wi-?fi|蓝牙|考勤机|任何地点|不限地点'
    question: {en: "Must the {actor} be at the workplace to clock in?", zh: "打卡是否要校验{actor}在办公地点？"}
    why:
      en: "Checking the place means collecting staff locations, and arguing about poor signal."
      zh: 校验地点就要采集员工位置，还要处理定位不准的申诉。
    options:
      - text: {en: the phone's location must be at the workplace, zh: 手机定位须在办公地点范围内}
        recommended: true
      - text: {en: they can clock in from anywhere, zh: 不限地点}
    criterion:
      given: {en: "the {actor} is away from the workplace", zh: "{actor}不在办公地点"}
      when: {en: they clock in, zh: 尝试打卡}
      then: {en: "{answer}", zh: "{answer}"}
  - id: missed
    topic: {en: A forgotten clock-in, zh: 漏打卡的处理}
    weight: 7
    settled_by:
      - 'forg[eo]t\w*|missed|correction|absent'
      - '补卡|漏打|忘记|缺卡|缺勤'
    question: {en: "What happens when someone forgets to clock in or out?", zh: 忘记打卡怎么办？}
    why: {en: "It happens every week, and pay depends on the record.", zh: 漏打卡每周都会发生，而且直接影响工资。}
    options:
      - text: {en: "they ask for a correction, which their manager approves", zh: 提交补卡申请，由主管审批}
        recommended: true
        driver:
          weight: 2
          text: {en: Corrections and their approval, zh: 补卡申请和审批}
      - text: {en: the day counts as absent until HR changes it, zh: 记为缺卡，由人事修改}
    criterion:
      given: {en: "the {actor} has no record for the end of a shift", zh: "{actor}缺少下班记录"}
      when: {en: the day is closed, zh: 当天考勤结算}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: clock
    given: {en: the phone's clock is wrong, zh: 手机时间被改过}
    when: {en: "the {actor} clocks in", zh: "{actor}打卡"}
    then: {en: the server's time is recorded, zh: 以服务器时间为准}
  - id: overnight
    given: {en: a shift runs past midnight, zh: 班次跨过零点}
    when: {en: "the {actor} clocks out", zh: "{actor}下班打卡"}
    then: {en: both records belong to the same shift, zh: 上下班记录归入同一班次}

drivers:
  - id: base
    weight: 3
    text: {en: Clock records and shifts, zh: 打卡记录和班次}

examples:
  - Employees can clock in from the app.
  - 员工可以用手机打卡
counter_examples:
  - The screen shows a clock.
  - 主管可以导出打卡记录
