id: printing
name: {en: Printing labels and slips, zh: 打印单据}
match:
  actions:
    - 'print\w* <words>(?:label|receipt|slip|ticket|badge|waybill|pick list)s?'
    - '打印<chars>(?:面单|标签|小票|运单|拣货单|发货单|条码)'
  features:
    - '(?:label|receipt) printing'
    - '(?:面单|标签|小票)打印'

questions:
  - id: device
    topic: {en: Printer and paper, zh: 打印机和纸张}
    weight: 7
    settled_by:
      - 'thermal|laser|zebra|\ba[45]\b|\bpdf|\d ?(?:mm|x ?\d)'
      - '热敏|激光|针式|a[45]|pdf'
    question: {en: "Which printer and paper does the {actor} use?", zh: "{actor}用什么打印机和纸张？"}
    why:
      en: Printing straight to a thermal printer needs a driver or a helper program on each computer.
      zh: 直连热敏打印机，每台电脑都要装驱动或打印组件。
    options:
      - text: {en: "a thermal printer, with no print dialogue", zh: 热敏打印机直接出纸}
        recommended: true
        driver:
          weight: 2
          text: {en: Thermal printing, zh: 热敏打印适配}
      - text: {en: "a PDF, printed from the browser", zh: 生成 PDF，用浏览器打印}
    criterion:
      given: {en: "the output is “{answer}”", zh: "打印方式为“{answer}”"}
      when: {en: "the {actor} prints", zh: "{actor}打印"}
      then: {en: "everything fits the paper, and any barcode scans", zh: 内容不超出纸张，条码可以正常扫描}

edge_cases:
  - id: jam
    given: {en: the paper runs out partway through a batch, zh: 批量打印到一半缺纸}
    when: {en: the rest is printed again, zh: 补打剩余部分}
    then: {en: "each keeps its number, and none is issued again", zh: 单号保持不变，不重复生成}
  - id: long
    given: {en: a name or address is very long, zh: 名称或地址特别长}
    when: {en: it is printed, zh: 打印}
    then: {en: "it wraps, and covers nothing else", zh: 自动换行，不遮挡其他内容}

drivers:
  - id: base
    weight: 2
    text: {en: Print layout, zh: 打印模板}

examples:
  - Packers can print shipping labels.
  - 仓管员可以批量打印面单
counter_examples:
  - The job shall print a warning to the log.
  - 用户可以查看打印记录
