import { messages } from "./language.js";

export const say = messages({
  loading: ["Loading…", "正在加载…"],
  retry: ["Try again", "重试"],
  cancel: ["Cancel", "取消"],
  close: ["Close", "关闭"],
  copy: ["Copy", "复制"],
  copied: ["Copied", "已复制"],
  submit: ["Submit", "提交"],
  next: ["Continue", "继续"],
  done: ["Done", "已完成"],
  confirm: ["Confirm", "确认"],
  choose: ["Choose…", "请选择…"],
  chooseOne: ["Choose at least one.", "请至少选择一项。"],
  selectAll: ["Select all", "全选"],
  showAll: ["Show all {count}", "显示全部 {count} 条"],
  reason: ["Why (optional)", "原因（选填）"],
  withReason: ["{deed}, with a reason", "{deed}并写明原因"],
  steps: ["Steps", "步骤"],
  details: ["Details", "概况"],
  actions: ["Actions", "操作"],
  reconnecting: [
    "The connection dropped. Reconnecting; the run goes on.",
    "连接已断开，正在重连。分析仍在继续。",
  ],
  "step.pending": ["not started", "未开始"],
  "step.current": ["in progress", "进行中"],
  "step.completed": ["done", "已完成"],
  "step.failed": ["failed", "失败"],
  "step.skipped": ["skipped", "已跳过"],

  offline: [
    "Reqlens cannot be reached. Check your connection and that the server is running, then try again.",
    "连不上 Reqlens。请检查网络，确认服务已启动后重试。",
  ],
});
