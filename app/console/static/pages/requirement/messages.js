import { messages } from "../../lib/language.js";

export const say = messages({
  overview: ["Overview", "概览"],
  criteria: ["Acceptance criteria", "验收标准"],
  history: ["History", "历史"],
  decisions: ["Decisions", "决定"],
  more: ["More", "更多"],
  version: ["Version", "版本"],
  askedBy: ["Asked for by", "提出方"],
  merged: ["Merged into it", "已合并的需求"],
  "delete.title": ["Delete {key}?", "删除 {key}？"],
  "delete.about": [
    "Its versions and decisions go with it, for good. To keep a record, set its status to rejected instead.",
    "它的历史版本和相关决定会被永久删除。如果想保留记录，可以改为“已拒绝”。",
  ],

  relations: ["Related requirements", "相关需求"],
  "relations.none": [
    "Nothing else in the backlog repeats it or clashes with it.",
    "需求池里没有与它重复或冲突的需求。",
  ],
  "rule.not_conflict": ["Not a conflict", "不算冲突"],
  "rule.similar": ["Not a duplicate", "不算重复"],
  "rule.unrelated": ["Not related", "无关"],
  supersede: ["{key} supersedes {other}", "以 {key} 取代 {other}"],
  merge: ["Merge into {other}", "合并到 {other}"],
  record: ["Record the decision", "记录决定"],
  reports: ["Reports", "分析报告"],
  "reports.none": [
    "It has not been analysed yet. Analyse it to see what it leaves open.",
    "还没有分析过。点“分析”看看哪里没说清。",
  ],

  editing: ["Edit {key}", "编辑 {key}"],
  optionalTitle: ["Title (optional)", "标题（选填）"],
  attribute: ["Attribute", "属性"],
  value: ["Value", "值"],
  addAttribute: ["Add an attribute", "添加属性"],
  cancel: ["Cancel", "取消"],
  overtaken: [
    "Someone saved version {version} meanwhile, which reads:\n{text}\nSave again to put your changes on top of it.",
    "有人刚刚保存了第 {version} 版，内容是：\n{text}\n再次保存，会在这一版的基础上应用你的修改。",
  ],

  impact: ["Change report", "变更影响"],

  "criteria.none": ["No criteria yet", "还没有验收标准"],
  "criteria.advice": [
    "An analysis proposes them. You can then edit and accept them here.",
    "分析后会生成验收标准，之后可以在这里修改和采纳。",
  ],
  "part.given": ["Given", "前提"],
  "part.when": ["When", "操作"],
  "part.then": ["Then", "预期"],
  assumed: ["Assumed", "假设"],
  "standing.new": ["New", "新增"],
  "standing.changed": ["Changed", "有改动"],
  confirm: ["Confirm", "确认假设"],
  remove: ["Remove", "移除"],
  restore: ["Restore", "恢复"],
  dropped: ["Removed", "已移除"],
  "deed.edited": ["Edited", "已修改"],
  "deed.confirmed": ["Confirmed", "已确认"],
  "deed.removed": ["Removed", "已移除"],
  addCriterion: ["Add a criterion", "添加验收标准"],
  acceptCriteria: ["Accept the criteria", "采纳验收标准"],
  testCases: ["Test cases", "导出测试用例"],
});
