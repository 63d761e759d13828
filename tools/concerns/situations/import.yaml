id: import
name: {en: Import, zh: 导入}
applies: {en: Records are loaded from a file., zh: 从文件中批量载入记录。}

questions:
  - id: row_limit
    topic: {en: Row limit per import, zh: 单次导入行数上限}
    weight: 9
    essential: true
    expects: quantity
    instead_of: [amount]
    question: {en: "How many rows or records may one import hold at most?", zh: 一次导入最多允许多少行？}
    why:
      en: A few thousand rows can be handled while the user waits; beyond that it takes a background job with progress.
      zh: 几千行可以让用户在页面上等结果，再多就要做成后台任务并显示进度，工作量差别很大。
    answered:
      en: ["up to 5,000 rows per file", files of at most 10 MB]
      zh: [单次最多导入 2000 条, 文件不超过 5 MB]
    options:
      - text: {en: "up to 1,000 rows", zh: 最多 1000 行}
        criterion:
          given: &row_limit_given
            en: there is one file at the row limit and one over it
            zh: 有一个刚好达到行数上限的文件和一个超出上限的文件
          when: &row_limit_when {en: each is imported, zh: 分别导入}
          then:
            en: a file of 1,000 rows is processed in full; one of 1,001 is refused before anything is written, and the message names the limit
            zh: 1000 行的文件全部处理完成；1001 行的在写入前被拒绝，并提示上限
      - text: {en: "up to 10,000 rows", zh: 最多 1 万行}
        recommended: true
        criterion:
          given: *row_limit_given
          when: *row_limit_when
          then:
            en: a file of 10,000 rows is processed in full; one of 10,001 is refused before anything is written, and the message names the limit
            zh: 1 万行的文件全部处理完成；多一行的在写入前被拒绝，并提示上限
      - text: {en: "up to 100,000 rows", zh: 最多 10 万行}
        criterion:
          given: *row_limit_given
          when: *row_limit_when
          then:
            en: a file of 100,000 rows is processed in full; one of 100,001 is refused before anything is written, and the message names the limit
            zh: 10 万行的文件全部处理完成；多一行的在写入前被拒绝，并提示上限
        driver:
          weight: 3
          text: {en: Background job with progress for large files, zh: 大文件需要后台任务和进度显示}
        risk:
          category: technical
          likelihood: medium
          impact: medium
          description:
            en: A file of this size outlasts a web request and can lock the tables that others are using.
            zh: 这么大的文件在一次请求里处理不完，还可能长时间锁表，影响其他人使用。
          mitigation:
            en: Read it as a stream in a background job and commit in batches.
            zh: 放到后台任务中流式读取、分批提交。
    if_assumed:
      category: technical
      likelihood: medium
      impact: high
      description:
        en: If real files are far larger than the assumed limit, the import times out and has to be rebuilt as a background job.
        zh: 如果实际文件远大于假设的上限，导入会超时，只能返工改成后台任务。
      mitigation:
        en: Get the largest file that people use today before choosing the design.
        zh: 定方案前，先向业务方要一份目前最大的真实文件。

  - id: bad_rows
    topic: {en: Rows with errors, zh: 错误行的处理}
    weight: 8
    essential: true
    question: {en: "What happens when some rows fail validation?", zh: 部分行校验不通过时，怎么处理？}
    why:
      en: Importing the good rows needs a report of the rest; refusing the file needs every row checked before any is written.
      zh: 允许部分成功，就要提供错误明细；要求整批失败，就得先校验完再写入。两者的实现和测试都不同。
    answered:
      en: [invalid rows are skipped and reported, any error rejects the whole file]
      zh: [错误行跳过并给出原因, 有一行不通过则整批不导入]
    options:
      - text:
          en: valid rows are imported, and the others are listed with row number and reason
          zh: 正确的行照常导入，错误行跳过，并列出行号和原因
        recommended: true
        criterion:
          given: &bad_rows_given
            en: a file holds both valid and invalid rows
            zh: 文件中既有正确的行，也有校验不通过的行
          when: &bad_rows_when {en: it is imported, zh: 导入该文件}
          then:
            en: valid rows are imported, and the others are listed with row number and reason
            zh: 正确的行照常导入，错误行跳过，并列出行号和原因
        driver:
          weight: 1
          text: {en: Report of the rows that failed, zh: 生成错误行明细}
      - text: {en: "nothing is imported, and all rows with errors are listed", zh: 整批不导入，并列出所有错误行}
        criterion:
          given: *bad_rows_given
          when: *bad_rows_when
          then: {en: "nothing is imported, and all rows with errors are listed", zh: 整批不导入，并列出所有错误行}
      - text:
          en: rows with errors are shown in a preview, to be fixed before the import is confirmed
          zh: 先预览并标出错误行，修改后再确认导入
        criterion:
          given: *bad_rows_given
          when: *bad_rows_when
          then:
            en: rows with errors are shown in a preview, to be fixed before the import is confirmed
            zh: 先预览并标出错误行，修改后再确认导入
        driver:
          weight: 3
          text: {en: Preview with in-place correction, zh: 可在线修改的导入预览}

  - id: existing
    topic: {en: Rows that already exist, zh: 重复数据的处理}
    weight: 6
    essential: true
    question:
      en: What happens to a row that matches a record already in the system?
      zh: 导入的行与系统里已有的记录重复时，怎么处理？
    why:
      en: People import the same file again after fixing it, so this decides whether data gets doubled or overwritten.
      zh: 用户改完错误常会把整个文件再导一遍，这条规则决定了数据会不会翻倍或被覆盖。
    answered:
      en: [existing records are updated by id, duplicates are skipped]
      zh: [已存在的按编号覆盖, 重复的数据不导入]
    options:
      - text: {en: the duplicate is skipped and reported, zh: 跳过重复的行，并在结果中说明}
        recommended: true
        criterion:
          given: &existing_given {en: a row matches a record already in the system, zh: 文件中某一行与已有记录重复}
          when: &existing_when {en: the file is imported, zh: 导入该文件}
          then: {en: the duplicate is skipped and reported, zh: 跳过重复的行，并在结果中说明}
      - text: {en: the existing record is updated, zh: 用导入的内容覆盖已有记录}
        criterion:
          given: *existing_given
          when: *existing_when
          then: {en: the existing record is updated, zh: 用导入的内容覆盖已有记录}
        risk:
          category: business
          likelihood: medium
          impact: high
          description:
            en: An outdated file silently overwrites newer data.
            zh: 用旧文件导入，会悄悄覆盖掉较新的数据。
          mitigation:
            en: Show how many records will change before confirming, and keep the old values.
            zh: 确认前显示将被覆盖的条数，并保留修改前的值。
      - text: {en: the user chooses each time whether to skip or overwrite, zh: 每次导入时由用户选择跳过还是覆盖}
        criterion:
          given: *existing_given
          when: *existing_when
          then: {en: the user chooses each time whether to skip or overwrite, zh: 每次导入时由用户选择跳过还是覆盖}
        driver:
          weight: 1
          text: {en: Both skip and overwrite modes, zh: 同时支持跳过和覆盖两种模式}

risks:
  - id: bypassed_rules
    category: technical
    likelihood: medium
    impact: medium
    description:
      en: Imported rows can bypass the checks and follow-up actions that apply when a record is entered by hand.
      zh: 导入的数据容易绕过手工录入时的校验和后续动作，留下脏数据。
    mitigation:
      en: Run each row through the same validation as the form, and decide whether it sends notifications.
      zh: 每一行都复用手工录入的校验逻辑，并明确导入是否触发通知。

drivers:
  - id: base
    weight: 3
    text: {en: "Parsing, validating and reporting on a file", zh: 文件解析、逐行校验和结果反馈}
