# Names for the same thing, so that a target finds its baseline across wordings and languages.
# Two subjects match only if they name the same actions: order export is not order search.
actions:
  - search|searching|find|搜索|检索|搜
  - query|lookup|look up|查询|查找
  - checkout|check out|check-out|place an order|place order|order placement|order creation|create order|submit order|结算|结账|下单|提交订单|创建订单|订单创建|订单提交
  - login|log in|log into|log-in|logon|sign in|sign-in|signin|登录|登陆|登入
  - logout|log out|sign out|退出登录|登出
  - signup|sign up|sign-up|register|registration|注册
  - pay|payment|支付|付款
  - refund|退款
  - export|导出
  - import|导入
  - upload|上传
  - download|下载
  - sync|synchronisation|synchronization|同步
  - notify|notification|push|通知|推送
  - send|发送
  - save|保存
  - create|creation|add|创建|新建|添加
  - update|edit|修改|编辑|更新
  - delete|deletion|remove|删除
  - cancel|cancellation|取消
  - approve|approval|审批
  - book|booking|reservation|预约|预订
  - start|startup|start-up|launch|启动
  - recommend|recommendation|推荐
  - filter|筛选
  - suggest|suggestion|autocomplete|typeahead|联想|自动补全
  - history|历史
  - index|indexing|索引
  - callback|webhook|回调
  - detail|详情
  - list|listing|列表
  - print|打印
  - play|playback|播放
things:
  - home|homepage|home page|landing page|首页|主页|主界面
  - order|订单|单
  - product|item|goods|商品|产品
  - cart|basket|shopping cart|购物车
  - report|报表|报告
  - dashboard|仪表盘|看板|大屏
  - user|customer|用户|客户
  - message|消息
  - stock|inventory|库存
  - file|文件
  - image|picture|photo|图片|照片
  - video|视频
  - comment|评论
  - price|pricing|价格
  - coupon|优惠券
  - invoice|发票
  - account|账户|账号
  - profile|个人中心|个人资料
  - log|日志
  - database|db|数据库
  - gateway|网关
  - transaction|交易
# Words that do not tell one subject from another.
fillers: >-
  api apis endpoint service page screen feature function module request call result response time latency load loading
  system platform site website app application overall whole all total global server rate throughput availability
  uptime concurrency concurrent peak error average current today data generation generate view open display processing
  接口 服务 页面 页 界面 功能 模块 请求 调用 结果 响应 时间 耗时 延迟 加载 系统 平台 网站 应用 整体 全站 全局 所有 操作
  吞吐量 可用性 并发 峰值 错误率 平均 当前 数据 生成 打开 查看 显示 处理 速度 qps tps
