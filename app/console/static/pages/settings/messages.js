import { messages } from "../../lib/language.js";

export const say = messages({
  title: ["Settings", "设置"],
  about: [
    "What Reqlens knows of the project “{project}”. Changes apply to later analyses.",
    "项目“{project}”的背景信息，修改后对之后的分析生效。",
  ],

  regulations: ["Regulations", "适用法规"],
  "regulations.about": ["Security analyses cite the duties of these.", "安全分析会引用这些法规中的义务。"],
  assumed: ["Go by each requirement's language", "按需求的语言推断"],
  PIPL: ["PIPL", "个人信息保护法"],
  MLPS: ["MLPS 2.0", "等保 2.0"],
  GDPR: ["GDPR", "GDPR"],
  PCI_DSS: ["PCI DSS", "PCI DSS"],

  glossary: ["Glossary", "术语表"],
  "glossary.about": [
    "A word to avoid is underlined as you write, with the agreed term as its fix.",
    "写需求时，不建议使用的说法会被标出，并提示统一的术语。",
  ],
  term: ["Agreed term", "统一术语"],
  "term.example": ["e.g. customer", "例如：会员"],
  avoid: ["Words to avoid", "不建议的说法"],
  "avoid.example": ["e.g. client, buyer", "例如：客户、买家"],
  addTerm: ["Add a term", "添加术语"],

  baselines: ["Baselines", "性能基线"],
  "baselines.about": [
    "What the system does today. Performance targets are compared with these.",
    "系统目前的实测表现，性能目标会与它对比。",
  ],
  subject: ["What was measured", "测量对象"],
  "subject.example": ["e.g. search", "例如：搜索"],
  kind: ["Measure", "指标"],
  value: ["Value", "数值"],
  unit: ["Unit", "单位"],
  percentile: ["Percentile", "分位"],
  measured_at: ["Measured on", "测量日期"],
  addBaseline: ["Add a baseline", "添加基线"],
  latency: ["Response time", "响应时间"],
  throughput: ["Throughput", "吞吐量"],
  concurrency: ["Concurrency", "并发数"],
  availability: ["Availability", "可用性"],
  error_rate: ["Error rate", "错误率"],
  volume: ["Volume", "数据量"],
  other: ["Other", "其他"],

  rules: ["Wording rules", "措辞规则"],
  "rules.about": [
    "A major finding makes a requirement need work, and a blocker blocks it. A minor one is only shown.",
    "“重要”问题会让需求需要完善，“阻塞”问题会让需求暂不能排期，“轻微”问题只作提示。",
  ],
  rule: ["Rule", "规则"],
  fault: ["What it flags", "检查的问题"],
  example: ["Example", "示例"],
  severity: ["Severity", "严重程度"],
  off: ["Off", "关闭"],
  usual: ["{level} (default)", "{level}（默认）"],

  deleteProject: ["Delete this project", "删除项目"],
  "deleteProject.about": [
    "Its backlog, reports and decisions are deleted for good.",
    "项目的需求池、报告和决定会被永久删除。",
  ],
  typeName: ["Type “{project}” to confirm", "输入“{project}”以确认"],
});
