# Words that requirements are made of. An underscore stands for a space.

# Words that are seldom anything but verbs. The Chinese ones also name features, as in 订单导出.
verb:
  en:
    words: >-
      accept accommodate achieve acknowledge activate add adjust alert allocate allow analyse analyze annotate
      anonymise anonymize answer append apply approve arrange ask assess assign associate attach authenticate
      authorise authorize automate avoid ban begin browse build buy calculate cancel capture categorise
      categorize choose cite classify clone close collaborate collapse collect combine communicate compare
      compile comply compress compute configure confirm connect consult contain continue contribute convert
      correct create customise customize deactivate decide decline decrypt define delegate delete deliver deny
      deploy describe detect determine develop disable disconnect discover dismiss distribute downgrade download drag
      edit embed enable encrypt enforce enrol enroll ensure enter erase establish evaluate examine exclude
      execute expand expire explain facilitate overwrite explore expose extend extract fetch fill find fix follow forward freeze generate
      get give go grant handle have hide highlight identify ignore implement improve include increase indicate
      inform ingest initiate insert inspect install integrate investigate invite join keep know learn leave
      let listen locate maintain make manage merge migrate modify monitor move navigate notify obtain offer
      open operate optimise optimize organise organize paste pause pay perform permit persist pick populate
      prevent preserve print prioritise prioritize produce prohibit prompt protect provide publish purge put
      reach read reassign receive recognise recognize recommend reconcile recover redeem redesign redirect reduce
      refactor refresh refuse register reject reload remember remind remove rename render renew reopen reorder
      replace reply require reschedule resend reserve reset resize resolve respond restore restrict resume retain
      retrieve retry reuse revert revoke rotate run save see select sell send serve share show specify submit
      subscribe suggest summarise summarize suspend sync synchronise synchronize take tell toggle track
      translate transmit trigger understand undo unlock unpublish unsubscribe upgrade upload use validate
      verify visualise visualize warn withdraw write
  zh:
    words: >-
      导入 导出 上传 下载 新增 新建 创建 添加 增加 录入 填写 输入 编辑 修改 更改 变更 更新 删除 移除 清空 清除 清理 撤回 撤销 取消 恢复 还原
      查看 查询 查找 查阅 搜索 检索 浏览 预览 筛选 过滤 排序 显示 展示 看到 隐藏 列出 打印 生成 统计 汇总 计算 分析 对比 比较 登录 登陆 登入
      登出 退出 注册 注销 绑定 解绑 重置 找回 验证 校验 认证 授权 鉴权 加密 解密 脱敏 存储 储存 保存 保留 备份 传输 同步 发送 推送 通知 提醒
      提示 接收 收到 回复 评论 点赞 收藏 分享 转发 关注 订阅 退订 发布 发表 上架 下架 提交 审批 审核 驳回 拒绝 批准 确认 申请 发起 分配 指派
      转交 转移 合并 拆分 复制 粘贴 移动 拖拽 重命名 归档 标记 标注 置顶 选择 勾选 切换 设置 配置 设定 自定义 定制 调整 开启 关闭 打开 启用 禁用
      停用 冻结 解冻 锁定 解锁 封禁 屏蔽 拦截 举报 投诉 反馈 评价 评分 下单 购买 加入 支付 付款 退款 退货 换货 充值 提现 转账 结算 对账 开具 开票
      领取 发放 核销 兑换 抵扣 扣减 扣除 预约 预订 改期 报名 签到 打卡 请假 报销 邀请 联系 访问 进入 返回 跳转 加载 刷新 播放 录制 扫描 识别 检测
      检查 监控 告警 记录 追踪 跟踪 管理 维护 处理 执行 调用 接入 对接 集成 迁移 部署 升级 安装 推荐 匹配 关联 分类 分组 获取 读取 写入 采集 收集
      上报 阅读 借阅 归还 续借 续费 开通 发货 收货 入库 出库 盘点 派单 接单 签署 翻译 转换 压缩 裁剪 剪裁 限制 防止 阻止 释放 重试 回滚 参与 参加
      响应 兼容 适配 优化 修复 给出 弹出 追加 点击 补货 调拨 补卡 排班 催办 投票 抽奖 咨询 叠加 跳过 终止 暂停 中断 留存 销毁 公开 共享 发给 变为 改为
      增删改查 增删改 找到 定位 收取 赠送 解散 改签 挂号 布置 批改 续签 改派 转让 移交 核对 登记
# As often nouns: taken as verbs only where a verb is expected.
verb_or_noun:
  en:
    words: >-
      access archive audit back backup block book bookmark call change charge chat check checkout clean clear
      click clock comment complete contact control copy count design display document draft drop duplicate email
      estimate export filter flag format group hash help hold import index input interface issue label launch
      limit link list load lock log login logon logout look map mark mask match measure message name note order
      pin place plan play post present preview process pull purchase push query rank rate record refund release
      report request return review scale scan schedule score search set ship sign signup sort split start stop
      store stream support switch tag test text transfer turn type update view visit vote watch work zoom
# Verbs whose next noun is not what they act on.
intransitive:
  en: 'log[ -]?(?:in|on|out|off)|sign[ -]?(?:in|on|up|out)|check[ -]?out|respond|go|interface|work|run|operate|comply|scale|expire|clock (?:in|out)'
  zh: {words: 登录 登陆 登入 登出 注册 下单 支付 付款 签到 打卡 请假 响应 充值 提现 转账 报名 认证 鉴权}
# The last word of a name for a feature: "Order export".
feature_verb:
  en:
    words: >-
      export import upload download search reset login logout signup sign-in sign-up checkout sync backup preview
      filtering sorting sharing editing deletion approval cancellation creation registration tracking
role:
  en: >-
    (?:user|admin|administrator|sysadmin|customer|client|member|manager|owner|operator|visitor|guest|buyer|seller|shopper|merchant|vendor|supplier|partner|employee|worker|agent|student|teacher|instructor|parent|patient|doctor|nurse|clinician|physician|driver|rider|courier|passenger|developer|engineer|tester|analyst|researcher|editor|author|reviewer|approver|moderator|publisher|subscriber|reader|viewer|player|accountant|auditor|cashier|clerk|supervisor|officer|applicant|candidate|recruiter|tenant|realtor|adjuster|estimator|archivist|curator|librarian|lead|rep|representative|holder|cardholder|individual|technician|provider|requester|assignee|learner|traveller|traveler|coordinator|director|receptionist|pharmacist|consumer|dispatcher|picker|packer|inspector|planner|designer|marketer|advertiser|organi[sz]er|attendee|participant|borrower|lender|investor|trader|landlord|resident|therapist|caregiver|contractor|freelancer|teller|underwriter|specialist|assistant|trainer|tutor|volunteer|donor)s?|staff|people|personnel|person|anyone|everyone|anybody|team|finance|hr|ops
  zh: >-
    用户|客户|顾客|[^\W\d_]{0,3}?(?:员|(?<!或)者|师(?!生))|商家|商户|买家|卖家|学生|师生|家长|患者|病人|医生|护士|经理|主管|运营|财务|客服|游客|访客|司机|骑手|乘客|员工|店长|领导|玩家|主播|销售|采购|会计|出纳|人事|法务|运维|hr|业主|租户|住户|房东|供应商|经销商|(?:负责|申请|审批|审核|创建|发起|联系|收件|经办|候选|本|所有|任何)人
system:
  en: 'system|product|application|app|software|platform|service|server|website|site|portal|tool|solution|module|subsystem|backend|api|program'
  zh: '系统|平台|应用程序|应用|软件|程序|产品|网站|服务器|服务端|服务|后台|后端|前端|客户端|app|小程序'
determiner:
  en: >-
    (?:an?|the|all|any|each|every|some|my|our|your|his/her|his|her|their|its|this|these|those|own|other|another|multiple|several|many|one or more|only|both|of|just)\b
  zh: '(?:所有|全部|任何|任意|每一?[个条位名项张笔]|一[个条份张项些笔批]|多[个条份张项笔]|各[种类个]|自己|本人|其(?![他它余中])|该|此|这些|这个|相应|对应|相关|大量|海量)的?'
preposition:
  en: >-
    (?:about|above|according to|across|after|against|along|among|around|as|at|based on|before|below|between|by|during|except|for|from|in|inside|into|like|near|on|onto|out|outside|over|per|regarding|since|such as|than|through|throughout|to|toward|towards|under|until|up to|upon|using|via|with|within|without)\b
  zh: '按照|按|通过|根据|依据|基于|使用|采用|利用|凭|用(?!户)|从|在(?!线)|向|给(?![出予])|为|以|与|跟|和|经'
adverb:
  en: '(?:(?!apply|reply|supply|comply|rely|multiply|family|assembly|anomaly)[a-z]{3,}ly|only|also|always|then|still|first|now|just|bulk|batch|inline|auto|either|both)\b'
  zh: >-
    批量|单条|单个|逐条|一键|自动|手动|免费|实时|定时|定期|立即|立刻|及时|尽快|快速|直接|在线|线上|离线|随时|同时|再次|重新|分别|统一|自助|自行|主动|默认|永久|完全|(?:方便|快速|及时|自由|灵活|准确|安全|高效|直观|清晰|便捷|轻松|正确|完整)地|每[天日周月年次]|尽量|适当|也|都|均|还|就|则|再|先|仍
