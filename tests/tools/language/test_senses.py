from collections import Counter

from tools.language.meaning.senses import tokens
from tools.text.messages import load_data


def keys(text):
    return [token.sense.key for token in tokens(text) if token.sense.kind != "marker"]


def test_both_languages_give_the_same_keys():
    assert keys("管理员可以批量导入客户资料") == keys("Admins can bulk import customer records")


def test_a_listed_word_is_found_where_the_segmenter_cuts_otherwise():
    assert "=required" in keys("手机号是必填项")


def test_a_stem_does_not_confuse_a_person_with_an_action():
    assert keys("published") == keys("publishing") != keys("publisher")


def test_no_word_has_two_meanings():
    lines = [
        line for section in load_data("tools.language.meaning", "synonyms.yaml").values() for line in section
    ]
    for families in load_data("tools.language.meaning", "values.yaml").values():
        lines += [line for values in families.values() for line in values]
    counts = Counter(phrase.strip() for line in lines for phrase in line.split(","))
    assert [phrase for phrase, count in counts.items() if count > 1] == []
