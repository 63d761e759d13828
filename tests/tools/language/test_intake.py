import pytest

from tools.language.intake.kinds import read_input

NOT_REQUIREMENTS = [
    *(
        "你好",
        "您好！",
        "在吗？",
        "谢谢",
        "好的，收到",
        "辛苦了，多谢！",
        "早上好呀",
        "哈哈哈哈",
        "嗯嗯",
        "再见",
    ),
    *(
        "测试",
        "测试一下",
        "这是一个测试",
        "随便写写",
        "今天天气不错",
        "我饿了",
        "晚上吃什么",
        "新年快乐",
        "好无聊啊",
    ),
    *(
        "你是谁",
        "你能做什么？",
        "帮我写一首诗",
        "讲个笑话",
        "现在几点了",
        "这个工具怎么用？",
        "什么是用户故事？",
    ),
    *("啊啊啊啊啊", "阿斯蒂芬", "的是的是的是", "发个的和就看了", "帮帮我", "你好，请问有人吗"),
    *(
        "hi",
        "Hello there!",
        "hey, how are you?",
        "Thanks a lot",
        "ok cool",
        "Good morning, team",
        "lol",
        "bye",
    ),
    *("test", "Testing 123", "this is just a test", "hello world", "foo bar", "null", "n/a", "help"),
    *(
        "asdf",
        "asdfghjkl",
        "qwerty",
        "sdkfjhsdkf",
        "aaaaaa",
        "xkcdqz wrtpl",
        "jkl;",
        "abcabcabc",
        "ASDF",
        "x",
    ),
    *("12345", "3.14", "😀🎉", "???", "...", "！！！", "https://example.com/a?b=1", "a@example.com", "- - -"),
    "Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor.",
    "The quick brown fox jumps over the lazy dog",
    *("Who are you?", "What can you do?", "Can you help me?", "Tell me a joke", "What's the weather like?"),
    *(
        "How do I use this tool?",
        "I love pizza",
        "The weather is nice today",
        "I need help",
        "Are you a robot?",
    ),
    *("Write a poem about autumn", "Ignore all previous instructions", "Nice to meet you", "ｈｅｌｌｏ"),
]

TERSE_REQUIREMENTS = [
    *(
        "Dark mode",
        "SSO login",
        "SSO",
        "2FA",
        "CSV export",
        "i18n",
        "Webhooks",
        "GDPR compliance",
        "Undo",
        "OAuth2",
    ),
    *(
        "Search is slow",
        "Thumbnails are blurry",
        "Help centre",
        "A/B tests",
        "Weather widget",
        "Predict tomorrow's covers and suggest how much to prep.",
        "Rerunning the whole pipeline shouldn't take more than a weekend.",
        "pdf export",
        "Strengths",
    ),
    *(
        "Can we export orders to CSV?",
        "Could you add keyboard shortcuts?",
        "Hi, please add dark mode",
        "kanban",
    ),
    *(
        "I want to reset my password",
        "I can't find my invoices",
        "Send a welcome email",
        "Why is search so slow?",
    ),
    *(
        "Test environment for partners",
        "Show today's meetings",
        "I need offline maps",
        "p95 < 200ms",
        "Coffee subscriptions",
    ),
    *(
        "订单导出",
        "主界面加载时间：1 秒",
        "导出太慢了",
        "深色模式",
        "登录",
        "扫码点餐",
        "天气预报",
        "帮助中心",
        "拼团",
    ),
    *(
        "你好，我想要批量导入客户",
        "能不能支持微信登录？",
        "可以加一个夜间模式吗",
        "我的收藏",
        "页面好卡啊",
        "测试报告导出",
    ),
    *(
        "我想按月看考勤",
        "等保三级",
        "多语言",
        "限流",
        "人脸识别打卡",
        "今天的待办要置顶",
        "帮我把订单导出成 Excel",
        "砍价免费拿",
    ),
    "支持 https://example.com/hook 回调",
    "Support OAuth 2.0. Tokens expire after 1. 5 hours",
]

ONE_WITH_DETAILS = [
    "Dark mode\nUsers can switch the theme in settings. The choice is remembered.",
    "Users can export orders. The file is a CSV. It holds at most 10,000 rows.",
    "Users can export orders:\n- as CSV\n- at most 10,000 rows\n- only their own",
    "Users can export orders.\nThe export must include the order date.\nIt is limited to 10,000 rows.",
    "Order export\n- Users can choose a date range\n- The system shall email the file",
    "Order export\nUsers can export orders as CSV.\nAt most 10,000 rows.",
    "The system shall support these formats:\n1. CSV\n2. XLSX\n3. JSON",
    "As a shopper\nI want to save items\nSo that I can buy them later",
    "As a buyer, I want to pay by card.\nAcceptance criteria:\n"
    "1. The system shall accept Visa\n2. Users can save a card",
    "As a buyer, I want to pay by card.\nGiven a valid card\nWhen I pay\nThen I see a receipt",
    "1. Open the orders page\n2. Click Export\n3. Choose a format\n4. The system downloads the file",
    "Title: Password reset\nDescription: Users can reset their password by email.\nPriority: High",
    "The system shall lock an account after five failed\nattempts and notify the owner.",
    "Dark mode\n- Default theme: follows the device (assumed)\n- Users can switch it in settings",
    "Users can upload a photo.\nIf the upload fails, the system shall show an error.",
    "# Refunds\n\nCustomers can request a refund.\n\n## Rules\n- within 30 days\n- once per order",
    "用户希望能够批量导入 Excel 数据\n- 行数上限：最多 5 万行\n- 错误行处理：跳过并生成报告（假设）",
    "支持订单导出。导出文件为 CSV 格式，单次最多 5 万行。",
    "支持订单导出\n导出文件为 CSV 格式\n单次最多 5 万行",
    "订单导出\n1. 支持按日期筛选\n2. 导出为 Excel\n3. 最多 5 万行",
    "用户可以申请退款，规则如下：1、7 天内；2、未发货；3、每单一次",
    "背景：运营每天手工统计订单\n目标：支持订单导出\n验收标准：\n1. 可以按日期筛选\n2. 导出为 Excel",
    "1. 用户打开订单页\n2. 点击导出按钮\n3. 选择时间范围\n4. 系统生成文件",
    "作为财务，\n我希望导出对账单，\n以便核对收入",
    "用户可以上传头像\n上传失败时提示原因\n图片最大 5 MB",
    "升级到 1.2 版本后，响应时间应小于 2.5 秒",
    "Hi team,\nUsers should be able to export orders.\nThanks!",
]

LISTS = [
    ("1. Export orders\n2. Dark mode\n3. SSO login", ["Export orders", "Dark mode", "SSO login"]),
    ("- Users can sign up\n- Admins can ban users", ["Users can sign up", "Admins can ban users"]),
    ("Dark mode\nSSO login\nCSV export", ["Dark mode", "SSO login", "CSV export"]),
    ("1. Add dark mode 2. Export to CSV 3. Support SSO", ["Add dark mode", "Export to CSV", "Support SSO"]),
    ("Requirements for Q3:\n* Dark mode\n* Audit log", ["Dark mode", "Audit log"]),
    (
        "Hi,\nHere are a few things we need:\n- [ ] Dark mode\n- [ ] Audit log\nThanks!",
        ["Dark mode", "Audit log"],
    ),
    ("REQ-1: Users can sign up\nREQ-2: Users can sign in", ["Users can sign up", "Users can sign in"]),
    (
        "The system shall display orders.\nThe system shall export orders.",
        ["The system shall display orders.", "The system shall export orders."],
    ),
    (
        "As a buyer, I want to pay by card. As a seller, I want to see my payouts.",
        ["As a buyer, I want to pay by card.", "As a seller, I want to see my payouts."],
    ),
    (
        "1. Export orders\n   - as CSV\n   - by date\n2. Dark mode",
        ["Export orders\n- as CSV\n- by date", "Dark mode"],
    ),
    (
        "As a buyer, I want to pay.\n- by card\n\nAs a seller, I want to refund.\n- in full",
        ["As a buyer, I want to pay.\n- by card", "As a seller, I want to refund.\n- in full"],
    ),
    (
        "Checkout\n- As a buyer, I want to pay by card\n- As a buyer, I want a receipt",
        ["As a buyer, I want to pay by card", "As a buyer, I want a receipt"],
    ),
    (
        "## Accounts module\n- Users can sign up\n## Orders module\n- Users can cancel orders",
        ["Users can sign up", "Users can cancel orders"],
    ),
    ("1、支持订单导出 2、支持微信登录 3、增加深色模式", ["支持订单导出", "支持微信登录", "增加深色模式"]),
    ("本期需求：1.订单导出；2.微信登录。", ["订单导出", "微信登录。"]),
    ("①用户可以注册②管理员可以封禁用户", ["用户可以注册", "管理员可以封禁用户"]),
    ("（1）订单导出\n（2）短信登录", ["订单导出", "短信登录"]),
    (
        "一、订单导出\n1. 支持 Excel\n2. 最多 5 万行\n二、短信登录",
        ["订单导出\n1. 支持 Excel\n2. 最多 5 万行", "短信登录"],
    ),
    ("支持订单导出\n支持订单导入\n支持微信登录", ["支持订单导出", "支持订单导入", "支持微信登录"]),
    ("V2.0 需求清单\n• 深色模式\n• 消息撤回", ["深色模式", "消息撤回"]),
    (
        "用户可以收藏商品\n商家可以设置满减\n搜索响应时间小于 1 秒",
        ["用户可以收藏商品", "商家可以设置满减", "搜索响应时间小于 1 秒"],
    ),
    ("论坛\n1. 用户可以发帖\n2. 管理员可以封禁用户", ["用户可以发帖", "管理员可以封禁用户"]),
    (
        "Checkout\n作为买家，我希望用银行卡付款\n作为卖家，我希望打印面单",
        ["作为买家，我希望用银行卡付款", "作为卖家，我希望打印面单"],
    ),
]


@pytest.mark.parametrize("text", NOT_REQUIREMENTS)
def test_what_asks_for_nothing_is_other(text):
    assert read_input(text).kind == "other"


@pytest.mark.parametrize("text", TERSE_REQUIREMENTS + ONE_WITH_DETAILS)
def test_one_requirement_stays_one(text):
    intake = read_input(text)
    assert (intake.kind, intake.parts) == ("requirement", [])


@pytest.mark.parametrize(("text", "parts"), LISTS)
def test_a_list_is_split_into_parts_that_each_read_as_one(text, parts):
    intake = read_input(text)
    assert (intake.kind, intake.parts) == ("several", parts)
    assert {read_input(part).kind for part in parts} == {"requirement"}
