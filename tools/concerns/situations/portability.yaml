id: portability
name: {en: Supported platforms, zh: 平台兼容}
applies:
  en: The product must run on certain browsers, devices or systems.
  zh: 产品须在特定的浏览器、设备或系统上运行。

questions:
  - id: platforms
    topic: {en: Supported platforms, zh: 支持的平台}
    weight: 8
    essential: true
    question: {en: "Exactly which platforms must it run on?", zh: 具体要支持哪些平台？}
    why:
      en: Each platform is another full round of testing at every release.
      zh: 每多一个平台，每次发版就多一轮完整测试。
    settled_by:
      - '(?a)\b(?:chrome\w*|firefox|safari|android|ios|iphones?|ipads?|windows|win\d+|macos|linux)\b'
      - '安卓|苹果|鸿蒙|麒麟|统信|谷歌浏览器'
    answered:
      en: [on Chrome and Safari, iOS and Android]
      zh: [支持 Chrome 和 Edge, 适配安卓和 iOS]
    options:
      - text: {en: "Chrome, Edge, Firefox and Safari on the desktop", zh: 桌面端的 Chrome、Edge、Firefox 和 Safari}
        recommended: true
        criterion:
          given: &platforms_given {en: a release is ready, zh: 某个版本已准备发布}
          when: &platforms_when
            en: the main tasks are tried on each supported platform
            zh: 在每个受支持的平台上执行主要任务
          then:
            en: they can all be completed on Chrome, Edge, Firefox and Safari on the desktop
            zh: 在桌面端的 Chrome、Edge、Firefox 和 Safari 上都能完成
      - text: {en: "those browsers, and also iOS and Android phones", zh: 桌面浏览器，以及 iOS 和安卓手机}
        criterion:
          given: *platforms_given
          when: *platforms_when
          then:
            en: they can all be completed in the four desktop browsers, and on iOS and Android phones
            zh: 在四种桌面浏览器以及 iOS 和安卓手机上都能完成
        driver:
          weight: 3
          text: {en: Layouts and tests for phones, zh: 移动端适配和测试}
      - text: {en: Windows and Linux servers, zh: Windows 和 Linux 服务器}
        criterion:
          given: *platforms_given
          when: *platforms_when
          then: {en: they can all be completed on Windows and Linux servers, zh: 在 Windows 和 Linux 服务器上都能完成}

  - id: versions
    topic: {en: Oldest supported version, zh: 最低支持版本}
    weight: 6
    essential: false
    question: {en: "How old a version must still work?", zh: 最低要兼容到什么版本？}
    why:
      en: Old versions rule out current libraries and cost the most to test.
      zh: 兼容老版本会限制技术选型，测试成本也最高。
    answered:
      en: [Android 10 and later, the last two major versions]
      zh: [兼容 iOS 14 及以上, 最低支持 Chrome 90]
    options:
      - text: {en: the latest 2 major versions, zh: 最新的 2 个大版本}
        recommended: true
        criterion:
          given: &versions_given {en: a release is ready, zh: 某个版本已准备发布}
          when: &versions_when
            en: the main tasks are tried on old versions of each platform
            zh: 在各平台的旧版本上执行主要任务
          then: {en: they can all be completed on the latest 2 major versions, zh: 在最新的 2 个大版本上都能完成}
      - text: {en: every version that its vendor still supports, zh: 厂商仍在维护的所有版本}
        criterion:
          given: *versions_given
          when: *versions_when
          then:
            en: they can all be completed on every version that its vendor still supports
            zh: 在厂商仍在维护的所有版本上都能完成
        driver:
          weight: 2
          text: {en: Workarounds for old versions, zh: 老版本的兼容处理}

risks:
  - id: untested
    category: technical
    likelihood: medium
    impact: medium
    description:
      en: Platforms that the team does not use itself break unnoticed.
      zh: 团队自己不用的平台，出了问题很难及时发现。
    mitigation: {en: Run the main flows on each in CI., zh: 在流水线中对每个平台跑一遍主要流程。}

drivers:
  - id: base
    weight: 3
    text: {en: Adapting to and testing on each platform, zh: 各平台的适配和测试}
