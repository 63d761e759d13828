import { messages } from "../../lib/language.js";

export const say = messages({
  title: ["Import requirements", "导入需求"],
  about: [
    "You see a preview first. Importing a file again updates what has changed and adds no twins.",
    "先预览，确认后才会导入。同一份文件再次导入只更新有变化的内容，不会重复。",
  ],
  drop: ["Drop a file here, or choose one", "把文件拖到这里，或点击选择"],
  another: ["Drop or choose another file to start again", "拖入或选择其他文件可重新开始"],
  formats: [
    "Excel, CSV, Word, Markdown, text or JSON, up to 20 MB",
    "支持 Excel、CSV、Word、Markdown、文本和 JSON，最大 20 MB",
  ],
  columns: ["Columns", "列的对应关系"],
  "columns.about": [
    "Change any that was guessed wrong. Other columns are kept as attributes.",
    "猜错的可以改。其余的列会作为自定义属性保留。",
  ],
  sheet: ["Sheet", "工作表"],
  allSheets: ["All sheets", "全部工作表"],
  noColumn: ["No column", "不使用"],
  preview: ["Preview", "预览"],
  from: ["From {columns}", "取自“{columns}”"],
  "count.created": ["{count} new", "新增 {count} 条"],
  "count.updated": ["{count} changed", "更新 {count} 条"],
  "count.unchanged": ["{count} unchanged", "未变 {count} 条"],
  "count.skipped": ["{count} skipped", "跳过 {count} 条"],
  skipped: ["Skipped", "跳过的内容"],
  warnings: ["Taken with a change", "导入时有调整"],
  location: ["Where", "位置"],
  import: ["Import {count|requirement|requirements}", "导入 {count} 条需求"],
  nothing: [
    "There is nothing new in this file. Check the columns, or choose another file.",
    "文件里没有新内容。请检查列的对应关系，或换一个文件。",
  ],
  done: ["Imported", "导入完成"],
  review: ["Review these", "评审这批需求"],
  backlog: ["Open the backlog", "查看需求池"],
});
