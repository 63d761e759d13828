id: export
name: {en: Export, zh: 导出}
applies: {en: Data is written to a file for the user to take away., zh: 把数据写成文件，供用户带走。}

questions:
  - id: content
    topic: {en: What the export holds, zh: 导出范围}
    weight: 7
    essential: false
    question: {en: "Which records go into the file?", zh: 导出的文件里包含哪些记录？}
    why:
      en: People expect the file to match the screen; a choice of columns is a small feature of its own.
      zh: 用户默认导出的就是页面上筛出来的结果；如果还要自选字段，就是另一块工作量。
    answered:
      en: [exports the rows that match the current filter, only the ticked rows]
      zh: [导出当前筛选结果, 只导出选中的记录]
    options:
      - text:
          en: everything that matches the current filters, with the fields shown on screen
          zh: 符合当前筛选条件的全部数据，字段与页面一致
        recommended: true
        criterion:
          given: &content_given
            en: a list is filtered, and some of its rows are selected
            zh: 列表已经过筛选，并勾选了其中几条
          when: &content_when {en: it is exported, zh: 执行导出}
          then:
            en: the file holds every row that matches the filters, on all pages, with the fields shown on screen
            zh: 文件包含所有页中符合筛选条件的记录，字段与页面一致
      - text: {en: only the selected items, zh: 只导出勾选的数据}
        criterion:
          given: *content_given
          when: *content_when
          then: {en: the file holds the selected rows and no others, zh: 文件只包含勾选的记录}
      - text: {en: the user picks both the items and the fields, zh: 由用户自选数据范围和字段}
        criterion:
          given: *content_given
          when: *content_when
          then:
            en: the file holds exactly the rows and fields that the user picked
            zh: 文件中的记录和字段与用户所选完全一致
        driver:
          weight: 2
          text: {en: Choice of fields to export, zh: 导出字段可自选}

  - id: size
    topic: {en: Largest export, zh: 单次导出上限}
    weight: 6
    essential: false
    expects: quantity
    instead_of: [amount]
    question: {en: "How many records must one export handle?", zh: 单次最多要导出多少条？}
    why:
      en: A small file downloads at once; a large one has to be built in the background and fetched later.
      zh: 量小可以直接下载；量大就要后台生成、完成后再通知下载。
    answered:
      en: ["up to 50,000 rows", larger exports are sent by email]
      zh: [单次最多导出 5 万条, 超过 1 万条转后台生成]
    options:
      - text: {en: "up to 10,000 records", zh: 最多 1 万条}
        recommended: true
        criterion:
          given: &size_given {en: more records are asked for than one export may hold, zh: 要导出的记录超过了单次上限}
          when: &size_when {en: the export is started, zh: 开始导出}
          then:
            en: it is refused rather than cut short, and the message says that an export holds up to 10,000 records
            zh: 导出被拒绝而不是被截断，并提示单次最多 1 万条
      - text: {en: "up to 100,000 records", zh: 最多 10 万条}
        criterion:
          given: *size_given
          when: *size_when
          then:
            en: it is refused rather than cut short, and the message says that an export holds up to 100,000 records
            zh: 导出被拒绝而不是被截断，并提示单次最多 10 万条
        driver:
          weight: 2
          text: {en: Building the file in the background, zh: 后台异步生成文件}
      - text: {en: "up to 1,000,000 records", zh: 最多 100 万条}
        criterion:
          given: *size_given
          when: *size_when
          then:
            en: it is refused rather than cut short, and the message says that an export holds up to 1,000,000 records
            zh: 导出被拒绝而不是被截断，并提示单次最多 100 万条
        driver:
          weight: 4
          text: {en: Streamed background export with a download area, zh: 流式异步导出和下载中心}
        risk:
          category: technical
          likelihood: medium
          impact: medium
          description:
            en: An export this large slows the database for everyone while it runs.
            zh: 这个量级的导出会拖慢数据库，影响其他用户。
          mitigation:
            en: Read from a replica in batches, and allow one running export per user.
            zh: 从只读库分批读取，并限制每人同时只能有一个导出任务。

  - id: format
    topic: {en: Export format, zh: 导出格式}
    weight: 7
    essential: true
    question: {en: "Which file format is the export in?", zh: 导出成什么格式？}
    why:
      en: A spreadsheet is for working on the data; a PDF needs a designed layout.
      zh: 表格便于二次加工，PDF 则需要单独设计版式。
    settled_by:
      - '(?a)\b(?:csv|tsv|excel|xlsx?|pdf|json|xml|docx|word|zip|spreadsheets?)\b|表格'
    answered:
      en: [as a CSV file, to Excel]
      zh: [导出为 Excel, 生成 PDF 文件]
    options:
      - text: {en: Excel (.xlsx), zh: Excel（.xlsx）}
        recommended: true
        criterion:
          given: &format_given
            en: the records hold accented or Chinese text and numbers with leading zeros
            zh: 记录中含有中文和以 0 开头的编号
          when: &format_when {en: they are exported, zh: 导出这些记录}
          then:
            en: the .xlsx file opens in Excel with the text and the zeros intact
            zh: .xlsx 文件可用 Excel 打开，文字和前导零完好
      - text: {en: CSV in UTF-8, zh: CSV（UTF-8 编码）}
        criterion:
          given: *format_given
          when: *format_when
          then:
            en: the file is valid CSV in UTF-8, with the text and the zeros intact
            zh: 文件是合法的 UTF-8 CSV，文字和前导零完好
      - text: {en: PDF with a fixed layout, zh: 固定版式的 PDF}
        criterion:
          given: *format_given
          when: *format_when
          then:
            en: the PDF follows the agreed layout, with no text missing or cut off
            zh: PDF 符合约定的版式，文字没有缺失或被截断
        driver:
          weight: 2
          text: {en: Page layout for PDF, zh: PDF 版式设计}

risks:
  - id: leak
    category: security
    likelihood: medium
    impact: medium
    description:
      en: Whatever is exported leaves the system's control for good, including anything hidden on screen.
      zh: 数据一旦导出就脱离了系统的管控，页面上隐藏的内容也可能被一并带走。
    mitigation:
      en: Apply the screen's permissions and masking to the file, and log who exported what.
      zh: 导出文件沿用页面的权限和脱敏规则，并记录谁在何时导出了什么。

drivers:
  - id: base
    weight: 2
    text: {en: Querying the data and writing a file, zh: 查询数据并生成文件}
