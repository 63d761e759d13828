id: comments
name: {en: Comments and ratings, zh: 评论与评价}
applies: {en: "People post comments, reviews or ratings that others read.", zh: 用户发表供他人查看的评论、评价或评分。}

questions:
  - id: visibility
    topic: {en: When a comment becomes visible, zh: 评论何时可见}
    weight: 7
    essential: false
    group: content_check
    question: {en: "Does a comment or review show at once, or after a check?", zh: 评论是先发后审，还是先审后发？}
    why:
      en: Checking first needs a queue and people to staff it; showing at once needs a way to take things down.
      zh: 先审后发需要审核后台和人手；先发后审则必须能及时下架。
    answered:
      en: [reviews are moderated before they appear, comments show immediately]
      zh: [审核通过后展示, 发布后立即可见]
    options:
      - text: {en: "it shows at once, and staff can remove it", zh: 立即显示，管理员可以删除}
        recommended: true
        criterion:
          given: &visibility_given {en: someone has written a comment or review, zh: 某人写好了一条评论或评价}
          when: &visibility_when {en: they post it, zh: 提交发表}
          then: {en: "it shows at once, and staff can remove it", zh: 立即显示，管理员可以删除}
      - text: {en: it shows only after a moderator approves it, zh: 审核通过后才显示}
        criterion:
          given: *visibility_given
          when: *visibility_when
          then: {en: it shows only after a moderator approves it, zh: 审核通过后才显示}
        driver:
          weight: 2
          text: {en: Moderation queue, zh: 评论审核后台}

  - id: who
    topic: {en: Who may rate, zh: 评价资格}
    weight: 6
    essential: false
    question: {en: "Who may leave a rating, and how often?", zh: 谁可以评价？可以评几次？}
    why:
      en: Ratings open to all are easily faked, and then nobody trusts them.
      zh: 谁都能评就容易被刷分，评分也就没人信了。
    answered:
      en: [only verified buyers, one rating per completed trip]
      zh: [仅购买过的用户可评价, 每单只能评一次]
    options:
      - text:
          en: only someone who bought or used it can rate, once each time
          zh: 只有购买或使用过的人可以评价，每单一次
        recommended: true
        criterion:
          given: &who_given {en: a signed-in user has never bought or used the thing, zh: 某登录用户从未购买或使用过}
          when: &who_when {en: they try to rate it twice, zh: 先后两次尝试评价}
          then: {en: both attempts are refused, zh: 两次都被拒绝}
      - text: {en: "any signed-in user can rate, once", zh: 登录用户都可以评价，每人一次}
        criterion:
          given: *who_given
          when: *who_when
          then: {en: "the first rating is accepted, and no second one is added", zh: 第一次评价成功，不会产生第二条}

risks:
  - id: abuse
    category: business
    likelihood: medium
    impact: medium
    description:
      en: Spam and abuse in comments appear under your name.
      zh: 评论区出现广告和违规内容，平台要承担责任。
    mitigation:
      en: Provide reporting, and a limit on how fast one person can post.
      zh: 提供举报入口，并限制发表频率。

drivers:
  - id: base
    weight: 2.5
    text: {en: "Posting, listing and removing comments", zh: 评论的发表、展示和删除}
