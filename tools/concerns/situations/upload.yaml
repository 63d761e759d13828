id: upload
name: {en: File upload, zh: 文件上传}
applies: {en: "A user uploads or attaches files, photos or videos.", zh: 用户上传或附加文件、照片、视频。}

questions:
  - id: size
    topic: {en: Largest file, zh: 单个文件大小上限}
    weight: 7
    essential: false
    expects: quantity
    instead_of: [file_size]
    question: {en: "How large may one file be?", zh: 单个文件最大多大？}
    why:
      en: Small files fit in one request; large ones need uploading in parts that can resume.
      zh: 小文件一次请求就能传完；大文件要做分片和断点续传。
    answered:
      en: [files of up to 25 MB, videos of at most 2 minutes]
      zh: [单个文件不超过 10 MB, 每张图片最大 5 MB]
    options:
      - text: {en: up to 20 MB, zh: 不超过 20 MB}
        recommended: true
        criterion:
          given: &size_given
            en: there is one file at the size limit and one over it
            zh: 有一个刚好达到大小上限的文件和一个超出上限的文件
          when: &size_when {en: each is uploaded, zh: 分别上传}
          then:
            en: the first is stored whole; the second is refused, and the message says that a file may be up to 20 MB
            zh: 前者完整保存；后者被拒绝，并提示单个文件不超过 20 MB
      - text: {en: up to 200 MB, zh: 不超过 200 MB}
        criterion:
          given: *size_given
          when: *size_when
          then:
            en: the first is stored whole; the second is refused, and the message says that a file may be up to 200 MB
            zh: 前者完整保存；后者被拒绝，并提示单个文件不超过 200 MB
        driver:
          weight: 1
          text: {en: "Direct upload to storage, with progress", zh: 直传存储并显示进度}
      - text: {en: up to 5 GB, zh: 不超过 5 GB}
        criterion:
          given: *size_given
          when: *size_when
          then:
            en: the first is stored whole; the second is refused, and the message says that a file may be up to 5 GB
            zh: 前者完整保存；后者被拒绝，并提示单个文件不超过 5 GB
        driver:
          weight: 3
          text: {en: Resumable upload in parts, zh: 分片上传和断点续传}
    if_assumed:
      category: technical
      likelihood: medium
      impact: medium
      description:
        en: If real files are larger than assumed, proxies and timeouts will reject them after release.
        zh: 如果实际文件比假设的大，上线后会被网关限制或超时挡住。
      mitigation: {en: Look at the largest files that people have today., zh: 先了解业务方现有文件最大有多大。}

  - id: types
    topic: {en: Accepted file types, zh: 允许的文件类型}
    weight: 6
    essential: false
    question: {en: "Which file types are accepted?", zh: 允许上传哪些类型的文件？}
    why:
      en: Accepting anything means that the system can be used to pass on malware.
      zh: 不限类型，系统就可能被用来传播恶意文件。
    settled_by:
      - '(?a)\b(?:csv|excel|xlsx|pdf|docx|png|jpe?g|gif|mp[34])\b'
    answered:
      en: ["JPG, PNG or PDF only", any file type]
      zh: [仅支持 JPG 和 PNG, 不限文件格式]
    options:
      - text: {en: "images, PDF and Office documents", zh: 图片、PDF 和 Office 文档}
        recommended: true
        criterion:
          given: &types_given {en: a program has been renamed to look like a PDF, zh: 一个可执行程序被改名伪装成 PDF}
          when: &types_when {en: it is uploaded, zh: 上传该文件}
          then:
            en: it is refused by its content, and the message lists the accepted types
            zh: 根据文件内容被拒绝，并提示允许的类型
      - text: {en: "any type, after a virus scan", zh: 不限类型，但须通过病毒扫描}
        criterion:
          given: *types_given
          when: *types_when
          then: {en: nobody can open it until it has passed the virus scan, zh: 通过病毒扫描之前，任何人都不能打开}
        driver:
          weight: 2
          text: {en: Virus scanning, zh: 病毒扫描}

drivers:
  - id: base
    weight: 2
    text: {en: "Upload, checks and storage", zh: 文件上传、校验和存储}
