# Gherkin's keywords. 假如 is taken for Given, since 假设 is our mark on what is assumed.
gherkin.language: {en: "# language: en", zh: "# language: zh-CN"}
gherkin.feature: {en: "Feature:", zh: "功能:"}
gherkin.scenario: {en: "Scenario:", zh: "场景:"}
gherkin.given: {en: "Given ", zh: 假如}
gherkin.when: {en: "When ", zh: 当}
gherkin.then: {en: "Then ", zh: 那么}
gherkin.and: {en: "And ", zh: 而且}

outdated:
  en: "Accepted for version {accepted}. The requirement has been reworded since, and is at version {version}."
  zh: "按第{accepted}版采纳；需求措辞此后有改动，现为第{version}版。"

given_when_then: {en: "Given {given}, when {when}, then {then}.", zh: "前提：{given}；操作：{when}；预期：{then}。"}
given_then: {en: "Given {given}, then {then}.", zh: "前提：{given}；预期：{then}。"}
when_then: {en: "When {when}, then {then}.", zh: "操作：{when}；预期：{then}。"}
then: {en: "{then}", zh: "{then}"}
case: {en: "{given}; {when}", zh: "{given}，{when}"}
