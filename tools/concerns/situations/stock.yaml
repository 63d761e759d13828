id: stock
name: {en: Stock, zh: 库存}
applies:
  en: "Quantities of physical goods are kept count of: received, issued, sold, moved, counted, replenished."
  zh: 对实物的数量进行记账，包括入库、领用、销售、调拨、盘点和补货。

questions:
  - id: available
    topic: {en: What the quantity counts, zh: 库存数量的口径}
    weight: 7
    essential: false
    question:
      en: Does the quantity count goods that are already promised to someone or still on their way?
      zh: 这里的数量，算不算已经许给别人的和还在路上的？
    why:
      en: What is on the shelf and what can be promised are different figures, and using the wrong one means selling or ordering twice.
      zh: 货架上有多少和还能许出去多少是两个数，用错了就会超卖或重复采购。
    answered:
      en: [on hand minus reserved, including open purchase orders]
      zh: [可用库存等于现存减锁定, 含在途数量]
    options:
      - text: {en: "what is on hand, less what is promised", zh: 现存量减去已占用量}
        recommended: true
        criterion:
          given: &available_given
            en: 10 are on hand, 4 of them are promised, and 5 more are on their way
            zh: 现存 10 件，其中 4 件已被占用，另有 5 件在途
          when: &available_when {en: the quantity is checked, zh: 查询数量}
          then: {en: it is 6, zh: 数量为 6}
      - text: {en: "what is on hand, less what is promised, plus what is on its way", zh: 现存量减去已占用量再加在途量}
        criterion:
          given: *available_given
          when: *available_when
          then: {en: it is 11, zh: 数量为 11}
        driver:
          weight: 2
          text: {en: Tracking goods on their way, zh: 在途数量跟踪}
      - text: {en: what is on hand, zh: 实际现存量}
        criterion:
          given: *available_given
          when: *available_when
          then: {en: it is 10, zh: 数量为 10}

  - id: shortage
    topic: {en: When stock runs short, zh: 库存不足时的处理}
    weight: 7
    essential: false
    question: {en: "May more be taken than is in stock?", zh: 库存不足时，是否允许继续领用、出库或销售？}
    why:
      en: Never overselling needs locking; allowing it needs a way to fill what is owed.
      zh: 严格不超卖需要并发控制；允许缺货下单则要有补货履约的流程。
    answered:
      en: [stock cannot go negative, the shortfall is back-ordered]
      zh: [库存不足时不能出库, 允许负库存]
    options:
      - text: {en: "the request is refused, and stock never goes negative", zh: 直接拒绝，库存不能为负}
        recommended: true
        criterion:
          given: &shortage_given {en: 3 are in stock, zh: 库存还有 3 件}
          when: &shortage_when {en: someone asks for 5, zh: 有人要 5 件}
          then: {en: "the request is refused, and stock never goes negative", zh: 直接拒绝，库存不能为负}
      - text: {en: it is accepted as a back-order, zh: 允许缺货登记，到货后补发}
        criterion:
          given: *shortage_given
          when: *shortage_when
          then: {en: it is accepted as a back-order, zh: 允许缺货登记，到货后补发}
        driver:
          weight: 2
          text: {en: Back-orders, zh: 缺货登记和补发}

  - id: locations
    topic: {en: Level at which stock is counted, zh: 库存的管理粒度}
    weight: 7
    essential: true
    question:
      en: Is stock one figure per item, or split by location or batch?
      zh: 库存每种物品只记一个总数，还是要分地点、分批次？
    why:
      en: It shapes the data model, and is very costly to change once there is history.
      zh: 这决定了数据模型，有了历史数据之后再改代价很大。
    answered:
      en: [tracked per warehouse and bin, by lot and expiry date]
      zh: [按仓库分别统计, 按批次和效期管理]
    options:
      - text: {en: one figure per item, zh: 每种物品只记一个总数}
        recommended: true
        criterion:
          given: &locations_given
            en: the same item is held in two places, from two batches
            zh: 同一种物品存放在两处，分属两个批次
          when: &locations_when {en: its stock is looked up, zh: 查询其库存}
          then: {en: one total is shown, zh: 显示一个总数}
      - text: {en: a figure per item and location, zh: 按物品和地点分别记录}
        criterion:
          given: *locations_given
          when: *locations_when
          then: {en: a quantity is shown for each place, zh: 分别显示每一处的数量}
        driver:
          weight: 2
          text: {en: "Stock by location, and moves between them", zh: 分地点库存和调拨}
      - text: {en: "a figure per item, location and batch", zh: 按物品、地点和批次分别记录}
        criterion:
          given: *locations_given
          when: *locations_when
          then: {en: a quantity is shown for each batch in each place, zh: 分别显示每一处各批次的数量}
        driver:
          weight: 4
          text: {en: "Batches, and the order in which they are used", zh: 批次管理和出库顺序}

  - id: discrepancy
    topic: {en: Differences from the record, zh: 账实不符的处理}
    weight: 6
    essential: false
    question:
      en: What happens when the quantity actually found differs from the record?
      zh: 实际数量和系统记录对不上时，怎么处理？
    why:
      en: If anyone can overwrite the figure, losses and theft disappear without trace.
      zh: 谁都能直接改数，丢失和盗用就无迹可查了。
    answered:
      en: [variances need a supervisor's approval, a difference triggers a recount]
      zh: [盘盈盘亏须审批后调整, 有差异的要复盘]
    options:
      - text:
          en: the difference is entered with a reason, and changes the stock once a supervisor approves
          zh: 登记差异和原因，经主管批准后调整库存
        recommended: true
        criterion:
          given: &discrepancy_given {en: the record says 10, zh: 系统记录为 10 件}
          when: &discrepancy_when {en: someone finds 8, zh: 实际只有 8 件}
          then:
            en: the difference is entered with a reason, and changes the stock once a supervisor approves
            zh: 登记差异和原因，经主管批准后调整库存
        driver:
          weight: 2
          text: {en: Adjustments and their approval, zh: 库存调整及审批}
      - text: {en: "the stock is corrected at once, and the difference is logged", zh: 立即按实际数量修正，并记录差异}
        criterion:
          given: *discrepancy_given
          when: *discrepancy_when
          then: {en: "the stock is corrected at once, and the difference is logged", zh: 立即按实际数量修正，并记录差异}

drivers:
  - id: base
    weight: 4
    text: {en: Stock ledger with safe concurrent changes, zh: 库存流水和并发控制}
