id: scanning
name: {en: Scanning a code, zh: 扫码}
applies: {en: "A barcode, QR code or tag is scanned.", zh: 扫描条形码、二维码或电子标签。}

questions:
  - id: unreadable
    topic: {en: When a code will not scan, zh: 扫不出来时的处理}
    weight: 6
    essential: false
    question: {en: "What does someone do when a code is damaged or missing?", zh: 条码破损或缺失时，怎么继续？}
    why:
      en: With no way round, one torn label stops the work; typing brings back the errors that scanning removes.
      zh: 没有兜底，一张破损的标签就会卡住作业；允许手输，又会带回录入错误。
    answered:
      en: [the number can be keyed in, they can search by name instead]
      zh: [扫不出时可手动输入编号, 条码损坏的重新打印]
    options:
      - text: {en: "the number is typed by hand, and marked as such", zh: 手工输入编号，并留下标记}
        recommended: true
        criterion:
          given: &unreadable_given {en: a code is damaged or missing, zh: 条码破损或缺失}
          when: &unreadable_when {en: someone needs to scan it, zh: 有人需要扫描}
          then: {en: "the number is typed by hand, and marked as such", zh: 手工输入编号，并留下标记}
      - text: {en: the label has to be reprinted, zh: 必须补打标签后再扫}
        criterion:
          given: *unreadable_given
          when: *unreadable_when
          then: {en: the label has to be reprinted, zh: 必须补打标签后再扫}

  - id: twice
    topic: {en: Scanning twice, zh: 重复扫码的处理}
    weight: 6
    essential: false
    question: {en: "What happens when the same code is scanned twice?", zh: 同一个码被扫了两次，怎么处理？}
    why:
      en: A second scan may be a slip of the hand, a second item or a copied code, and each needs a different result.
      zh: 第二次扫码可能是手误，可能是另一件同款，也可能是码被复制了，处理方式各不相同。
    answered:
      en: [a second scan shows “already used”, each scan adds one to the quantity]
      zh: [重复扫码提示已核销, 每扫一次数量加一]
    options:
      - text:
          en: it is not counted again, and a warning shows when it was first scanned
          zh: 不重复计入，并提示首次扫码的时间
        recommended: true
        criterion:
          given: &twice_given {en: a code has just been scanned, zh: 某个码刚被扫过}
          when: &twice_when {en: it is scanned again for the same step, zh: 在同一环节再次被扫}
          then:
            en: it is not counted again, and a warning shows when it was first scanned
            zh: 不重复计入，并提示首次扫码的时间
      - text: {en: "it counts as one more, and the last scan can be undone", zh: 数量加一，且可以撤销最近一次扫码}
        criterion:
          given: *twice_given
          when: *twice_when
          then: {en: "it counts as one more, and the last scan can be undone", zh: 数量加一，且可以撤销最近一次扫码}

drivers:
  - id: base
    weight: 1.5
    text: {en: Reading codes on the real devices, zh: 扫码设备适配}
