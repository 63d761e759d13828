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
  moreOptions: ["More options", "更多选项"],
  showAll: ["Show all {count}", "显示全部 {count} 条"],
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

  "problem.offline": [
    "Reqlens cannot be reached. Check your connection and that the server is running, then try again.",
    "连不上 Reqlens。请检查网络，确认服务已启动后重试。",
  ],
  "problem.stale_screen": [
    "This changed while you were looking at it, so nothing was done. Check it, then try again.",
    "内容刚刚有变动，这次操作没有生效。已为你刷新，请确认后重试。",
  ],
  "problem.model_required": [
    "This needs a chat model. Ask whoever runs Reqlens to set REQLENS_LLM_MODEL.",
    "这个功能需要对话模型。请联系管理员设置 REQLENS_LLM_MODEL。",
  ],
  "problem.invalid_key": [
    "That key is not valid. Check it, or ask for a new one.",
    "密钥无效。请核对，或向管理员申请新的密钥。",
  ],
  "problem.role_too_low": [
    "Your key does not allow this. Ask for one with a higher role.",
    "你的密钥没有这项权限，请向管理员申请更高的角色。",
  ],
  // The server explains itself in English. These lead into its words for a reader of Chinese.
  "status.401": ["", "密钥无效或已过期，请重新登录。"],
  "status.403": ["", "你的密钥没有这项权限，请联系管理员。"],
  "status.404": ["", "没有找到，可能已被删除。"],
  "status.409": ["", "与当前状态冲突，请刷新后重试。"],
  "status.413": ["", "内容太大，请拆分后重试。"],
  "status.415": ["", "不支持这种文件格式。"],
  "status.422": ["", "填写的内容有误，请修改后重试。"],
  "status.429": ["", "操作太频繁，请稍后重试。"],
  "status.500": ["", "服务出错了，请重试；若仍失败，请管理员查看日志。"],
  "status.503": ["", "服务暂时不可用，请稍后重试。"],
});
