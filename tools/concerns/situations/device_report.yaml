id: device_report
name: {en: Readings from devices, zh: 设备数据上报}
applies:
  en: Sensors, meters, trackers or machines send readings that the system records or shows.
  zh: 传感器、仪表、定位器或机器上报数据，由系统记录或展示。

questions:
  - id: silent
    topic: {en: A device that goes silent, zh: 设备失联的处理}
    weight: 8
    essential: false
    question:
      en: What is shown, and who is told, when a device stops reporting?
      zh: 设备不再上报时，页面上显示什么？要通知谁？
    why:
      en: A dead device keeps showing its last good value, so everything looks fine just when nobody is measuring.
      zh: 设备坏了，页面还停留在最后一个正常值上，恰恰在没人监测的时候显得一切正常。
    answered:
      en: [shown as offline after 10 minutes, a missed heartbeat raises an alert]
      zh: [超过 5 分钟无数据显示离线, 掉线时通知运维]
    options:
      - text:
          en: it shows as offline with the time of its last reading, and the person responsible is told
          zh: 显示为离线并注明最后上报时间，同时通知负责人
        recommended: true
        criterion:
          given: &silent_given {en: a device has been reporting regularly, zh: 某台设备一直在正常上报}
          when: &silent_when {en: it misses three reports in a row, zh: 连续三次没有上报}
          then:
            en: it shows as offline with the time of its last reading, and the person responsible is told
            zh: 显示为离线并注明最后上报时间，同时通知负责人
        driver:
          weight: 2
          text: {en: Noticing silent devices, zh: 离线检测}
      - text:
          en: it shows as offline with the time of its last reading, and nobody is alerted
          zh: 显示为离线并注明最后上报时间，不发通知
        criterion:
          given: *silent_given
          when: *silent_when
          then:
            en: it shows as offline with the time of its last reading, and nobody is alerted
            zh: 显示为离线并注明最后上报时间，不发通知

  - id: late
    topic: {en: Late readings, zh: 补传数据的处理}
    weight: 6
    essential: false
    question:
      en: What happens to readings that arrive late, after a device has been offline?
      zh: 设备离线一段时间后补传上来的数据，怎么处理？
    why:
      en: Filed under the time of arrival, they distort the history and set off alerts for things long past.
      zh: 如果按收到的时间入库，历史曲线会失真，还会为早已过去的事发出告警。
    answered:
      en: [buffered readings are back-filled by timestamp, late data is dropped]
      zh: [断网期间本地缓存，恢复后补传, 按采集时间入库]
    options:
      - text:
          en: "they are stored under the time they were taken, and update totals without raising live alerts"
          zh: 按采集时间入库并更新统计，不补发告警
        recommended: true
        criterion:
          given: &late_given {en: a device was offline for two hours, zh: 某台设备离线了两个小时}
          when: &late_when {en: it sends the readings from that time, zh: 补传这段时间的数据}
          then:
            en: they are stored under the time they were taken, and update totals without raising live alerts
            zh: 这些数据按采集时间入库并更新统计，不补发告警
        driver:
          weight: 2
          text: {en: Back-filling history and totals, zh: 历史数据回填和统计重算}
      - text: {en: "they are dropped, and the gap is shown as a gap", zh: 不予接收，该时段显示为无数据}
        criterion:
          given: *late_given
          when: *late_when
          then: {en: "they are dropped, and the gap is shown as a gap", zh: 这些数据不予接收，该时段显示为无数据}

  - id: implausible
    topic: {en: Impossible readings, zh: 异常读数的处理}
    weight: 6
    essential: false
    question: {en: "What happens to a reading that is clearly impossible?", zh: 收到明显不可能的读数时，怎么处理？}
    why:
      en: One faulty spike can set off an alert, spoil an average or end up on a bill.
      zh: 一个错误的跳变值，就可能触发告警、拉偏平均值，甚至算进账单。
    answered:
      en: [values outside the sensor's range are flagged, spikes are filtered out]
      zh: [超出量程的标记为无效, 跳变数据自动剔除]
    options:
      - text: {en: "the reading is kept and marked as suspect, and is left out of totals", zh: 予以保留并标为可疑，不参与统计}
        recommended: true
        criterion:
          given: &implausible_given {en: a plausible range is set for a device, zh: 某台设备设有合理的取值范围}
          when: &implausible_when {en: it sends a value far outside it, zh: 上报了远超范围的数值}
          then:
            en: it is kept and marked as suspect, and is left out of totals
            zh: 该读数予以保留并标为可疑，不参与统计
      - text: {en: the reading is held until someone accepts or rejects it, zh: 先挂起，由人工确认是否采用}
        criterion:
          given: *implausible_given
          when: *implausible_when
          then: {en: it is held until someone accepts or rejects it, zh: 该读数先挂起，由人工确认是否采用}
        driver:
          weight: 2
          text: {en: Reviewing suspect readings, zh: 可疑读数的审核}

drivers:
  - id: base
    weight: 3
    text: {en: Receiving and storing readings, zh: 数据的接收和存储}
