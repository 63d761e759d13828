# Faults that no list of words gives away. Each has its own function in ../checks.py.
# `Rule` in ../rule.py says what the fields do.

- id: unconfirmed_assumption
  kind: unconfirmed_assumption
  severity: major
  title: {en: An assumed answer left in the text, zh: 假设的答案还没确认}
  check: assumed_marks
  blames_words: false
  message:
    en: "What is marked “{mark}” was proposed by an earlier analysis, and nobody has confirmed it."
    zh: "标有“{mark}”的内容是之前分析时给出的建议，还没有人确认。"
  fix:
    en: "Confirm or correct each of these, then remove the mark."
    zh: "逐条确认或修改，然后去掉标记。"
  fails:
    - "**Keep logs for 180 days (assumed)**"
    - "**日志保留 180 天（假设）**"
    - "导入订单\n- **行数上限：最多 1 万行（假设）**\n- 重复行：跳过（假设）"
  passes:
    - Show the assumed tax rate on each quote.
    - 分析师可以修改模型的假设

- id: no_outcome
  kind: no_outcome
  category: gap
  severity: major
  title: {en: Names no behaviour, zh: 没有写出行为}
  check: no_behaviour
  blames_words: false
  is_last_resort: true
  finding_id: report.no_outcome
  message:
    en: "“{word}” names a feature, but not what anyone can do or see with it."
    zh: "“{word}”只是功能的名称，没有说明谁能用它做什么、看到什么。"
  fix:
    en: "Add one example in the form “When …, the system shall …”."
    zh: "补一个例子，写成“当……时，系统应……”。"
  fails:
    - "**Loyalty points**"
    - The system shall **have a loyalty scheme**.
    - "**积分商城**"
  passes:
    - Florists can garnish a bouquet without leaving the order.
    - Export orders to CSV
    - The gateway shall support 500 tunnels.
    - Production deploys need approval.
    - 订单导出
    - 系统提供日程新增功能
    - 密码必须加密存储

- id: no_response
  kind: ears_form
  severity: major
  title: {en: A condition with no response, zh: 只有条件，没有结果}
  check: condition_alone
  blames_words: false
  message:
    en: "“{word}” gives a condition, but not what must happen then."
    zh: "“{word}”只有条件，没有说明之后要发生什么。"
  fix: {en: "Finish it: “{word}, the system shall …”.", zh: "补全为“{word}，系统应……”。"}
  fails:
    - "**When the user clicks Save**"
    - "**当用户点击提交按钮时**"
  passes:
    - When the user clicks Save the system stores the draft.
    - 当用户点击提交按钮时，保存草稿

- id: multiple_requirements
  kind: multiple_requirements
  severity: minor
  title: {en: Several in one sentence, zh: 一句话多条需求}
  check: many_actions
  blames_words: false
  message:
    en: "One sentence asks for {actions}, which can be built and accepted apart."
    zh: "一句话里包含{actions}，它们可以分别开发和验收。"
  fix:
    en: "Give each its own requirement if they may ship at different times."
    zh: "如果可能分批上线，请拆成多条需求。"
  fails:
    - Admins can **invite**, suspend and remove members.
    - 销售可以**查看**、编辑、删除订单
  passes:
    - Buyers can search and filter products.
    - Guests cannot view, edit or delete orders.
    - 用户可以搜索和筛选商品

- id: missing_actor
  kind: missing_actor
  severity: minor
  title: {en: Nobody is named to do it, zh: 没有说明由谁操作}
  check: nobody_acts
  blames_words: false
  message: {en: "“{word}” does not say by whom.", zh: "没有说明由谁来“{word}”。"}
  fix:
    en: "Make the role the subject of the sentence, or say that it happens automatically."
    zh: "写明有权操作的角色，或说明由系统自动完成。"
  fails:
    - Orders can be **cancelled**.
    - 退款需要**审批**
  passes:
    - Orders can be cancelled by the buyer.
    - Drafts must be deleted after 30 days.
    - 退款需要由财务审批

- id: opening_pronoun
  kind: unclear_pronoun
  severity: minor
  title: {en: A pronoun that points to nothing, zh: 代词没有所指}
  check: opening_pronoun
  blames_words: false
  message: {en: "“{word}” refers to nothing in the requirement.", zh: "“{word}”在这条需求里找不到所指的对象。"}
  fix:
    en: "Name the system or role, since a backlog item is read by itself."
    zh: "直接写出系统或角色的名称，需求会被单独阅读。"
  fails:
    - "**It** must print a receipt."
    - "**它**必须打印小票"
  passes:
    - It shall be possible to archive projects.
    - The till takes cash. It must print a receipt.
    - 收银机收款后，它必须打印小票

- id: story_purpose
  kind: story_form
  severity: minor
  title: {en: A story with no purpose, zh: 用户故事没有目的}
  check: story_without_purpose
  blames_words: false
  message: {en: "The story does not say why “{word}” wants this.", zh: "这个故事没有说明“{word}”为什么需要它。"}
  fix:
    en: "Add “so that …”: it sets the priority, and may show a cheaper way."
    zh: "补上“以便……”，便于排优先级和寻找更省事的做法。"
  fails:
    - As a **buyer**, I want to save my cart.
    - 作为**买家**，我希望保存购物车
  passes:
    - As a clerk, I want to use tags to find files.
    - As a member, I want to cancel online. Right now I have to come in.
    - 作为买家，我希望保存购物车，以便下次继续购买

- id: circular_purpose
  kind: story_form
  severity: minor
  title: {en: A purpose that repeats the goal, zh: 目的只是重复目标}
  check: circular_purpose
  blames_words: false
  message: {en: "The purpose “{word}” only repeats the goal.", zh: "目的“{word}”只是重复了目标。"}
  fix: {en: "Say what the role can do or decide afterwards.", zh: "写出做完之后能得到什么。"}
  fails:
    - As a buyer, I want to save my cart, so that **my cart is saved**.
    - 作为买家，我希望保存购物车，以便**保存购物车**
  passes:
    - As a buyer, I want to save my cart, so that I can pay later.
    - 作为买家，我希望保存购物车，以便稍后付款

# The cases are checked with a glossary that has "customer" for "client", and 顾客 for 客户.
- id: glossary_term
  kind: glossary_term
  severity: minor
  title: {en: A word that the glossary avoids, zh: 术语表不建议的说法}
  check: avoided_terms
  message: {en: "The project's glossary says “{term}”, not “{word}”.", zh: "项目术语表规定用“{term}”，不用“{word}”。"}
  fix: {en: "Write “{term}”.", zh: "改为“{term}”。"}
  fails:
    - "**Clients** can pay by card."
    - "**客户**可以在客户端查看订单"
  passes:
    - Agents can search our clientele by name.
    - Show the column "Client" first.
    - 用户可以在客户端查看订单
