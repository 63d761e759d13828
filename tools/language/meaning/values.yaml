# Words that fill one slot. Each line is one value with its synonyms; English is matched as written.

# One thing cannot have two values of a family at once.
exclusive:
  automation:
    - automatic, automatically, automated, auto, autonomous, autonomously, on its own, 自动, 自动化
    - manual, manually, by hand, 手动, 人工, 手工
  order:
    - ascending, oldest first, lowest first, 升序, 正序, 从低到高, 从小到大
    - descending, newest first, highest first, 降序, 倒序, 从高到低, 从大到小
  queueing:
    - fifo, first in first out, 先进先出
    - lifo, last in first out, 后进先出
  necessity:
    - required, mandatory, compulsory, 必填, 必选
    - optional, 选填, 可选, 非必填
  audience:
    - public, publicly, 公开
    - private, privately, confidential, 私密, 私有, 保密
  visibility:
    - visible, 可见
    - hidden, invisible, hide, hides, 隐藏, 不可见
  protection:
    - encrypted, encrypt, encrypts, encryption, masked, mask, hashed, 加密, 密文, 脱敏, 掩码
    - plaintext, plain text, clear text, cleartext, unencrypted, unmasked, 明文
  editing:
    - editable, writable, 可编辑
    - read only, readonly, immutable, 只读
  naming:
    - anonymous, anonymously, 匿名
    - real name, 实名
  price:
    - free, free of charge, 免费
    - chargeable, for a fee, 收费, 付费
  timing:
    - immediately, immediate, instantly, instantaneously, real time, realtime, at once, 立即, 立刻, 实时, 即时, 马上
    - hourly, every hour, 每小时
    - daily, nightly, every day, each day, every night, per day, 每天, 每日, 每晚, 按天, 按日
    - weekly, every week, each week, per week, 每周, 按周
    - monthly, every month, each month, per month, 每月, 按月
    - quarterly, every quarter, 每季度
    - yearly, annually, annual, every year, per year, 每年, 按年
  waiting:
    - synchronous, synchronously
    - asynchronous, asynchronously, 异步
  permanence:
    - permanent, permanently, forever, indefinitely, unlimited, infinite, no limit, 永久, 永远, 不限, 无限, 无限制
    - temporary, temporarily, 临时, 暂时
  deletion:
    - soft delete, soft deleted, 软删除, 逻辑删除
    - hard delete, hard deleted, 硬删除, 物理删除, 彻底删除
  network:
    - wired, 有线
    - wireless, 无线
  letter_case:
    - case sensitive
    - case insensitive
  change:
    - static, fixed, 静态, 固定
    - dynamic, dynamically, 动态调整
  tax:
    - including tax, tax inclusive, 含税
    - excluding tax, tax exclusive, 不含税, 未税
  rounding:
    - round up, rounded up, 向上取整
    - round down, rounded down, 向下取整
    - 四舍五入
  comparison:
    - less than, fewer than, lower than, 小于, 低于, 少于
    - more than, greater than, higher than, 大于, 高于, 多于
  level:
    - high, higher, highest, strong, 高, 较高
    - low, lower, lowest, weak, 低, 较低
  orientation:
    - horizontal, horizontally, landscape, 横向, 横屏
    - vertical, vertically, portrait, 纵向, 竖屏
  side:
    - left, 左侧, 左边
    - right, 右侧, 右边
  height:
    - above, top, 上方, 顶部
    - below, beneath, underneath, bottom, 下方, 底部
  colour:
    - red, 红色
    - green, 绿色
    - blue, 蓝色
    - yellow, 黄色
    - orange, 橙色
    - grey, gray, 灰色
    - black, 黑色
    - white, 白色
  algorithm: [md5, "sha1, sha 1", "sha256, sha 256", bcrypt, "argon2, argon2id", sm3, aes, des, sm4]
  transport: [http, https]

# Actions that undo each other. A product often offers both, so they clash only as answers to one event.
opposite:
  switch:
    - turn on, turned on, switch on, activate, activated, activates, 开启, 打开, 启用, 激活
    - turn off, turned off, off, switch off, disable, disabled, disables, deactivate, deactivated, 关闭, 禁用, 停用
  keeping:
    - keep, keeps, kept, retain, retains, retained, retention, preserve, preserved, 保留, 留存
    - >-
      delete, deletes, deleted, deleting, deletion, remove, removes, removed, removing, removal, erase, erased, purge,
      purged, discard, discarded, 删除, 移除, 清除, 清空, 删掉
  decision:
    - approve, approves, approved, approving, approval, 审批, 审核, 批准
    - reject, rejects, rejected, deny, denies, denied, refuse, refuses, refused, 拒绝, 驳回
  locking:
    - lock, locks, locked, freeze, frozen, 锁定, 冻结
    - unlock, unlocks, unlocked, 解锁, 解冻
  trend:
    - increase, increases, increased, raise, 提高, 上调
    - decrease, decreases, decreased, reduce, reduces, reduced, 降低, 下调, 减少
  inclusion:
    - include, includes, included, including, contain, contains, containing, consist of, consisting of, 包括, 包含
    - exclude, excludes, excluded, excluding, omit, omits, 排除, 剔除
  progress:
    - continue, continues, resume, resumes, skip, skips, skipped, 继续, 跳过
    - stop, stops, abort, aborts, halt, roll back, rolled back, 停止, 终止, 中止, 回滚

# Words that never mean the same, though a product may have both. English words with "un-" or "dis-" need no entry.
contrast:
  daytime: ["daytime, daylight, 白天, 日间", "night, nighttime, 夜间, 夜晚"]
  stage: ["initial, starting, beginning, 起始, 初始", "final, ending, 最终"]
  position: ["first, 首次, 第一次, 首个", "last, 最后, 最后一次, 末次"]
  sequence: ["previous, preceding, 上月, 上个月, 上一个", "current, 当前, 当月, 本月", "next, 次月, 下月, 下个月, 下一个"]
  extent: ["full, fully, completely, 完全, 完整", "partial, partially, partly, half, 局部"]
  boundary: ["internal, internally, indoor, indoors, 内部, 室内", "external, externally, outdoor, outdoors, outside, 外部, 室外"]
  distance: ["local, locally, 本地", "remote, remotely, 远程, 异地"]
  speed: ["fast, quick, quickly, rapid, rapidly, 快速", "slow, slowly, 缓慢"]
  bulk: ["large, big, major, 大型, 重大", "small, tiny, minor, 小型, 轻微"]
  direction: ["forward, forwards, front, 向前", "backward, backwards, rear, behind, 向后"]
  making: ["standard, 标准", "custom, proprietary, bespoke, 自定义, 定制"]
  steadiness: ["continuous, continuously, constantly, 持续", "occasional, occasionally, sometimes, 偶尔", "on demand, on request, upon request, 按需"]

# From narrow to wide.
scale:
  amount:
    - single, one at a time, at a time, one by one, individually, 单条, 单笔, 单个, 单张, 逐条, 逐个, 逐一
    - bulk, batch, in bulk, multiple, several, many, in one go, 批量, 多条, 多个, 多笔, 多张, 多台, 多份
  reach:
    - own, their own, 自己, 本人, 自身
    - some, a few, few, most, selected, certain, 部分, 选中, 当前页, 本部门, 本店, 本组
    - other, others, 他人, 其他, 别人
    - all, any, every, each, entire, anyone, everyone, 所有, 全部, 任何, 任意, 全量, 全公司, 全体, 每个, 随时

# Further ways to do the same thing.
option:
  format:
    [
      "excel, xlsx, xls", csv, pdf, "docx, ms word", json, xml, ofd, "markdown, md", html, txt, zip, "jpg, jpeg", png, gif,
      webp, svg, mp4, mp3,
    ]
  channel:
    - sms, text message, text messages, 短信
    - email, emails, e mail, mail, 邮件, 邮箱, 电子邮件
    - phone number, mobile number, 手机号, 手机号码
    - in app, 站内信, 站内消息
    - wechat, wechat pay, 微信
    - wecom, 企业微信
    - dingtalk, 钉钉
    - feishu, lark, 飞书
    - slack
    - qq
    - google
    - apple, apple id
    - github
    - alipay, 支付宝
    - paypal
    - credit card, credit cards, 信用卡
    - bank card, debit card, 银行卡
    - cash, 现金
  platform:
    [
      "ios, iphone", "android, 安卓", "harmonyos, 鸿蒙", "mini program, 小程序", windows, macos, linux, chrome, firefox,
      safari,
    ]
  language: ["english, 英文, 英语", "chinese, 中文, 简体中文", "japanese, 日文, 日语", "french, 法语", "german, 德语", "spanish, 西班牙语"]

role:
  role:
    - admin, admins, administrator, administrators, 管理员, 系统管理员
    - super admin, 超级管理员
    - guest, guests, visitor, visitors, 游客, 访客
    - member, members, 会员, 成员
    - vip
    - manager, managers, 经理
    - supervisor, supervisors, 主管
    - director, 总监
    - owner, owners, 负责人, 所有者
    - author, authors, creator, 作者, 创建人, 创建者
    - moderator, moderators, 版主
    - employee, employees, staff, 员工
    - buyer, buyers, 买家
    - seller, sellers, merchant, merchants, 卖家, 商家, 商户
    - teacher, teachers, instructor, 教师, 老师
    - student, students, 学生, 学员
    - doctor, doctors, physician, physicians, 医生
    - nurse, nurses, 护士
    - finance, accountant, 财务, 会计
    - support agent, support agents, 客服
    - 运营
