# {thing} is the object of the verb. {is} and {s} agree with it. A two-word verb is written as one.
- verbs: {en: create, zh: 创建}
  only_if: '^create (?:an|my|their)(?: own)? account$'
  then: &signed_up {en: "an account is created and can be signed in to", zh: "账号创建成功，可以用它登录"}
- verbs: {en: record log, zh: 记录}
  by_people: false
  prompted: {en: "the record of {thing} is looked up afterwards", zh: "事后查询{thing}的记录"}
- verbs: {en: prompt ask suggest recommend indicate highlight, zh: 提示 询问 推荐 给出 弹出}
  by_people: false
  prompted: {en: "someone reaches that step", zh: "操作到相应的步骤"}
  only_if: '\b(?:whether|if|to confirm|for confirmation)\b|^(?:ask|prompt) (?:the )?\w+ (?:to|for) |是否|确认'
  stands_alone: true
- verbs: {en: maintain, zh: 维护}
  by_people: false
  only_if: 'maintain (?:an? |the )?(?:\w+ )?(?:status|record|list|log|history|count)s? of'
  prompted: {en: "{thing} {is} looked up after a change", zh: "发生变化后查询{thing}"}
- verbs: {en: request apply, zh: 申请 请假 报销}
  by_people: true
  unless: '^apply (?!for)'
  stands_alone: true
  then: {en: "the request is recorded with the details given, and they can see its status", zh: "申请提交成功，可以查看其内容和处理状态"}
- verbs: {en: register, zh: 报名}
  only_if: '^register for (?!an account)'
  then: {en: "they are listed as registered for {thing}", zh: "{thing}的名单中出现本人"}
- verbs: {en: save add put, zh: 加入 放入 添加}
  only_if: ' (?:to|in|into) (?:an?|the|my|their) (?:\w+ )?(?:wish ?list|cart|basket|favou?rites|list|playlist|collection|folder)$|加入|放入'
  then: {en: "{thing} {is} listed there, and still {is} at the next visit", zh: "{thing}出现在其中，再次进入时仍然保留"}
- verbs: {en: create add describe indicate register record define compose write submit resubmit post log capture insert draft, zh: 新增 新建 创建 添加 增加 录入 填写 提交 发起 发表 记录 追加 上报 登记 描述}
  unless: '^indicate (?:(?!that |which )\S+ ){1,3}(?:is|are) '
  then: {en: "{thing} {is} saved and can be found again with the values given", zh: "{thing}保存成功，再次查看时内容与提交的一致"}
- verbs: {en: reset, zh: 重置 找回}
  then: &replaced {en: "the new {name} work{s} and the old no longer {does}", zh: "新的{thing}生效，旧的不再可用"}
- verbs: {en: change update modify, zh: 修改 更改 变更}
  only_if: '\b(?:password|passcode|pin)s?(?:$| (?:at|in|on|from|by)\b)|密码$'
  then: *replaced
- verbs: {en: edit update change modify correct rename adjust amend customise customize configure set specify overwrite personalise personalize, zh: 编辑 修改 更改 变更 更新 重命名 调整 设置 配置 设定 自定义 定制}
  then: {en: "the change to {thing} is saved, and is still there at the next visit", zh: "改动被保存，再次查看{thing}时仍然生效"}
- verbs: {en: remove, zh: 移出 踢出}
  only_if: '^remove .{2,40} from |移出|踢出'
  by_people: true
  then: {en: "{thing} {is} no longer listed there, and the others still are", zh: "{thing}不再出现在其中，其余不受影响"}
- verbs: {en: delete remove erase purge clear discard, zh: 删除 移除 清空 清除 清理 销毁}
  given: &exists {en: "{thing} exist{s}", zh: "已有{thing}"}
  then: {en: "{thing} no longer appear{s}, and nothing else is removed", zh: "所选的{thing}不再出现，其余数据不受影响"}
- verbs: {en: view see read browse preview inspect review display show list look monitor track keeptrack know check visualise visualize present, zh: 查看 查阅 浏览 预览 阅读 看到 显示 展示 列出 监控 追踪 跟踪}
  unless: '^look (?!at )'
  prompted: {en: "the page that holds {thing} is opened", zh: "打开{thing}所在的页面"}
  then: {en: "{thing} {is} shown and match{es} what is stored", zh: "页面显示{thing}，内容与已保存的数据一致"}
- verbs: {en: search find locate query lookup look discover retrieve, zh: 搜索 检索 查找 查询}
  given: &mixed {en: "only part of what is stored matches", zh: "已有数据中只有一部分符合条件"}
  stands_alone: true
  then: {en: "every match is listed, and nothing that does not match", zh: "符合条件的全部列出，不符合的不出现"}
- verbs: {en: filter prefilter, zh: 筛选 过滤}
  given: *mixed
  stands_alone: true
  then: {en: "only what matches the filter stays in view", zh: "只显示符合筛选条件的结果"}
- verbs: {en: sort reorder rearrange rank prioritise prioritize, zh: 排序}
  then: {en: "{thing} appear{s} in the chosen order, with none missing", zh: "{thing}按所选顺序排列，条数不变"}
- verbs: {en: import ingest migrate, zh: 导入 迁移}
  given: {en: "{thing} {is} valid", zh: "待导入的{thing}格式正确"}
  then: {en: "every record is created, with the same values as in the source", zh: "每条记录都写入系统，条数和内容与来源一致"}
- verbs: {en: export, zh: 导出}
  given: {en: "there is data to export", zh: "系统中已有可导出的数据"}
  stands_alone: true
  then: {en: "the output holds the same records and values as the system", zh: "得到导出文件，条数和内容与系统中的一致"}
- verbs: {en: upload attach deposit, zh: 上传}
  given: {en: "{thing} {is} valid", zh: "待上传的{thing}符合要求"}
  then: {en: "{thing} {is} stored and can be opened again unchanged", zh: "{thing}保存成功，可以再次打开"}
- verbs: {en: download, zh: 下载}
  given: *exists
  then: {en: "the downloaded copy opens and is complete", zh: "下载到的{thing}可以打开，内容完整"}
- verbs: {en: print, zh: 打印}
  then: {en: "the printout of {thing} matches the screen, with nothing cut off", zh: "打印出的{thing}与页面一致，没有截断"}
- verbs: {en: send email forward transmit, zh: 发送 推送 转发 发给}
  prompted: {en: "the recipient checks their messages", zh: "接收方查看消息"}
  then: {en: "the recipient gets {thing}, once", zh: "接收方收到{thing}，且只收到一次"}
- verbs: {en: notify alert remind inform warn invite, zh: 通知 提醒 邀请}
  stands_alone: true
  then: {en: "the message reaches whoever it is meant for, once", zh: "对方收到消息，且只收到一次"}
- verbs: {en: receive, zh: 接收 收到}
  then: {en: "{thing} arrive{s}, once", zh: "{thing}送达，且只收到一次"}
- verbs: {en: access open, zh: 访问 打开}
  then: {en: "access to {thing} is granted", zh: "{thing}可以正常打开，不被拦截"}
- verbs: {en: restrict limit constrain scope, zh: 限制}
  then: {en: "whatever falls outside the restriction is refused, and the rest still works", zh: "超出限制的被拒绝，其余不受影响"}
  stands_alone: true
- verbs: {en: detect identify recognise recognize, zh: 检测 识别}
  unless: '^\w+ (?:the number|how many)'
  given: {en: "one sample known to hold {thing} and one known not to", zh: "含有和不含{thing}的样本各一份"}
  then: {en: "the first is reported and the second is not", zh: "前者被发现，后者不误报"}
- verbs: {en: claim redeem earn, zh: 领取 兑换}
  then: {en: "{thing} {is} credited to that account, once", zh: "{thing}记入本人账户，且只记一次"}
- verbs: {en: share, zh: 分享 共享}
  then: {en: "the recipient can open {thing}", zh: "接收方可以打开{thing}"}
- verbs: {en: publish release, zh: 发布 上架 公开}
  given: {en: "{thing} {is} not yet published", zh: "{thing}尚未发布"}
  then: {en: "{thing} can be seen by the intended audience", zh: "目标用户可以看到{thing}"}
- verbs: {en: hide unpublish archive dismiss, zh: 隐藏 下架 归档 屏蔽}
  given: *exists
  then: {en: "{thing} leave{s} the usual view but {is} not deleted", zh: "{thing}不再默认显示，但数据仍然保留"}
- verbs: {en: approve reject decline, zh: 审批 审核 批准 驳回}
  given: {en: "{thing} await{s} a decision", zh: "有待处理的{thing}"}
  then: {en: "the status of {thing} shows the decision", zh: "{thing}的状态按处理结果更新"}
- verbs: {en: withdraw, zh: 提现}
  only_if: 'money|funds?|cash|balance|earnings|提现'
  stands_alone: true
  given: {en: "a balance that covers the amount", zh: "可用余额充足"}
  then: {en: "the balance falls by that amount, once, and the withdrawal is recorded", zh: "余额按提现金额扣减一次，并留下提现记录"}
- verbs: {en: transfer send, zh: 转账}
  only_if: '^\w+ (?:\w+ )?(?:money|funds)|转账'
  stands_alone: true
  given: {en: "a balance that covers the amount", zh: "可用余额充足"}
  then: {en: "the payer is debited and the payee credited with the same amount, once", zh: "付款方扣款、收款方入账各一次，金额一致"}
- verbs: {en: transfer handover, zh: 转让 移交}
  only_if: 'ownership|转让|移交'
  then: {en: "the new holder has {thing} and the former no longer does", zh: "接收方获得{thing}，原持有人不再拥有"}
- verbs: {en: cancel, zh: 取消}
  only_if: '^cancel (?:the |an? )?(?:deletion|edit|upload|operation)$|^取消(?:删除|编辑|修改|上传|操作)$'
  then: {en: "nothing is changed", zh: "操作中止，数据保持原样"}
- verbs: {en: cancel withdraw revoke lift, zh: 取消 撤回 撤销 解除}
  given: {en: "{thing} {is} in effect", zh: "已有生效中的{thing}"}
  then: {en: "{thing} {is} no longer in effect", zh: "{thing}不再生效，状态随之更新"}
- verbs: {en: restore recover undo revert undelete, zh: 恢复 还原 回滚}
  then: {en: "{thing} {is} back in the earlier state", zh: "{thing}回到之前的状态"}
- verbs: {en: assign reassign allocate delegate transfer, zh: 分配 指派 改派 转交 转移}
  then: {en: "the new assignment of {thing} is saved, and shows on both sides", zh: "{thing}显示新的归属，接收方也能看到"}
- verbs: {en: link associate connect relate map, zh: 关联 绑定}
  unless: '^map (?!.* to )'
  then: {en: "the link is kept and shows on {thing}", zh: "关联关系保存成功，查看{thing}时可见"}
- verbs: {en: tag label mark flag annotate categorise categorize classify rate bookmark pin, zh: 标记 标注 分类 评分 评价 收藏 点赞 关注 置顶 评论}
  then: {en: "the mark is kept and shows on {thing} from then on", zh: "操作结果被保存，再次查看{thing}时仍然可见"}
- verbs: {en: copy clone duplicate, zh: 复制}
  given: *exists
  then: {en: "a copy of {thing} exists and the original is unchanged", zh: "生成{thing}的副本，原有内容不变"}
- verbs: {en: move drag position, zh: 移动 拖拽}
  then: {en: "{thing} appear{s} in the new place and not in the old", zh: "{thing}出现在新位置，原位置不再保留"}
- verbs: {en: merge combine, zh: 合并}
  given: *exists
  then: {en: "one remains, and holds what was in each", zh: "只剩一份，各自原有的内容都在其中"}
- verbs: {en: compare, zh: 对比 比较}
  then: {en: "the differences between {thing} are shown", zh: "显示{thing}之间的差异"}
- verbs: {en: generate produce calculate compute summarise summarize count, zh: 生成 统计 汇总 计算 开具}
  given: {en: "source data for which the right result is known", zh: "已知一组源数据及其正确结果"}
  prompted: {en: "{thing} {is} asked for", zh: "请求{thing}"}
  then: {en: "{thing} agree{s} with that result", zh: "得到的{thing}与正确结果一致"}
- verbs: {en: select choose pick switch, zh: 选择 勾选 切换}
  then: {en: "the choice of {thing} is shown and used from then on", zh: "所选的{thing}生效，后续操作以它为准"}
- verbs: {en: enable activate turnon unlock, zh: 开启 启用 开通 解锁 解冻}
  unless: '^enable (?:\S+ ){1,4}to '
  given: {en: "{thing} {is} off", zh: "{thing}尚未启用"}
  then: {en: "{thing} {is} on, and still on at the next visit", zh: "{thing}变为可用，重新进入后状态保持"}
- verbs: {en: disable deactivate turnoff lock block ban suspend freeze, zh: 禁用 停用 冻结 锁定 封禁}
  given: {en: "{thing} {is} active", zh: "{thing}处于正常状态"}
  then: {en: "{thing} {is} inactive until this is undone", zh: "{thing}被停用，解除前一直保持该状态"}
- verbs: {en: login logon signin, zh: 登录 登陆 登入}
  given: {en: "an active account and valid credentials", zh: "账号有效且凭证正确"}
  stands_alone: true
  then: {en: "a session starts for that account", zh: "以该账号的身份进入系统"}
- verbs: {en: logout logoff signout, zh: 登出}
  given: {en: "a signed-in session", zh: "已登录"}
  stands_alone: true
  then: {en: "the session ends and protected pages ask for sign-in again", zh: "会话结束，再访问需要重新登录"}
- verbs: {en: signup, zh: 注册}
  unless: 'up for (?!an account)'
  given: {en: "no account exists for that person", zh: "尚未注册过账号"}
  stands_alone: true
  then: *signed_up
- verbs: {en: pay purchase buy checkout, zh: 支付 付款 购买 充值}
  given: {en: "a valid means of payment", zh: "支付方式可用"}
  stands_alone: true
  then: {en: "the amount due is charged once and the payment is recorded", zh: "按应付金额扣款一次，并留下支付记录"}
- verbs: {en: refund, zh: 退款}
  given: {en: "a completed payment", zh: "已完成支付"}
  stands_alone: true
  then: {en: "the money is returned once and the refund is recorded", zh: "款项退回一次，并留下退款记录"}
- verbs: {en: reschedule postpone, zh: 改期 改签}
  given: *exists
  stands_alone: true
  then: {en: "the new time is confirmed, and the old one is free again", zh: "新的时间生效，原来的时间被释放"}
- verbs: {en: book reserve schedule enrol enroll, zh: 预约 预订 报名 挂号}
  stands_alone: true
  then: {en: "{thing} {is} confirmed, and listed with the details chosen", zh: "生成对应记录，内容与所选的一致"}
- verbs: {en: sync synchronise synchronize, zh: 同步}
  given: {en: "{thing} changed on one side", zh: "{thing}在一端发生了变化"}
  prompted: {en: "the other side is opened", zh: "在另一端查看"}
  then: {en: "both sides hold the same {name}", zh: "两端的{thing}一致"}
- verbs: {en: encrypt hash, zh: 加密 加密存储 加密保存}
  given: {en: "{thing} {has} been saved", zh: "已保存{thing}"}
  prompted: {en: "the storage is read directly, bypassing the application", zh: "绕过应用直接读取存储"}
  then: {en: "{thing} cannot be read in the clear", zh: "看不到{thing}的明文"}
- verbs: {en: mask, zh: 脱敏 脱敏显示 脱敏展示 脱敏处理}
  given: *exists
  prompted: {en: "{thing} {is} displayed", zh: "查看{thing}"}
  then: {en: "the full value of {thing} cannot be read", zh: "看不到{thing}的完整内容"}
- verbs: {en: backup, zh: 备份}
  given: *exists
  prompted: {en: "the latest backup is restored", zh: "用最近一次备份恢复"}
  then: {en: "{thing} can be restored from the backup in full", zh: "{thing}可以从备份中完整恢复"}
- verbs: {en: save store keep retain persist preserve, zh: 保存 存储 储存 保留 留存}
  unless: '^keep .*\b(?:private|secure|safe|confidential|up[ -]to[ -]date|informed|updated)\b'
  prompted: {en: "{thing} {is} looked up later", zh: "事后查询{thing}"}
  then: {en: "{thing} can be retrieved later, unchanged", zh: "{thing}之后仍可查到，内容不变"}
- verbs: {en: validate verify, zh: 校验 验证 检查}
  given: {en: "a valid and an invalid sample of {thing}", zh: "合规和不合规的{thing}各一份"}
  prompted: {en: "both are submitted", zh: "分别提交"}
  then: {en: "the valid one passes and the invalid one is reported", zh: "合规的通过，不合规的被指出"}
- verbs: {en: enter input type, zh: 输入}
  only_if: 'search|keyword|搜索|查找|查询|检索'
  by_people: true
  given: *mixed
  stands_alone: true
  then: {en: "the results are those for what was entered", zh: "列出与输入内容匹配的结果"}
- verbs: {en: enter input type fillin provide supply, zh: 输入}
  by_people: true
  unless: '^enter (?:and|or) |^provide (?:\w+ ){1,3}with|^通过|即可'
  then: {en: "{thing} {is} accepted and kept as entered", zh: "{thing}被接受，内容与输入的一致"}
- verbs: {en: report escalate, zh: 举报 投诉 反馈}
  by_people: true
  unless: '^report (?:on|about|out) '
  stands_alone: true
  then: {en: "the report reaches whoever handles it, with the details given", zh: "处理人收到该条内容，与提交的一致"}
- verbs: {en: issue, zh: 发放 签发 颁发}
  by_people: true
  then: {en: "{thing} {is} on record as issued, and reach{es} the recipient", zh: "对方收到{thing}，并留下发放记录"}
- verbs: {en: sign countersign, zh: 签署 签名 签字}
  given: {en: "{thing} await{s} a signature", zh: "有待签署的{thing}"}
  then: {en: "{thing} show{s} as signed, with who signed and when", zh: "{thing}显示为已签署，并记有签署人和时间"}
- verbs: {en: accept agree acknowledge confirm, zh: 同意 接受 确认}
  by_people: true
  unless: '^confirm (?:that|if|whether|.* (?:is|are) )'
  then: {en: "their answer on {thing} is recorded, and is not asked for again", zh: "确认结果被记录，不再重复询问"}
- verbs: {en: clockin clockout checkin, zh: 打卡 签到 签退}
  stands_alone: true
  then: {en: "the time is recorded under their name, once", zh: "生成一条本人的记录，时间与实际一致"}
- verbs: {en: take mark, zh: 点名}
  only_if: 'attendance|点名'
  stands_alone: true
  then: {en: "each person is on record as present or absent", zh: "每个人的出勤情况都被记录"}
- verbs: {en: return exchange, zh: 退货 换货 归还}
  only_if: '^\w+ (?:\w+ ){0,2}(?:item|product|order|good|purchase|book)s?\b|退货|换货|归还'
  by_people: true
  stands_alone: true
  then: {en: "the return is recorded, with a link to the original", zh: "生成对应的退还记录，并关联到原单"}
- verbs: {en: navigate scroll pan goback jump, zh: 返回 跳转 进入 翻页}
  by_people: true
  unless: '返回.*(?:结果|信息|数据)$'
  stands_alone: true
  then: {en: "the view moves to the place that they chose", zh: "到达目标页面，内容正常显示"}
- verbs: {en: zoom zoomin zoomout enlarge, zh: 放大 缩小 缩放}
  stands_alone: true
  then: {en: "the scale changes, and the same spot stays in view", zh: "显示比例随之变化，原位置仍在视野内"}
- verbs: {en: pause, zh: 暂停}
  given: &running {en: "{thing} {is} running", zh: "{thing}正在进行"}
  then: {en: "{thing} {is} paused, and nothing goes on until it is resumed", zh: "{thing}显示为已暂停，恢复前不再继续"}
- verbs: {en: resume, zh: 继续}
  given: {en: "{thing} {is} paused", zh: "{thing}已暂停"}
  then: {en: "{thing} go{es} on from the point reached", zh: "{thing}从暂停处继续"}
- verbs: {en: end stop close finish terminate, zh: 结束 终止 停止}
  by_people: true
  given: {en: "{thing} {is} under way", zh: "{thing}正在进行"}
  then: {en: "{thing} show{s} as ended, and nothing more happens in {thing}", zh: "{thing}显示为已结束，不再继续"}
- verbs: {en: play stream watch listen, zh: 播放 观看 收听}
  by_people: true
  then: {en: "{thing} play{s} from start to end", zh: "{thing}可以从头到尾正常播放"}
- verbs: {en: embed, zh: 嵌入}
  then: {en: "{thing} appear{s} there and work{s} as in the original place", zh: "{thing}在目标位置正常显示和使用"}
- verbs: {en: group cluster, zh: 分组}
  then: {en: "each of {thing} appears under the right group, with none missing", zh: "{thing}归入正确的分组，条数不变"}
- verbs: {en: split, zh: 拆分}
  given: *exists
  then: {en: "the parts add up to {thing}, with nothing lost or doubled", zh: "各部分合起来与原{thing}一致，不多不少"}
- verbs: {en: convert derive translate transform normalise normalize aggregate, zh: 转换 换算 翻译}
  given: {en: "a sample of {thing} for which the right result is known", zh: "已知一份{thing}及其正确结果"}
  prompted: {en: "the sample is processed", zh: "处理该样本"}
  then: {en: "the output agrees with that result", zh: "输出与正确结果一致"}
- verbs: {en: reconcile, zh: 对账 核对}
  given: {en: "two sets of records with known differences", zh: "两边的数据有已知的差异"}
  stands_alone: true
  then: {en: "each difference is reported, and nothing that agrees", zh: "每处差异都被列出，一致的不误报"}
- verbs: {en: debit credit deduct charge, zh: 扣减 扣除 扣款}
  prompted: {en: "the balance is compared before and after", zh: "对比操作前后的余额"}
  then: {en: "the balance changes by exactly that amount, once", zh: "余额恰好变动相应的数额，且只变动一次"}
- verbs: {en: call contact message, zh: 联系 呼叫 私信 咨询}
  by_people: true
  unless: '\bapi|接口'
  stands_alone: true
  then: {en: "the call or message reaches the person chosen", zh: "对方收到来电或消息"}
- verbs: {en: reply answer comment, zh: 回复 回答 留言}
  by_people: true
  stands_alone: true
  then: {en: "their words appear in the right thread, under their name", zh: "内容显示在对应位置，并标明作者"}
- verbs: {en: vote, zh: 投票}
  stands_alone: true
  then: {en: "the count for their choice rises by one", zh: "所选项的票数加一"}
- verbs: {en: subscribe follow join, zh: 订阅 加入 参加 参与}
  by_people: true
  unless: '^follow (?:up|the (?:\w+ )?(?:rule|step|standard|guideline|process))'
  then: {en: "{thing} {is} listed among theirs from then on", zh: "{thing}出现在本人的列表中"}
- verbs: {en: unsubscribe unfollow optout, zh: 退订}
  stands_alone: true
  then: {en: "nothing more of that kind is sent to them", zh: "此后不再收到该类消息"}
- verbs: {en: renew extend, zh: 续费 续借 续签 延长}
  only_if: 'renew|loan|trial|deadline|subscription|licen[cs]e|续|延长'
  stands_alone: true
  then: {en: "the end date moves on by the period chosen", zh: "到期时间按所选时长顺延"}
- verbs: {en: scan, zh: 扫描}
  by_people: true
  then: {en: "what is read matches {thing}", zh: "识别结果与{thing}的内容一致"}
