no_figure:
  en: "{topic}: the answer “{answer}” holds no figure, so no test can check it."
  zh: "{topic}：回答“{answer}”没有给出数字，无法据此验收。"
no_figure.fix:
  en: "Give a figure, such as “{example}”."
  zh: "请给出具体数字，例如“{example}”。"
does_not_apply: {en: Does not apply, zh: 不适用}
