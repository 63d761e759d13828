stale:
  en: "This report is stale: {key} has changed since, and is now at version {version}."
  zh: "这份报告已过时：{key}此后改动过，现在是第{version}版。"
stale.who: {en: "Changed by {by} on {day}.", zh: "{by}于{day}修改。"}
stale.why: {en: "Changed by {by} on {day}: {reason}.", zh: "{by}于{day}修改，原因：{reason}。"}
button.since: {en: See what has changed since, zh: 查看此后的变更影响}
button.last: {en: See what the last change touches, zh: 查看上次变更的影响}
