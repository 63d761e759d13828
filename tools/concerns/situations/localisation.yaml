id: localisation
name: {en: Several languages, zh: 多语言}
applies: {en: The product is offered in more than one language., zh: 产品以不止一种语言提供。}

questions:
  - id: languages
    topic: {en: Languages at launch, zh: 首期支持的语言}
    weight: 8
    essential: true
    question: {en: "Which languages are needed at launch?", zh: 首期要支持哪些语言？}
    why:
      en: Each is a standing translation cost, and a right-to-left language means mirroring every screen.
      zh: 每种语言都是长期的翻译成本；从右向左书写的语言还要镜像所有页面。
    settled_by:
      - '(?a)\b(?:english|chinese|spanish|french|german|japanese|korean|arabic|portuguese)\b'
      - '[中英日韩法德俄泰][文语]|西班牙|阿拉伯|繁体'
    answered:
      en: ["in English, French and German", Spanish at launch]
      zh: [支持中文和英文, 首期上线日语]
    options:
      - text:
          en: the current language and one other, such as English, Chinese or Spanish
          zh: 现有语言之外再加一种，如英文、中文或西班牙文
        recommended: true
        criterion:
          given: &languages_given {en: someone has chosen one of the launch languages, zh: 某人选择了首期支持的一种语言}
          when: &languages_when {en: they go through the main screens, zh: 浏览主要页面}
          then:
            en: all interface text is in that language, and none is cut off
            zh: 界面文字全部为该语言，且没有被截断
      - text:
          en: several languages, including right-to-left ones such as Arabic
          zh: 多种语言，包括从右向左书写的阿拉伯语
        criterion:
          given: *languages_given
          when: *languages_when
          then:
            en: all interface text is in that language, and the layout is mirrored for a right-to-left one
            zh: 界面文字全部为该语言；从右向左的语言，布局随之镜像
        driver:
          weight: 5
          text: {en: Right-to-left layout, zh: 从右向左的布局}

  - id: reach
    topic: {en: What is translated, zh: 翻译范围}
    weight: 7
    essential: false
    question: {en: "Is only the interface translated, or the content too?", zh: 只翻译界面，还是业务内容也要多语言？}
    why:
      en: Translated content needs a value per language in the database, and people to maintain it.
      zh: 业务内容多语言，意味着每个字段都要按语言分别存储和维护。
    answered:
      en: [menus and emails only, product descriptions are translated too]
      zh: [仅翻译界面文案, 商品名称也需要多语言]
    options:
      - text: {en: the interface and system messages, zh: 界面文案和系统消息}
        recommended: true
        criterion:
          given: &reach_given {en: someone has switched language, zh: 某人切换了语言}
          when: &reach_when {en: they open a page with content that staff entered, zh: 打开含有后台录入内容的页面}
          then:
            en: the interface is translated, and the content stays as it was entered
            zh: 界面已翻译，业务内容保持录入时的语言
      - text: {en: "the interface, and also content that staff enter", zh: 界面，以及后台录入的业务内容}
        criterion:
          given: *reach_given
          when: *reach_when
          then:
            en: both are translated, and content with no translation shows in the default language
            zh: 两者都已翻译，没有译文的内容以默认语言显示
        driver:
          weight: 4
          text: {en: Content stored per language, zh: 业务内容按语言存储}

risks:
  - id: upkeep
    category: scope
    likelihood: high
    impact: medium
    description:
      en: Every later feature needs translating too, or the other languages fall behind.
      zh: 以后每个新功能都要翻译，否则其他语言很快就会落后。
    mitigation:
      en: Name who translates, and fail the build on missing texts.
      zh: 明确翻译由谁负责，并在构建时检查缺失的文案。

drivers:
  - id: base
    weight: 4
    text: {en: Extracting texts and switching language, zh: 文案抽取和语言切换}
