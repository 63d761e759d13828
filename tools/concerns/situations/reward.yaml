id: reward
formerly: [loyalty]
name: {en: Earning a reward, zh: 奖励与提成}
applies:
  en: Someone earns points, a bonus, commission, cashback or a badge for an action or a referral.
  zh: 某人因某个行为或推荐他人而获得积分、奖金、提成、返现或勋章。

questions:
  - id: rate
    formerly: [loyalty.rate]
    topic: {en: Size of the reward, zh: 奖励标准}
    weight: 7
    essential: true
    question: {en: "How much does each qualifying action earn?", zh: 每次符合条件的行为，奖励多少？}
    why:
      en: A reward is a debt. Without a rate, neither its cost nor a test can be worked out.
      zh: 奖励是一笔负债。没有标准，既算不出成本，也写不出测试。
    answered:
      en: [1 point for every euro spent, 5% of the contract value]
      zh: [每消费 1 元得 1 积分, 每邀请一人奖励 20 元]
    options:
      - text: {en: a fixed amount that staff set for that kind of action, zh: 按行为类型配置的固定奖励}
        recommended: true
        criterion:
          given: &rate_given {en: an action qualifies for the reward, zh: 某个行为符合奖励条件}
          when: &rate_when {en: the reward is granted, zh: 发放奖励}
          then: {en: it equals the amount set for that kind of action at the time, zh: 奖励等于当时为该类行为配置的数额}
      - text: {en: "a percentage of the money involved, which staff set", zh: 按所涉金额和配置比例计算的奖励}
        criterion:
          given: *rate_given
          when: *rate_when
          then: {en: it equals the set percentage of the amount actually paid, zh: 奖励等于实付金额乘以配置的比例}
      - text: {en: an amount that rises in tiers with the person's total, zh: 随累计量分档递增的奖励}
        criterion:
          given: *rate_given
          when: *rate_when
          then: {en: it follows the tier that the person's total has reached, zh: 奖励按其累计量所在的档位计算}
        driver:
          weight: 2
          text: {en: Tiered rates, zh: 阶梯奖励}

  - id: counts
    formerly: [referral.counts]
    topic: {en: When a reward is earned, zh: 奖励的发放时点}
    weight: 7
    essential: false
    question: {en: "At what point does an action count and earn its reward?", zh: 做到哪一步才算数、才发奖励？}
    why:
      en: An early reward feels good, but is paid on things that later fall through.
      zh: 发得早体验好，但后来没成的那些也照样发出去了。
    answered:
      en: [once the friend's first order is paid, after the return window closes]
      zh: [确认收货后发放, 回款后才计提成]
    options:
      - text: {en: once the action is complete and can no longer be cancelled, zh: 行为完成且不能再撤销之后}
        recommended: true
        criterion:
          given: &counts_given
            en: someone has done the action, and it could still be cancelled
            zh: 某人已完成该行为，但仍有可能被撤销
          when: &counts_when {en: they look at their rewards, zh: 查看自己的奖励}
          then: {en: "the reward shows as pending, and cannot be used yet", zh: 奖励显示为待生效，暂时不能使用}
        driver:
          weight: 1
          text: {en: Pending rewards, zh: 待生效的奖励}
      - text: {en: as soon as the action is recorded, zh: 行为被记录的当时}
        criterion:
          given: *counts_given
          when: *counts_when
          then: {en: the reward is there and can be used, zh: 奖励已到账，可以使用}

  - id: reversal
    topic: {en: Taking a reward back, zh: 奖励的扣回}
    weight: 7
    essential: false
    group: take_back
    question:
      en: Is the reward taken back if what earned it is later cancelled, even when it has been spent?
      zh: 带来奖励的那件事后来撤销了，奖励要不要扣回？已经用掉了呢？
    why:
      en: If it stays, doing the action and undoing it is free money. Taking it back means that a balance can go below zero.
      zh: 不扣回，做了再撤就能白拿；要扣回，余额就可能变成负数。
    answered:
      en: [points are deducted on a refund, commission is clawed back if the policy lapses]
      zh: [退款时扣回相应积分, 退单的提成在下月扣除]
    options:
      - text:
          en: the reward is taken back, and any shortfall comes out of later rewards
          zh: 扣回奖励，不足的部分从以后的奖励中抵扣
        recommended: true
        criterion:
          given: &reversal_given {en: a reward has been granted and spent, zh: 奖励已发放并被用掉}
          when: &reversal_when {en: what earned it is cancelled, zh: 带来奖励的事被撤销}
          then:
            en: the reward is taken back, and any shortfall comes out of later rewards
            zh: 扣回奖励，不足的部分从以后的奖励中抵扣
        driver:
          weight: 2
          text: {en: Reversals and negative balances, zh: 扣回和负余额}
      - text: {en: only what is still unspent is taken back, zh: 只扣回尚未使用的部分}
        criterion:
          given: *reversal_given
          when: *reversal_when
          then: {en: only what is still unspent is taken back, zh: 只扣回尚未使用的部分}
      - text: {en: the reward is kept, zh: 奖励不扣回}
        criterion:
          given: *reversal_given
          when: *reversal_when
          then: {en: the reward is kept, zh: 奖励不扣回}

  - id: abuse
    topic: {en: Abuse of the reward, zh: 防刷奖励}
    weight: 6
    essential: false
    group: gaming
    question:
      en: What stops someone from collecting the reward with fake or repeated actions?
      zh: 怎么防止有人靠造假或反复操作来刷奖励？
    why:
      en: Anything of value that a new account or a repeated click can earn will be farmed.
      zh: 只要注册个小号或重复点几下就能拿到好处，就一定会有人来刷。
    answered:
      en: [once per verified phone number, at most 50 points a day]
      zh: [同一设备和手机号只奖励一次, 每日最多获得 100 积分]
    options:
      - text:
          en: rewards are capped per person, and accounts with the same verified details count as one
          zh: 每人的奖励设上限，实名信息相同的账号视为同一人
        recommended: true
        criterion:
          given: &abuse_given
            en: someone repeats the action many times, some of them from a second account
            zh: 某人多次重复该行为，其中一部分用的是另一个账号
          when: &abuse_when {en: the rewards are worked out, zh: 计算奖励}
          then: {en: the accounts together get no more than one person's cap, zh: 这些账号合计不超过一个人的上限}
        driver:
          weight: 2
          text: {en: Caps across linked accounts, zh: 关联账号的合并限额}
      - text:
          en: unusual patterns hold the reward until staff have reviewed it
          zh: 出现异常模式时暂缓发放，由人工核查
        criterion:
          given: *abuse_given
          when: *abuse_when
          then: {en: the rewards are held and listed for review, zh: 奖励暂缓发放，并列入待核查清单}
        driver:
          weight: 3
          text: {en: Detecting and reviewing unusual patterns, zh: 异常识别和人工核查}

drivers:
  - id: base
    weight: 3
    text: {en: "Granting rewards, with a ledger", zh: 奖励发放和明细}
