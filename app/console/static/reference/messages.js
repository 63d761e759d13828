import { messages } from "../lib/language.js";

export const say = messages({
  title: ["API reference", "API 文档"],
  about: [
    "Keys go in “Authorization: Bearer”. Errors are problem+json, with a stable code and a detail that says what to do. Ignore fields and values that you do not know.",
    "密钥放在 “Authorization: Bearer” 请求头中。错误以 problem+json 返回，包含稳定的 code 和说明处理办法的 detail。请忽略不认识的字段和取值。各接口的说明为英文。",
  ],
  console: ["Back to the console", "返回控制台"],
  filter: ["Filter the routes", "筛选接口"],
  noMatch: ["No route matches. Try a part of its path.", "没有匹配的接口，试试路径中的一段。"],
  parameters: ["Parameters", "参数"],
  body: ["Body", "请求体"],
  responses: ["Responses", "响应"],
  required: ["required", "必填"],
  default: ["Default: {value}", "默认值：{value}"],
  try: ["Try it", "试一试"],
  "try.about": [
    "The request is real, and is sent as the person signed in to the console.",
    "请求会以当前登录身份真实发出。",
  ],
  send: ["Send", "发送"],
  file: ["{type}, {size} bytes", "{type}，{size} 字节"],
  schema: ["UI protocol: JSON Schema", "UI 协议：JSON Schema"],
  types: ["UI protocol: TypeScript", "UI 协议：TypeScript"],
});
