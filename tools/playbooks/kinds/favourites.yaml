id: favourites
name: {en: Favourites, zh: 收藏}
match:
  actions:
    - 'bookmark|favou?rite(?= (?:an?|the|\w+s)\b)'
    - '(?:add|sav|mark)\w* (?:\S+ ){0,5}?(?:to|as|in) <words>(?:favou?rite|wish ?list|watch ?list|bookmark)s?'
    - '收藏|(?:加入|添加|加到|放入|保存)<chars>(?:心愿单|收藏夹)'
  features:
    - 'favou?rite|bookmark|wish ?list'
    - '收藏夹?|心愿单'
object: {en: item, zh: 内容}

questions:
  - id: keeping
    topic: {en: Where favourites are kept, zh: 收藏的保存方式}
    weight: 6
    settled_by:
      - 'account|devices?|browser|signed-in|logged-in|sync'
      - '账号|设备|多端|同步|登录|本地'
    question: {en: "Are favourites tied to the account or to the device?", zh: 收藏跟着账号走，还是只存在本机？}
    why:
      en: Tied to the account they need sign-in; on the device they vanish with the browser's data.
      zh: 跟账号走就必须先登录；只存本机，换设备或清缓存就没了。
    options:
      - text: {en: they are kept with the account and show on every device, zh: 保存在账号下，多端同步}
        recommended: true
      - text: {en: they are kept on that device only, zh: 只保存在当前设备}
    criterion:
      given: {en: "the {actor} has saved a favourite", zh: "{actor}已收藏{object}"}
      when: {en: they look for it on another device, zh: 换一台设备查看}
      then: {en: "{answer}", zh: "{answer}"}

edge_cases:
  - id: gone
    given: {en: a favourite was deleted or withdrawn, zh: "收藏的{object}已被删除或下架"}
    when: {en: "the {actor} opens their list", zh: "{actor}打开收藏列表"}
    then: {en: it is marked as unavailable and can be removed, zh: 该项标为已失效，并可以移除}
  - id: twice
    given: {en: something is already a favourite, zh: "{object}已在收藏中"}
    when: {en: the request to add it arrives again, zh: 重复提交收藏}
    then: {en: it is listed only once, zh: 列表中只有一条}

risks:
  - id: folders
    settled_by: 'folder|group|分组|分类'
    category: scope
    likelihood: medium
    impact: low
    description:
      en: A long flat list soon brings requests for folders and search.
      zh: 收藏一多，用户就会要分组和搜索。
    mitigation: {en: "Say that they are left out, or plan them now.", zh: 明确本期不做，或现在就规划进去。}

drivers:
  - id: base
    weight: 1
    text: {en: Saving and listing favourites, zh: 收藏、取消收藏和收藏列表}

examples:
  - As a shopper, I want to add products to my wishlist.
  - 用户可以收藏商品
counter_examples:
  - As a reader, I want to see articles by my favourite author.
  - 页面显示收藏数量
