id: recommendation
name: {en: Recommendations, zh: 推荐}
applies: {en: The system suggests items or people to a user., zh: 系统向用户推荐内容、物品或人。}

questions:
  - id: basis
    topic: {en: Basis of recommendations, zh: 推荐依据}
    weight: 8
    essential: true
    question: {en: "What are the recommendations based on?", zh: 按什么来推荐？}
    why:
      en: Rules take days; learning from behaviour needs tracking, a model and continuous tuning.
      zh: 按规则推荐几天就能做完；按用户行为推荐，需要埋点、模型和持续调优。
    answered:
      en: [based on their purchase history, picked by editors]
      zh: [根据浏览记录推荐, 由运营配置推荐位]
    options:
      - text: {en: "simple rules, such as popular items in the same category", zh: 简单规则，如同类热门}
        recommended: true
        criterion:
          given: &basis_given {en: two people have different histories, zh: 两个人的历史行为不同}
          when: &basis_when {en: each opens the recommendations in the same place, zh: 两人在同一位置查看推荐}
          then: {en: both see what the rules give, zh: 两人看到的都是按规则得出的内容}
      - text: {en: a list curated by staff, zh: 运营人工配置}
        criterion:
          given: *basis_given
          when: *basis_when
          then: {en: "both see the list that staff chose, in its order", zh: 两人看到的都是运营配置的内容，顺序一致}
      - text: {en: each person's own behaviour, zh: 每个用户自己的行为}
        criterion:
          given: *basis_given
          when: *basis_when
          then: {en: each sees suggestions that reflect their own history, zh: 各自看到与本人历史行为相关的内容}
        driver:
          weight: 8
          text: {en: Behaviour tracking and a ranking model, zh: 行为埋点和推荐模型}
        risk:
          category: security
          likelihood: medium
          impact: medium
          description:
            en: Recommending from behaviour is profiling, which people may have a right to refuse.
            zh: 基于行为的个性化推荐属于自动化决策，用户有权拒绝。
          mitigation:
            en: Explain it, and offer a switch to a list that is not personalised.
            zh: 明确告知，并提供关闭个性化推荐的开关。

  - id: newcomer
    topic: {en: Recommendations for newcomers, zh: 新用户的推荐}
    weight: 5
    essential: false
    question:
      en: What is recommended to someone about whom nothing is known yet?
      zh: 对一无所知的新用户，推荐什么？
    why:
      en: Everybody starts with no history, so this is the first thing that each person sees.
      zh: 每个人一开始都没有历史数据，所以这恰恰是所有人的第一印象。
    answered:
      en: [new users see the most popular items, they pick interests at sign-up]
      zh: [新用户展示热门内容, 首次使用时选择兴趣]
    options:
      - text: {en: a newcomer sees what is most popular, zh: 推荐最热门的内容}
        recommended: true
        criterion:
          given: &newcomer_given {en: nothing is known about someone, zh: 系统对某人一无所知}
          when: &newcomer_when {en: they open the recommendations, zh: 查看推荐}
          then: {en: the person sees what is most popular, zh: 此人看到的是最热门的内容}
      - text: {en: "a newcomer is asked for their interests, and sees what fits them", zh: 先请其选择兴趣，再推荐相符的内容}
        criterion:
          given: *newcomer_given
          when: *newcomer_when
          then:
            en: the person is asked for their interests, and sees what fits them
            zh: 此人先选择兴趣，再看到与之相符的内容
        driver:
          weight: 2
          text: {en: Asking for interests, zh: 兴趣选择}
      - text: {en: a newcomer sees no recommendations, zh: 暂不推荐}
        criterion:
          given: *newcomer_given
          when: *newcomer_when
          then: {en: the person sees no recommendations, zh: 此人暂时看不到推荐}

risks:
  - id: blocks_page
    category: technical
    likelihood: medium
    impact: medium
    description:
      en: A slow recommendation call holds up the page that it sits on.
      zh: 推荐接口一慢，所在的页面就跟着卡。
    mitigation: {en: "Load it separately, with a timeout and a default list.", zh: 异步加载，超时后改用默认列表。}

drivers:
  - id: base
    weight: 3
    text: {en: Choosing and showing recommendations, zh: 推荐逻辑和展示}
