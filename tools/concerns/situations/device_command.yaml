id: device_command
name: {en: Controlling equipment, zh: 设备控制}
applies:
  en: "The system makes physical equipment act: lock, valve, gate, charger, thermostat, machine, firmware update."
  zh: 系统让实体设备执行动作，如门锁、阀门、道闸、充电桩、温控器、机器，或升级固件。

questions:
  - id: unconfirmed
    topic: {en: Unconfirmed commands, zh: 指令未确认的处理}
    weight: 8
    essential: false
    question:
      en: What happens when the device does not confirm that it carried out the command?
      zh: 指令发出后，设备没有确认已执行，怎么办？
    why:
      en: Sent is not done. The screen can say closed while the thing is open, and a command delivered late can be dangerous.
      zh: 发出去不等于执行了。页面显示已关，实物可能还开着；迟到的指令再执行，还可能带来危险。
    answered:
      en: ["retried three times, then shown as failed", rolled back if the update fails]
      zh: [10 秒无应答提示失败, 升级失败自动回滚]
    options:
      - text:
          en: it shows as unconfirmed, the person responsible is told, and it is not carried out later
          zh: 显示为未确认并通知负责人，该指令作废，不再补执行
        recommended: true
        criterion:
          given: &unconfirmed_given {en: a command has been sent, zh: 指令已经发出}
          when: &unconfirmed_when {en: the device does not confirm it in time, zh: 设备未按时确认}
          then:
            en: it shows as unconfirmed, the person responsible is told, and it is not carried out later
            zh: 显示为未确认并通知负责人，该指令作废，不再补执行
      - text: {en: "it stays pending, and is carried out when the device is back", zh: 指令保持待执行，设备恢复后再执行}
        criterion:
          given: *unconfirmed_given
          when: *unconfirmed_when
          then:
            en: it stays pending, and is carried out when the device is back
            zh: 指令保持待执行，设备恢复后再执行
        risk:
          category: technical
          likelihood: medium
          impact: high
          description:
            en: Equipment acts hours later, when nobody expects it to.
            zh: 设备在几小时后、没人预料到的时候突然动作。
          mitigation: {en: Give each command a time after which it is dropped., zh: 给每条指令设置有效期，过期即丢弃。}

  - id: offline
    topic: {en: Equipment without a network, zh: 断网时设备的行为}
    weight: 8
    essential: true
    question:
      en: What must the equipment do on its own when the network is down?
      zh: 网络中断时，设备自己要怎么做？
    why:
      en: Rules that must hold without a network have to live in the equipment, which may mean different hardware.
      zh: 断网也要生效的规则必须放在设备本地，这可能意味着要换硬件。
    answered:
      en: [it keeps working from its stored schedule, the gate fails open]
      zh: [断网时按本地策略运行, 离线时保持当前状态]
    options:
      - text:
          en: "the equipment follows the last rules that it received, and reports what it did once reconnected"
          zh: 按最后收到的规则运行，联网后补报执行记录
        recommended: true
        criterion:
          given: &offline_given {en: the equipment has lost its connection, zh: 设备已经断网}
          when: &offline_when {en: a moment comes when it should act, zh: 到了本应动作的时候}
          then:
            en: it follows the last rules that it received, and reports what it did once reconnected
            zh: 设备按最后收到的规则运行，联网后补报执行记录
        driver:
          weight: 4
          text: {en: Rules that run on the equipment, zh: 设备端的本地规则}
      - text: {en: "the equipment goes to an agreed safe state, and can be worked by hand", zh: 进入约定的安全状态，可以人工操作}
        criterion:
          given: *offline_given
          when: *offline_when
          then:
            en: it goes to an agreed safe state, and can be worked by hand
            zh: 设备进入约定的安全状态，可以人工操作

  - id: manual
    topic: {en: Manual and automatic control, zh: 人工与自动控制的冲突}
    weight: 7
    essential: false
    question:
      en: Which wins when a person on the spot and the system give conflicting commands?
      zh: 现场的人和系统给出相反的指令时，听谁的？
    why:
      en: If the system undoes what someone has just done by hand, they disconnect it, or get hurt.
      zh: 人刚手动调完，系统又给改回去，轻则被人拔掉电源，重则伤到人。
    answered:
      en: [manual control overrides the schedule for 2 hours, local mode blocks remote commands]
      zh: [手动操作优先, 就地模式下不响应远程指令]
    options:
      - text: {en: the manual setting holds until someone hands control back, zh: 以人工操作为准，直到有人交还控制权}
        recommended: true
        criterion:
          given: &manual_given {en: someone has just set the equipment by hand, zh: 有人刚在现场手动操作了设备}
          when: &manual_when {en: the system gives the opposite command, zh: 系统下发相反的指令}
          then: {en: the manual setting holds until someone hands control back, zh: 以人工操作为准，直到有人交还控制权}
      - text:
          en: the manual setting holds for a set time, then the system takes over again
          zh: 人工操作在设定时间内有效，之后恢复由系统控制
        criterion:
          given: *manual_given
          when: *manual_when
          then:
            en: the manual setting holds for a set time, then the system takes over again
            zh: 人工操作在设定时间内有效，之后恢复由系统控制
      - text:
          en: the system's command is carried out, except against an emergency stop
          zh: 以系统指令为准，急停除外
        criterion:
          given: *manual_given
          when: *manual_when
          then:
            en: the system's command is carried out, except against an emergency stop
            zh: 以系统指令为准，急停除外

drivers:
  - id: base
    weight: 3
    text: {en: Sending commands and following their state, zh: 指令下发和状态跟踪}
