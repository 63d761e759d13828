id: fault_tolerance
name: {en: Surviving failures, zh: 容灾与恢复}
applies:
  en: The system must stay available, survive failures, or be backed up and restored.
  zh: 系统须保持可用、能承受故障，或能备份和恢复。

questions:
  - id: failure
    topic: {en: Failure to survive, zh: 需要应对的故障}
    weight: 8
    essential: true
    question: {en: "Which failure must the system survive?", zh: 系统要能扛住哪一级别的故障？}
    why:
      en: Surviving one server needs a spare; surviving a whole site doubles the infrastructure.
      zh: 扛单机故障只需要冗余实例；扛机房故障，基础设施要翻倍。
    answered:
      en: [survives the loss of an availability zone, no single point of failure]
      zh: [单台服务器宕机不影响服务, 支持同城双活]
    options:
      - text: {en: the loss of any one server, zh: 任意一台服务器故障}
        recommended: true
        criterion:
          given: &failure_given {en: the system is under normal load, zh: 系统处于正常负载}
          when: &failure_when {en: a failure is staged in a drill, zh: 在演练中制造故障}
          then:
            en: the service carries on or recovers after the loss of any one server
            zh: 任意一台服务器故障后，服务能够继续或恢复
      - text: {en: the loss of a whole data centre, zh: 整个机房故障}
        criterion:
          given: *failure_given
          when: *failure_when
          then:
            en: the service carries on or recovers after the loss of a whole data centre
            zh: 整个机房故障后，服务能够继续或恢复
        driver:
          weight: 8
          text: {en: "A second site, with replication", zh: 异地部署和数据复制}

  - id: recovery
    topic: {en: Time to recover, zh: 恢复时间目标}
    weight: 7
    essential: false
    expects: quantity
    question: {en: "How soon must service be back (RTO)?", zh: 故障后多久必须恢复（RTO）？}
    why:
      en: Minutes call for automatic failover; hours allow a restore by hand.
      zh: 分钟级恢复必须自动切换；小时级可以靠人工从备份恢复。
    answered:
      en: [back within 30 minutes, RTO of 4 hours]
      zh: [30 分钟内恢复服务, RTO 不超过 2 小时]
    options:
      - text: {en: within 5 minutes, zh: 5 分钟内}
        criterion:
          given: &recovery_given {en: a failure has stopped the service, zh: 故障导致服务中断}
          when: &recovery_when {en: recovery is timed from the moment of failure, zh: 从故障发生时开始计时}
          then: {en: people can work again within 5 minutes, zh: 用户在 5 分钟内可以恢复使用}
        driver:
          weight: 4
          text: {en: Automatic failover, zh: 自动故障切换}
      - text: {en: within 1 hour, zh: 1 小时内}
        recommended: true
        criterion:
          given: *recovery_given
          when: *recovery_when
          then: {en: people can work again within 1 hour, zh: 用户在 1 小时内可以恢复使用}
      - text: {en: within 24 hours, zh: 24 小时内}
        criterion:
          given: *recovery_given
          when: *recovery_when
          then: {en: people can work again within 24 hours, zh: 用户在 24 小时内可以恢复使用}

  - id: data_loss
    topic: {en: Data that may be lost, zh: 可接受的数据丢失量}
    weight: 7
    essential: false
    question: {en: "How much recent data may be lost (RPO)?", zh: 最多允许丢失多长时间的数据（RPO）？}
    why:
      en: Nightly backups lose up to a day; losing nothing needs synchronous replication.
      zh: 每日备份最多会丢一天的数据；一点不丢，就需要同步复制。
    answered:
      en: [RPO of 5 minutes, no committed transaction is lost]
      zh: [数据零丢失, RPO 不超过 15 分钟]
    options:
      - text: {en: no confirmed data is lost, zh: 已确认的数据不丢失}
        criterion:
          given: &data_loss_given {en: data was being written up to a failure, zh: 故障发生前一直有数据写入}
          when: &data_loss_when {en: service is restored, zh: 服务恢复}
          then: {en: no confirmed data is lost, zh: 已确认的数据不丢失}
        driver:
          weight: 3
          text: {en: Synchronous replication, zh: 同步复制}
      - text: {en: at most the last 15 minutes are lost, zh: 最多丢失 15 分钟的数据}
        recommended: true
        criterion:
          given: *data_loss_given
          when: *data_loss_when
          then: {en: at most the last 15 minutes are lost, zh: 最多丢失 15 分钟的数据}
      - text: {en: at most the last 24 hours are lost, zh: 最多丢失 24 小时的数据}
        criterion:
          given: *data_loss_given
          when: *data_loss_when
          then: {en: at most the last 24 hours are lost, zh: 最多丢失 24 小时的数据}

drivers:
  - id: base
    weight: 4
    text: {en: "Redundancy, recovery and a drill", zh: 冗余、恢复方案和演练}
